"""The manual's pages, and the YAML examples in them."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@dataclass(frozen=True)
class Example:
    text: str

    @property
    def data(self):
        return yaml.safe_load(self.text)


# By the page's name and the example's place on it, such as swift-2.
EXAMPLES = {
    f"{page.stem}-{number}": Example(text)
    for page in PAGES
    for number, text in enumerate(re.findall(r"^```yaml\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE), 1)
}
