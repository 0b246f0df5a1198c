---
- class: nova::logging
  prefix: nova
  file: nova
  section: DEFAULT
  rows:
    log_dir:
      default: /var/log/nova
      puppet: ["nova::log_dir"]
      help: Where the services log. False sends the logs to the journal.
    log_file:
      help: One file for all of the services' logs, in place of one each.
    debug:
      type: bool
      fallback: overcloud_debug
      puppet: ["nova::debug"]
      tripleo: [NovaDebug]
      help: Whether the services log at debug level.
    use_syslog:
      type: bool
      default: false
      puppet: ["nova::use_syslog"]
      help: Whether the services also log to syslog.
    log_facility:
      option: syslog_log_facility
      default: LOG_USER
      when: nova_use_syslog
      puppet: ["nova::log_facility", "nova::logging::syslog_log_facility"]
      help: The syslog facility.
    use_stderr:
      type: bool
      puppet: ["nova::use_stderr"]
      help: Whether the services also log to standard error.
    use_json:
      type: bool
      help: Whether log records are JSON.
    use_journal:
      type: bool
      help: Whether the services also log to the journal, with structured fields.
    logging_context_format_string:
      help: The format of a record that belongs to a request.
    logging_default_format_string:
      help: The format of a record that belongs to no request.
    logging_debug_format_suffix:
      help: What is added to a debug record.
    logging_exception_prefix:
      help: What starts each line of a traceback.
    log_config_append:
      help: A Python logging configuration file, which overrides the other logging variables.
    default_log_levels:
      type: pairs
      help: The levels of libraries' loggers, as a mapping or as `logger=LEVEL` words.
    publish_errors:
      type: bool
      help: Whether errors are also sent as notifications.
    fatal_deprecations:
      type: bool
      help: Whether a deprecated option stops a service.
    instance_format:
      help: How a record names a server.
    instance_uuid_format:
      help: How a record names a server of which only the UUID is known.
    log_date_format:
      help: The format of a record's time.
    watch_log_file:
      type: bool
      until: 33
      droppable: true
      help: Whether a log file that was moved away is opened anew.

- class: nova
  prefix: nova
  file: nova
  section: DEFAULT
  rows:
    logdir:
      option: log_dir
      help: An older name of nova_log_dir, which wins over it.
      deprecated: Use nova_log_dir.
