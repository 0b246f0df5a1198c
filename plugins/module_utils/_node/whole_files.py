"""Compares the files that are written whole, or as one block. Private."""

from __future__ import annotations

import re
from collections import Counter
from typing import TYPE_CHECKING

from .._config.files import read_text
from .._config.secrets import MASK
from .model import Difference, File, digest
from .writes import Write

if TYPE_CHECKING:
    from .compare import Comparison

_BEGIN = "# BEGIN overcloud.fleet\n"
_END = "# END overcloud.fleet\n"
_ASIDE = "# Set aside by overcloud.fleet: "
_BLOCK = re.compile(f"^{re.escape(_BEGIN)}.*?^{re.escape(_END)}", re.DOTALL | re.MULTILINE)


def _with_block(text: str, content: str | None, supersedes: str | None = None) -> str:
    text = text.replace(_ASIDE, "")
    if supersedes:
        text = re.sub(f"(?m)^(?={supersedes})", _ASIDE, text)
    block = "" if content is None else _BEGIN + content + _END
    if _BLOCK.search(text):
        return _BLOCK.sub(lambda _match: block, text, count=1)
    return text + ("\n" if block and text and not text.endswith("\n") else "") + block


def lines_only_in(text: str | None, other: str | None) -> str | None:
    if text is None:
        return None
    return "\n".join((Counter(text.splitlines()) - Counter((other or "").splitlines())).elements())


def _difference(write: Write, *, secret: bool, ours: bool) -> Difference:
    before, after = lines_only_in(write.before, write.after), lines_only_in(write.after, write.before)
    # Nobody has told us what is secret in a file that something else wrote.
    if before and (secret or not ours):
        before = MASK
    return Difference("file", write.path, write.role, before, MASK if after and secret else after)


def _wanted(file: File, before: str | None, known: dict[str, object]) -> Write:
    if file.block and before is not None:
        return Write(file.path, file.role, before, _with_block(before, file.content, file.supersedes))
    after: str | None = _with_block("", file.content) if file.block else file.content
    if file.version and (known.get("version"), known.get("digest")) == (file.version, digest(before)):
        after = before
    return Write(file.path, file.role, before, after, file.owner, file.group, file.mode)


def compare_files(node: Comparison) -> None:
    for file in node.description.files:
        known = node.record.files.get(file.path, {})
        write = _wanted(file, read_text(file.path), known)
        node.writes[file.path] = write
        if write.changes_text:
            node.differences.append(_difference(write, secret=file.secret, ours=bool(known)))
        node.owned_files[file.path] = {
            "role": file.role,
            "created": known.get("created", write.before is None),
            "block": file.block,
            "version": file.version,
            "digest": digest(write.after) if file.version else None,
        }
    for path, known in node.record.files.items():
        if path in node.writes or known["role"] not in node.description.roles:
            continue
        del node.owned_files[path]
        before = read_text(path)
        # A file that was there before us may be needed by whatever put it there.
        if before is not None and (known["block"] or known["created"]):
            write = Write(path, known["role"], before, _with_block(before, None) if known["block"] else None)
            node.writes[path] = write
            if write.changes_text:
                node.differences.append(_difference(write, secret=not known["block"], ours=True))
