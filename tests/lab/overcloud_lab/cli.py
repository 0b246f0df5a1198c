"""The lab's commands."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NoReturn

from . import environment, host, images, lifecycle, network, ssh
from .container import lab_cgroups
from .host import LabError, locked, say
from .nodes import DEFAULT_NODES, NODES, Node, find


def up(names: Sequence[str]) -> None:
    _start(names or DEFAULT_NODES, lifecycle.start)


def reset(names: Sequence[str]) -> None:
    def restart(node: Node) -> None:
        lifecycle.remove(node)
        lifecycle.start(node)

    _start(names, restart)


def down(names: Sequence[str]) -> None:
    if names:
        with locked("lab", shared=True):
            _for_each([find(name) for name in names], _remove)
        return
    with locked("lab"):
        _for_each([node for node in NODES.values() if node.directory.exists()], _remove)
        images.discard_unfinished()
        for cgroup in lab_cgroups():
            if cgroup.exists():
                cgroup.rmdir()
        if network.is_inside():
            say("removed every node. The network stays, because this command runs inside it.")
            return
        network.destroy()
        host.remove_tree(host.STATE)
    say(f"the lab is down. Its images stay in {host.CACHE}.")


def execute(command: Sequence[str]) -> NoReturn:
    if not command:
        raise LabError("exec needs a command, such as: lab exec ansible all -m ping")
    with locked("lab", shared=True):
        _lay_foundation()
        variables = environment.variables()
    # A cloud named by the caller's own OS_* variables must not be mixed into the lab's.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("OS_")}
    os.execvpe("nsenter", [*network.IN_BRIDGE, "--", *command], inherited | variables)


def log_in(words: Sequence[str]) -> NoReturn:
    if not words:
        raise LabError("ssh needs a node, such as: lab ssh compute1")
    node = find(words[0])
    if lifecycle.state(node) not in ("up", "starting"):
        raise LabError(f"{node.name} is not up. Start it with: lab up {node.name}")
    os.execvp("nsenter", ssh.command(node, *words[1:]))


def status(_: Sequence[str]) -> None:
    states = ((node, lifecycle.state(node)) for node in NODES.values())
    lines = [f"{node.name:<16}{node.address:<14}{state}" for node, state in states if state != "absent"]
    print("\n".join(lines) or "No node is up.")


def _remove(node: Node) -> None:
    if node.directory.exists():
        say(f"removing {node.name}")
    lifecycle.remove(node)


def _lay_foundation() -> None:
    host.install_prerequisites()
    network.create()
    ssh.create()


def _start(names: Sequence[str], action: Callable[[Node], None]) -> None:
    nodes = [find(name) for name in dict.fromkeys(names)]
    host.require_memory(sum(node.kind.megabytes for node in nodes if lifecycle.state(node) != "up"))
    host.require_inotify(sum(node in nodes or node.directory.exists() for node in NODES.values()))
    # What the lab makes must be readable by the nodes' service accounts, whatever the caller's mask.
    os.umask(0o022)
    with locked("lab", shared=True):
        _lay_foundation()
        _for_each(nodes, action)
    say(f"up: {', '.join(node.name for node in nodes)}")


def _for_each(nodes: Sequence[Node], action: Callable[[Node], None]) -> None:
    def attempt(node: Node) -> str:
        try:
            with locked(f"node-{node.name}"):
                action(node)
        except LabError as error:
            return f"{node.name}: {error}"
        finally:
            environment.publish_hosts()
        return ""

    with ThreadPoolExecutor(12) as pool:
        failures = [failure for failure in pool.map(attempt, nodes) if failure]
    if failures:
        raise LabError("\n".join(failures))


def main() -> int:
    parser = argparse.ArgumentParser(prog="lab", description="A test cloud of containers. See docs/lab.md.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, function, count, word, text in (
        ("up", up, "*", "NODE", f"start nodes (by default {' '.join(DEFAULT_NODES)})"),
        ("down", down, "*", "NODE", "remove nodes and their disks (by default the whole lab)"),
        ("reset", reset, "+", "NODE", "start nodes afresh from their images"),
        ("exec", execute, argparse.REMAINDER, "CMD", "run a command in the lab's network, with its inventory"),
        ("ssh", log_in, argparse.REMAINDER, "NODE [CMD]", "log in to a node, or run a command on it"),
        ("status", status, None, "", "list the nodes"),
    ):
        command = commands.add_parser(name, help=text, description=text)
        command.set_defaults(function=function, words=[])
        if count:
            command.add_argument("words", nargs=count, metavar=word)
    arguments = parser.parse_args()
    try:
        host.require_root()
        host.make_directories()
        arguments.function(arguments.words)
    except LabError as error:
        print(f"lab: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
