---
# Replace these, then encrypt the file: ansible-vault encrypt group_vars/all/secrets.yml
overcloud_rabbit_password: example-broker-password
overcloud_database_password: example-database-password
overcloud_nova_password: example-nova-password
overcloud_neutron_password: example-neutron-password
overcloud_placement_password: example-placement-password
# Make each of these with `openssl rand -hex 32`.
overcloud_metadata_secret: example-metadata-secret
overcloud_migration_secret: example-migration-secret-to-be-replaced
