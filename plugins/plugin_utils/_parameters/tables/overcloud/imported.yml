---
- prefix: overcloud
  rows:
    import_files:
      type: items
      help: >-
        The hiera files, TripleO environments, roles_data.yaml or nova.conf to import; later ones win.
        Each is a path, or a mapping with `path` and the `group` or `host` that the file is for.
    import_dir:
      default: overcloud-import
      help: Where the imported variables and the report are written. A relative path starts at the working directory.
    import_overwrite:
      type: bool
      default: false
      help: Whether an import may replace the files of an earlier one, with whatever was filled in there.
