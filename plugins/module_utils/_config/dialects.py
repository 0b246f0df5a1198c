"""How each family of files spells names and values. Private to the collection."""

from __future__ import annotations

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

from . import grammars, references
from .document import Document, Entry
from .errors import BadValue
from .meaning import meaning
from .schema import Spec, normal_section
from .values import scalar_text, to_texts


class Dialect(ABC):
    """Plain ini. A "text" is a value as the service's parser returns it, with its escapes still in it."""

    section_pattern = r"[^\s\[\]]([^\[\]]*[^\s\[\]])?"
    key_pattern = r"[^\s=:\[#;]([^=:]*[^\s=:])?"
    repeats_keys = False

    @abstractmethod
    def parse(self, text: str, path: str) -> Document:
        """The file as the service's own parser reads it."""

    def section(self, name: str) -> str:
        return name

    def effective(self, entries: Sequence[Entry]) -> Entry:
        """Which of an option's repeats the service uses."""
        return entries[-1]

    def texts(self, value: object, spec: Spec, *, literal: bool) -> list[str]:
        texts = to_texts(value, spec)
        if len(texts) > 1 and not self.repeats_keys:
            raise BadValue("cannot be set more than once in this kind of file")
        if any(not line or line != line.strip() for text in texts for line in text.split("\n")[1:]):
            raise BadValue("has a line that is empty, indented or ends in a space, which the file cannot hold")
        return [self.escape(text) for text in texts] if literal else texts

    def escape(self, text: str) -> str:
        return text

    def unescape(self, text: str) -> str:
        return text

    def written(self, text: str) -> str:
        """What to put after the separator for the parser to return this text."""
        return text

    def comparable(self, text: str, spec: Spec) -> object:
        """Equal for two texts that mean the same."""
        try:
            return json.loads(text) if spec.multi and text.startswith(("{", "[")) else meaning(text, spec)
        except (BadValue, ValueError):
            return text


class Oslo(Dialect):
    repeats_keys = True

    def parse(self, text: str, path: str) -> Document:
        return grammars.parse_oslo(text, path)

    def section(self, name: str) -> str:
        return normal_section(name)

    def escape(self, text: str) -> str:
        return references.escape(text)

    def unescape(self, text: str) -> str:
        return references.unescape(text)

    def written(self, text: str) -> str:
        first, newline, rest = text.partition("\n")
        return f'"{first}"{newline}{rest}' if first != first.strip() or grammars.is_quoted(first) else text

    def comparable(self, text: str, spec: Spec) -> object:
        return super().comparable(references.comparable(text), spec)


class Swift(Dialect):
    def parse(self, text: str, path: str) -> Document:
        return grammars.parse_swift(text, path)

    def texts(self, value: object, spec: Spec, *, literal: bool) -> list[str]:
        texts = super().texts(value, spec, literal=literal)
        for text in texts:
            first, *more = text.split("\n")
            if first != first.strip() or any(line[0] in "#;" for line in more):
                raise BadValue("has a space at one end or a line like a comment, which Swift would drop")
        return texts

    def escape(self, text: str) -> str:
        return text.replace("%", "%%")

    def unescape(self, text: str) -> str:
        return text.replace("%%", "%")

    def comparable(self, text: str, spec: Spec) -> object:
        if spec.type == "bool":
            # swift.common.utils.config_true_value
            return text.lower() in ("true", "1", "yes", "on", "t", "y")
        return super().comparable(text, spec)


class Libvirt(Dialect):
    """A text keeps its quotes and brackets, since libvirt tells 1 from "1"."""

    section_pattern = ""
    key_pattern = r"[A-Za-z][A-Za-z0-9_]*"

    def parse(self, text: str, path: str) -> Document:
        return grammars.parse_libvirt(text, path)

    def effective(self, entries: Sequence[Entry]) -> Entry:
        # virConfGetValue stops at the first.
        return entries[0]

    def texts(self, value: object, spec: Spec, *, literal: bool) -> list[str]:
        if isinstance(value, (list, tuple)):
            return [f"[{', '.join(map(self._scalar, value))}]"]
        return [self._scalar(value)]

    def unescape(self, text: str) -> str:
        return ",".join(map(self._unquoted, grammars.libvirt_items(text)))

    def comparable(self, text: str, spec: Spec) -> object:
        items = [
            self._unquoted(item) if grammars.is_quoted(item) else int(item) for item in grammars.libvirt_items(text)
        ]
        return items if text.startswith("[") else items[0]

    @staticmethod
    def _scalar(value: object) -> str:
        if isinstance(value, int):
            return str(int(value))
        text = scalar_text(value, Spec())
        quote = "'" if '"' in text else '"'
        if quote in text or "\n" in text:
            raise BadValue("cannot hold a line break, or both kinds of quote")
        return quote + text + quote

    @staticmethod
    def _unquoted(item: str) -> str:
        return re.sub(r'''\A("""|"|')(.*)\1\Z''', r"\2", item, flags=re.DOTALL)


DIALECTS: dict[str, Dialect] = {"oslo": Oslo(), "swift": Swift(), "libvirt": Libvirt()}
