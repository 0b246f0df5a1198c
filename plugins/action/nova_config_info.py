# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Hands nova_config_info a schema to fall back on."""

from __future__ import annotations

from . import nova_config


class ActionModule(nova_config.ActionModule):
    MODULE = "overcloud.fleet.nova_config_info"
    SEALED = ()
