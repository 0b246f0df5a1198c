# Debian's eight to sixteen workers for each API are too many for a small machine.
sed -i 's/^processes *=.*/processes = 2/' /etc/nova/*uwsgi.ini
