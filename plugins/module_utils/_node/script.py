"""Runs a deployment's script. Private."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from .._config.secrets import MASK

# The end of each output that goes back to the play.
OUTPUT_LIMIT = 64 * 1024
# What a shell reports for a program that it cannot run.
_CANNOT_RUN = 126


def _interpreter(script: str) -> list[str]:
    """As the kernel would find it. The script is not executed itself, as its directory may be mounted noexec."""
    line = script.partition("\n")[0]
    return (line[2:].strip().split(None, 1) if line.startswith("#!") else []) or ["/bin/sh"]


def _environment(request: dict[str, Any], config: Path) -> dict[str, str]:
    inputs = {name: value for name, value in request["inputs"].items() if value is not None}
    return {
        **os.environ,
        **{name: value if isinstance(value, str) else json.dumps(value) for name, value in inputs.items()},
        "deploy_name": request["name"],
        "deploy_action": request["action"],
        "deploy_config": str(config),
    }


def _forms(secret: str) -> list[str]:
    """A secret as it shows in the config file, in a shell's trace, or line by line."""
    return [json.dumps(secret)[1:-1], secret.replace("'", "'\\''"), *secret.splitlines()]


def _end_of(path: Path, secrets: list[str]) -> str:
    forms = {form for secret in secrets for form in _forms(secret) if form.strip()}
    longest = max((len(form.encode()) for form in forms), default=0)
    start = max(0, path.stat().st_size - OUTPUT_LIMIT - longest)
    with path.open("rb") as file:
        file.seek(start)
        data = file.read(OUTPUT_LIMIT + longest)
    for form in sorted(forms, key=len, reverse=True):
        data = data.replace(form.encode(), MASK.encode())
    # The cut may have gone through a secret, whose rest no longer looks like one.
    return (b"[...]" + data[longest:] if start else data).decode(errors="replace")


def _wait(process: subprocess.Popen[bytes], timeout: int) -> tuple[int, str]:
    try:
        status = process.wait(timeout)
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        return process.wait(), f"was killed at its timeout of {timeout} s"
    return status, f"ended with status {status}"


def run_script(request: dict[str, Any], parent_directory: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(dir=parent_directory) as directory:
        script, config, stdout, stderr = (Path(directory, name) for name in ("script", "config.json", "out", "err"))
        script.write_text(request["script"], encoding="utf-8")
        config.write_text(json.dumps(request["config"]) + "\n")
        interpreter = _interpreter(request["script"])
        # With files and a session of its own, a script outlives the connection that it may cut,
        # and a daemon that it starts holds no pipe open.
        with stdout.open("wb") as out, stderr.open("wb") as err:
            try:
                process = subprocess.Popen(
                    [*interpreter, str(script)],
                    stdin=subprocess.DEVNULL,
                    stdout=out,
                    stderr=err,
                    cwd="/",
                    env=_environment(request, config),
                    start_new_session=True,
                )
            except (OSError, ValueError) as error:
                status, outcome = _CANNOT_RUN, f"could not be started with {interpreter[0]}: {error}"
            else:
                status, outcome = _wait(process, request["timeout"])
        return {
            "changed": True,
            "failed": status != 0,
            "msg": f"Deployment {request['name']} {outcome}",
            "status_code": status,
            "stdout": _end_of(stdout, request["secrets"]),
            "stderr": _end_of(stderr, request["secrets"]),
        }
