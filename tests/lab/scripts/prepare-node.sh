# Fits any node to life in a container. Everything here also holds for packages that are installed later.

# These would reach for the machine's own devices.
for unit in iscsid.service iscsid.socket open-iscsi.service multipathd.service multipathd.socket \
    nvmf-autoconnect.service lvm2-monitor.service blk-availability.service systemd-binfmt.service; do
    ln -sf /dev/null "/etc/systemd/system/$unit"
done

# chrony runs, but leaves the machine's clock alone and knows no public server.
rm -f /etc/systemd/system/chronyd.service # With this alias left, the disabled unit would count as enabled.
mkdir -p /etc/systemd/system/chrony.service.d
cat > /etc/systemd/system/chrony.service.d/lab.conf <<'END'
[Unit]
ConditionCapability=

[Service]
ExecStart=
ExecStart=!/usr/sbin/chronyd -x $DAEMON_OPTS
END
drop_pool="! grep -qs '^pool 2.debian' /etc/chrony/chrony.conf || sed -i '/^pool 2.debian/d' /etc/chrony/chrony.conf"
sh -c "$drop_pool"
echo "DPkg::Post-Invoke { \"$drop_pool\"; };" > /etc/apt/apt.conf.d/91lab-chrony
