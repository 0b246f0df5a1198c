"""The cache: a package repository and a base image for each release, and a layer for each recipe."""

import hashlib
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

from . import network
from .container import Container
from .host import CACHE, SCRIPTS, LabError, locked, remove_tree, run, say
from .recipes import BASE_PACKAGES, REPOSITORY, Recipe

BUILDS = CACHE / "building"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
_builders = threading.Semaphore(max(3, os.cpu_count() or 1))


def repository(suite: str) -> Path:
    """Every package that a node of this release has or may install. Only this step uses the network."""
    selections = [f"?essential apt {BASE_PACKAGES} {packages}" for packages in REPOSITORY[suite]]

    def download(scratch: Path) -> Path:
        packages = scratch / "packages"
        for directory in (packages / "partial", scratch / "lists/partial", scratch / "empty"):
            directory.mkdir(parents=True)
        (scratch / "status").touch()
        (scratch / "sources.list").write_text(f"deb [signed-by={KEYRING}] {_mirror()} {suite} main\n")
        settings = {
            "Dir::Etc::SourceList": scratch / "sources.list",
            "Dir::Etc::SourceParts": scratch / "empty",
            "Dir::Etc::PreferencesParts": scratch / "empty",
            "Dir::State": scratch,
            "Dir::State::status": scratch / "status",
            "Dir::Cache": scratch,
            "Dir::Cache::archives": packages,
            "Dir::Cache::pkgcache": scratch / "pkgcache.bin",
            "APT::Default-Release": suite,
            "APT::Install-Recommends": "false",
            "Acquire::Languages": "none",
            "Acquire::Retries": "3",
        }
        apt = (*network.on_machine(), "apt-get", "-y", *(f"-o{name}={value}" for name, value in settings.items()))
        run(*apt, "update", "--error-on=any")
        for selection in selections:
            run(*apt, "install", "--download-only", *selection.split())
        for package in packages.glob("*%3a*"):  # An escaped epoch would be unescaped in a file: address.
            package.rename(package.with_name(package.name.replace("%3a", "_")))
        (packages / "Packages").write_text(run("dpkg-scanpackages", ".", cwd=packages))
        return packages

    return _cached(f"{suite}-repository", selections, download)


def layers(suite: str, recipe: Recipe | None) -> list[Path]:
    """An image as overlay layers, the topmost first."""
    base = _base(suite)
    return [_layer(suite, base, recipe), base] if recipe else [base]


def discard_unfinished() -> None:
    for scratch in BUILDS.glob("*"):
        _discard(scratch)


def _base(suite: str) -> Path:
    script = SCRIPTS / "image-base.sh"
    packages = repository(suite)

    def bootstrap(scratch: Path) -> Path:
        root = scratch / "base"
        run(
            # In namespaces of its own, so that a killed build leaves no mount or process.
            *("unshare", "--mount", "--net", "--pid", "--kill-child", "--mount-proc"),
            *("mmdebstrap", "--mode=root", "--variant=apt", f"--include={BASE_PACKAGES}", "--dpkgopt=force-unsafe-io"),
            f'--customize-hook=chroot "$1" sh -e < "{script}"',
            *("", root, f"deb [trusted=yes] copy:{packages} ./"),
        )
        return root

    return _cached(f"{suite}-base", [BASE_PACKAGES, script.read_text()], bootstrap)


def _layer(suite: str, base: Path, recipe: Recipe) -> Path:
    script = (SCRIPTS / "image-layer.sh").read_text()
    packages = repository(suite)

    def install(scratch: Path) -> Path:
        container = Container(scratch)
        container.mount([base])
        options = ("--private-network", "--as-pid2", "--pipe", "--hostname=localhost", f"--bind-ro={packages}:/repo")
        run(*container.command(*options, "sh", "-ec", script, "sh", recipe.packages, recipe.disabled_units))
        container.release()
        return container.changes

    return _cached(f"{suite}-{recipe.name}", [base.name, repr(recipe), script], install)


def _cached(name: str, ingredients: list[str], build: Callable[[Path], Path]) -> Path:
    """Build a directory once for each set of ingredients. It appears in the cache whole or not at all."""
    key = hashlib.sha256("\0".join(ingredients).encode()).hexdigest()[:12]
    result = CACHE / f"{name}-{key}"
    with locked(result.name):
        if result.exists():
            return result
        scratch = BUILDS / result.name
        with _builders:
            say(f"building {name}")
            started = time.monotonic()
            _discard(scratch)
            scratch.mkdir(parents=True)
            try:
                build(scratch).rename(result)
            finally:
                _discard(scratch)
        say(f"built {name} in {time.monotonic() - started:.0f} s")
    return result


def _discard(scratch: Path) -> None:
    Container(scratch).release()
    remove_tree(scratch)


def _mirror() -> str:
    """The Debian mirror that this machine's apt uses."""
    query = ("apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Label: Debian")
    if not run(*query):
        run(*network.on_machine(), "apt-get", "update")
    mirrors = run(*query).split()
    if not mirrors:
        raise LabError("this machine's apt sources name no Debian mirror. The lab runs on Debian 12 or 13.")
    return mirrors[0]
