---
- class: nova::compute::libvirt_guests
  prefix: compute_libvirt_guests
  rows:
    on_boot:
      choices: [start, ignore]
      help: What libvirt does at boot with the guests that ran before.
    on_shutdown:
      choices: [suspend, shutdown]
      help: What libvirt does with the guests when the node shuts down.
    start_delay:
      type: int
      help: Seconds between the starts of two guests.
    parallel_shutdown:
      type: int
      help: How many guests are shut down at once.
    shutdown_timeout:
      type: int
      tripleo: [NovaResumeGuestsShutdownTimeout]
      help: Seconds that guests get to shut down.
    bypass_cache:
      type: bool
      help: Whether suspended guests are saved past the page cache.
    sync_time:
      type: bool
      help: Whether a resumed guest's clock is set.
    enabled:
      warn: Unit libvirt-guests is left as it is, because stopping it shuts every guest down.
    manage_service:
      warn: Unit libvirt-guests is left as it is, because stopping it shuts every guest down.
    package_ensure:
      warn: The unit comes with libvirt's package.
