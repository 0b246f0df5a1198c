"""Scenario tests use the real lab: run them as `tests/lab/lab exec pytest tests/scenarios/FILE`."""

import os

import pytest
import support.lab


@pytest.fixture(scope="session", autouse=True)
def lab():
    """The helpers of tests/support/lab.py. Outside the lab's network its addresses are not ours to contact."""
    if "LAB_INVENTORY_IDLE" not in os.environ:
        pytest.fail("scenario tests run inside the lab: put `tests/lab/lab exec` before the command", pytrace=False)
    return support.lab
