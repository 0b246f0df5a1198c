---
# Role controller writes these: a node that is only a compute gets no database password.
- class: nova::db
  prefix: nova
  rows:
    database_connection:
      secret: true
      puppet: ["nova::database_connection"]
      help: The cell database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
    api_database_connection:
      secret: true
      help: The API database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
