# A Ceph cluster of one monitor, one manager and one file-backed OSD, with the pools and client that Nova uses.

cat > /etc/ceph/ceph.conf <<END
[global]
fsid = $UUID
mon_host = $ADDRESS
public_network = 192.0.2.0/24
mon_data_avail_crit = 1
osd_crush_chooseleaf_type = 0
osd_pool_default_size = 1
osd_pool_default_pg_autoscale_mode = off
mgr_initial_modules =

[osd]
bluestore_block_create = true
bluestore_block_size = 10737418240
END

cd /var/lib/ceph
mkdir -p "mon/ceph-$NAME" "mgr/ceph-$NAME" osd/ceph-0

admin=/etc/ceph/ceph.client.admin.keyring
ceph-authtool --create-keyring "$admin" --gen-key -n client.admin \
    --cap mon 'allow *' --cap osd 'allow *' --cap mgr 'allow *'
ceph-authtool --create-keyring /run/mon.keyring --gen-key -n mon. --cap mon 'allow *' --import-keyring "$admin"
ceph-mon --mkfs -i "$NAME" --keyring /run/mon.keyring
chown -R ceph: mon /var/log/ceph
systemctl enable --now "ceph-mon@$NAME"

ceph auth get-or-create "mgr.$NAME" mon 'allow profile mgr' osd 'allow *' -o "mgr/ceph-$NAME/keyring"
osd_uuid=$(cat /proc/sys/kernel/random/uuid)
ceph osd new "$osd_uuid"
ceph auth get-or-create osd.0 mon 'allow profile osd' mgr 'allow profile osd' osd 'allow *' -o osd/ceph-0/keyring
ceph-osd --mkfs --no-mon-config -i 0 --osd-uuid "$osd_uuid"
chown -R ceph: mgr osd /var/log/ceph
systemctl enable --now "ceph-mgr@$NAME" ceph-osd@0

for pool in vms volumes; do
    ceph osd pool create "$pool" 8
    rbd pool init "$pool"
done
ceph auth get-or-create client.openstack mon 'profile rbd' mgr 'profile rbd' \
    osd 'profile rbd pool=vms, profile rbd pool=volumes'
