import gc
import os
from pathlib import Path

# Before host_tools reads it. The tests, and the commands that they start, keep out of the user's own cache.
os.environ["SPIT_CACHE"] = str(Path(__file__).parents[1] / ".pytest_cache/spit")

import pytest
from hypothesis import settings

from host_tools.boards import BOARDS
from host_tools.emulator import supplies

gc.set_threshold(20_000)  # at the usual 700, collecting takes a fifth of the tests' time
settings.register_profile("spit", derandomize=True, deadline=None, database=None)
settings.load_profile("spit")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Where the emulated tests are meant to run, one that lacks a UF2 or a tool fails."""
    report = yield
    if report.skipped and item.get_closest_marker("emulated") and os.environ.get("SPIT_NEED_EMULATOR"):
        report.outcome, report.longrepr = "failed", report.longrepr[-1]
    return report


@pytest.fixture(params=sorted(BOARDS))
def board(request):
    return request.param


@pytest.fixture
def uf2():
    return supplies.known_uf2() or pytest.skip("no CircuitPython UF2 in CIRCUITPY_UF2")
