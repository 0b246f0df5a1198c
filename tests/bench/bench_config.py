"""nova_config on Debian's nova.conf with nothing to change, beside an ini_file loop and Puppet's nova_config."""

import re
import sys
import tempfile
from pathlib import Path

from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import Option, edit
from ansible_collections.overcloud.fleet.plugins.plugin_utils._schemas import shipped_schema
from harness import ROOT, Side, compare, lab, measure, play, row, summary, unchanged

sys.path.append(str(ROOT / "tests"))
from support import puppet

NODE = "compute9"
CONF = "/etc/nova/nova.conf"
SCHEMA = shipped_schema("nova", 31)


def wanted(count):
    """Real options at their defaults, from all over the file. Past those, sections of mediated devices."""
    plain = [
        {"section": section, "option": key, "value": str(spec.default)}
        for section, key in SCHEMA.options()
        if (spec := SCHEMA.spec(section, key)).type in ("str", "bool", "int", "float")
        and re.fullmatch(r"[\w./-]+", str(spec.default))
        and spec.default is not None
        and not (spec.multi or spec.secret or spec.deprecated or key == "virt_type")
    ]
    devices = [{"section": f"mdev_{number}", "option": "mdev_class", "value": "VGPU"} for number in range(count)]
    return (plain[:: max(1, len(plain) // count)] + devices)[:count]


def our_task(path, options):
    values = {f"{option['section']}/{option['option']}": option["value"] for option in options}
    return {"overcloud.fleet.nova_config": {"path": str(path), "options": values}}


def ini_file_task(path, options):
    arguments = {name: f"{{{{ item.{name} }}}}" for name in ("section", "option", "value")}
    return {"community.general.ini_file": {"path": str(path), **arguments}, "loop": options}


def beside_ini_file(directory, stock):
    conf = directory / "nova.conf"
    conf.write_text(stock)
    ours = play(directory / "ours.json", our_task(conf, wanted(150)))
    peer = play(directory / "peer.json", ini_file_task(conf, wanted(150)), peer=True)
    # ini_file also rewrites commented samples, so it is the one to settle the file.
    peer()
    ours()
    compare(
        "150 options, no change, local",
        peer=Side("community.general.ini_file loop", unchanged(peer), conf.read_bytes),
        ours=Side("nova_config", unchanged(ours), conf.read_bytes),
        target=30,
    )


def beside_puppet(directory):
    puppet.install(NODE)
    manifest = "".join(
        f"nova_config {{ '{option['section']}/{option['option']}': value => '{option['value']}' }}\n"
        for option in wanted(150)
    )
    puppet.write(NODE, manifest)
    ours = play(directory / "ours.json", our_task(CONF, wanted(150)), NODE)

    def peer():
        if puppet.apply(NODE):
            sys.exit("a Puppet run that should have had nothing to do changed the file")

    def state():
        return lab("ssh", NODE, f"sha256sum {CONF}")

    ours()
    puppet.apply(NODE)
    compare(
        "150 options, no change, over SSH",
        peer=Side("Puppet's nova_config", peer, state),
        ours=Side("nova_config", unchanged(ours), state),
        target=4,
    )


def growth(stock):
    """The editor alone, since the start of Ansible would hide its growth."""
    times = []
    for count in (150, 1500):
        options = [Option(option["section"], option["option"], option["value"]) for option in wanted(count)]
        text = edit(stock, options, SCHEMA, path=CONF).text
        times.append(measure(Side("edit", lambda t=text, o=options: edit(t, o, SCHEMA, path=CONF)), 9))
    ratio = min(times[1]) / min(times[0])
    verdict = f"at most 10x the time, {'met' if ratio <= 10 else 'MISSED'}"
    row("The editor, 1,500 options", "itself, 150 options", *map(summary, times), f"{ratio:.1f}x the time", verdict)


def main():
    lab("reset", NODE)
    try:
        stock = lab("ssh", NODE, f"cat {CONF}")
        with tempfile.TemporaryDirectory() as directory:
            beside_ini_file(Path(directory), stock)
            beside_puppet(Path(directory))
        growth(stock)
    finally:
        lab("down", NODE)


if __name__ == "__main__":
    main()
