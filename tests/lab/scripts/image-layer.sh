# Turns the base image into a role's image. Runs inside it. $1: packages. $2: patterns of units to disable.
set -f
printf '#!/bin/sh\nexit 101\n' > /usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y $1
rm /usr/sbin/policy-rc.d

for pattern in $2; do
    find /etc/systemd/system -path '*.wants/*' -name "$pattern" -delete
    for link in $(find /etc -path '/etc/rc?.d/*' -name "S??$pattern"); do
        mv "$link" "$(echo "$link" | sed 's,/S,/K,')"
    done
done
