---
# `deploy` refuses these. Replace them, then encrypt the file: ansible-vault encrypt group_vars/all/secrets.yml
overcloud_rabbit_password: REPLACE-ME-broker-password
overcloud_database_password: REPLACE-ME-database-password
overcloud_nova_password: REPLACE-ME-nova-password
overcloud_neutron_password: REPLACE-ME-neutron-password
overcloud_placement_password: REPLACE-ME-placement-password
# Make each of these with `openssl rand -hex 32`.
overcloud_metadata_secret: REPLACE-ME-metadata-secret
overcloud_migration_secret: REPLACE-ME-migration-secret-of-32-characters
