"""Shows the config identifier to operators, as the local fact overcloud_config. Private."""

from __future__ import annotations

import json

from .._config.files import read_text
from .writes import Write

_FACT = "/etc/ansible/facts.d/overcloud_config.fact"


def publish_identifier(identifier: str) -> None:
    Write(_FACT, "base", read_text(_FACT), json.dumps({"identifier": identifier}) + "\n", mode=0o644).perform()
