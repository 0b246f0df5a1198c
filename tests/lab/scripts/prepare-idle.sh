# An idle node starts nothing but sshd.
find /etc/systemd/system/multi-user.target.wants -type l ! -name ssh.service -delete
