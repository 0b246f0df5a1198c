"""A drift report as JSON, and as one page that needs no other file. Private."""

from __future__ import annotations

import json
import secrets
from datetime import datetime
from pathlib import Path

import jinja2

from .._plan.alike import counted
from .report import Report


def as_json(report: Report, checked_at: datetime) -> str:
    document = {"format": 1, "checked_at": checked_at.isoformat(), "counts": report.counts, "hosts": report.findings}
    return json.dumps(document, default=vars, indent=1) + "\n"


def as_html(report: Report, checked_at: datetime) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("page.html.j2")
    return page.render(report=report, checked_at=checked_at, counted=counted, nonce=secrets.token_hex(16))
