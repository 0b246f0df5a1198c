import functools

import pytest
from support.importing import Import


@pytest.fixture
def run(tmp_path):
    return functools.partial(Import, tmp_path)


@pytest.fixture
def hiera(run):
    """Imports texts as the hiera files 1.yaml, 2.yaml and so on."""
    return lambda *texts: run(*((f"{number}.yaml", text) for number, text in enumerate(texts, 1)))
