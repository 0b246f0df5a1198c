---
- class: nova
  prefix: nova
  file: nova
  section: oslo_messaging_notifications
  rows:
    notification_transport_url:
      option: transport_url
      secret: true
      help: The broker URL for notifications, if it is not the one for calls.
    notification_driver:
      option: driver
      type: list
      tripleo: [NotificationDriver]
      help: Where notifications go. Ceilometer needs messagingv2.
    notification_topics:
      option: topics
      type: list
      help: The topics that notifications are sent to.
    notification_retry:
      option: retry
      type: int
      help: How often a notification is tried again. -1 is for ever.
    notification_format:
      option: notifications/notification_format
      choices: [both, unversioned, versioned]
      tripleo: [NovaNotificationFormat]
      help: Which kind of notifications is sent.
    notify_on_state_change:
      option: notifications/notify_on_state_change
      choices: [vm_and_task_state, vm_state]
      help: Which changes of a server's state are announced.
    monitoring_notifications:
      option: false
      type: bool
      help: Whether notifications go to the broker in their oldest format.
      deprecated: Use nova_notification_driver.
