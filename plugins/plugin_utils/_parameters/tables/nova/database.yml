---
# Role controller writes these: a node that is only a compute gets no database password.
- class: nova::db
  prefix: nova
  written_by: controller
  rows:
    database_connection:
      secret: true
      fallback: nova_sql_connection
      puppet: ["nova::database_connection"]
      help: The cell database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
    api_database_connection:
      secret: true
      puppet: ["nova::api_database_connection"]
      help: The API database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.

- class: nova::db
  prefix: nova
  written_by: controller
  file: nova
  section: database
  rows:
    slave_connection:
      secret: true
      puppet: ["nova::slave_connection"]
      help: The URL of a read-only replica of the cell database.
    mysql_enable_ndb:
      type: bool
      until: 30
      help: Whether the databases are on MySQL Cluster.
    database_connection_recycle_time:
      option: connection_recycle_time
      type: int
      fallback: nova_database_idle_timeout
      help: Seconds after which a connection to the cell database is replaced.
    database_max_pool_size:
      option: max_pool_size
      type: int
      puppet: ["nova::database_max_pool_size"]
      help: How many connections to the cell database a process keeps open.
    database_max_retries:
      option: max_retries
      type: int
      puppet: ["nova::database_max_retries"]
      help: How often the cell database is tried at start. -1 is for ever.
    database_retry_interval:
      option: retry_interval
      type: int
      puppet: ["nova::database_retry_interval"]
      help: Seconds between those attempts.
    database_max_overflow:
      option: max_overflow
      type: int
      puppet: ["nova::database_max_overflow"]
      help: How many connections a process may open beyond its pool.
    database_pool_timeout:
      option: pool_timeout
      type: int
      help: Seconds to wait for a free connection.
    database_db_max_retries:
      option: db_max_retries
      type: int
      help: How often an operation is tried after a deadlock or a lost connection.

- class: nova::db
  prefix: nova
  written_by: controller
  file: nova
  section: api_database
  rows:
    api_slave_connection:
      option: slave_connection
      secret: true
      puppet: ["nova::api_slave_connection"]
      help: The URL of a read-only replica of the API database.
    api_database_connection_recycle_time:
      option: connection_recycle_time
      type: int
      help: Seconds after which a connection to the API database is replaced.
    api_database_max_pool_size:
      option: max_pool_size
      type: int
      help: How many connections to the API database a process keeps open.
    api_database_max_retries:
      option: max_retries
      type: int
      help: How often the API database is tried at start. -1 is for ever.
    api_database_retry_interval:
      option: retry_interval
      type: int
      help: Seconds between those attempts.
    api_database_max_overflow:
      option: max_overflow
      type: int
      help: How many connections a process may open beyond its pool.
    api_database_pool_timeout:
      option: pool_timeout
      type: int
      help: Seconds to wait for a free connection.

- class: nova
  prefix: nova
  rows:
    database_idle_timeout:
      type: int
      fallback: nova_sql_idle_timeout
      puppet: ["nova::db::database_idle_timeout"]
      help: Juno's name for nova_database_connection_recycle_time.
    sql_connection:
      secret: true
      help: An older name of nova_database_connection.
      deprecated: Use nova_database_connection.
    sql_idle_timeout:
      type: int
      help: An older name of nova_database_idle_timeout.
      deprecated: Use nova_database_connection_recycle_time.
