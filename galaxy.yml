---
namespace: overcloud
name: fleet
version: 0.1.0
readme: README.md
authors:
  - The overcloud.fleet maintainers
description: Turn Linux hosts into OpenStack Nova and Swift nodes, and keep them so.
license:
  - GPL-3.0-or-later
tags: [cloud, infrastructure, linux, openstack, nova, swift]
dependencies: {}
build_ignore:
  - .*
  - "*.tar.gz"
  - "*/__pycache__"
  - Makefile
  - build
  - changelogs/config.yaml
  - molecule
  - overcloud-drift
  - overcloud-plan
  - pyproject.toml
  - requirements
  - tests
  - tools
