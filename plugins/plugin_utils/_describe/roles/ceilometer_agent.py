"""Role ceilometer_agent: the agent that samples a node's guests, and Nova's notifications about them. Private."""

from __future__ import annotations

import yaml

from ..._parameters.values import VARIABLE_LAYER
from ..config_files import CONFIG_FILES
from ..messaging import describe_messaging
from ..node import Node

_POLLING = "/etc/ceilometer/polling.yaml"
_PUBLISHED_SECRET = "change this for valid signing"
# What Ceilometer needs of Nova, each with the variable that lets a site choose otherwise.
_NOTIFICATIONS = (
    ("oslo_messaging_notifications/driver", "messagingv2", "nova_notification_driver"),
    ("notifications/notify_on_state_change", "vm_and_task_state", "nova_notify_on_state_change"),
    ("DEFAULT/instance_usage_audit", True, "compute_instance_usage_audit"),
    ("DEFAULT/instance_usage_audit_period", "hour", "compute_instance_usage_audit_period"),
)


def _polling(node: Node) -> None:
    interval = node["ceilometer_agent_polling_interval"]
    if interval is not None and interval < 1:
        node.refuse("ceilometer_agent_polling_interval", f"must be 1 or more, not {interval}")
    source = {"name": "guests", "interval": interval, "meters": node["ceilometer_agent_polling_meters"]}
    node.file(_POLLING, yaml.safe_dump({"sources": [source]}, sort_keys=False))


def describe(node: Node) -> None:
    node.packages("nova-common", "python3-ceilometer", "ceilometer-agent-compute")
    node.account("ceilometer", groups=["libvirt"])
    describe_messaging(node, "ceilometer")
    secret = node.values.lookup("ceilometer_agent_telemetry_secret")
    if secret.value == _PUBLISHED_SECRET:
        node.refuse(
            secret.variable, "is Ceilometer's default, which everyone knows. Make one with `openssl rand -hex 32`"
        )
    # So that samples and notifications name the same host.
    node.name_as_nova_does("ceilometer")
    _polling(node)
    for option, value, variable in _NOTIFICATIONS:
        if node.values.lookup(variable).layer != VARIABLE_LAYER:
            node.option("nova", option, value)
    if node["ceilometer_agent_manage_service"]:
        node.unit(
            "ceilometer-agent-compute",
            order=70,
            reads=[CONFIG_FILES["ceilometer"]["path"], _POLLING],
            packages=["python3-ceilometer"],
            log=node.platform.path("ceilometer-log"),
        )
