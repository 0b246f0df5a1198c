"""A test cloud of systemd-nspawn containers on a private bridge. See docs/lab.md."""
