import signal
from fnmatch import fnmatch
from pathlib import Path

import pytest

# `make check` leaves these files out.
SLOW = [
    # They start browsers, Node, compilers or many processes.
    *("web/*", "js/*", "embedding/*", "project/*", "safety/*", "*every_host*", "*_png.py"),
    *("server/*crowds*", "server/*storage*", "*dask*", "*examples*", "*frames*", "*baselines*"),
    *("*external*", "*arena_engines*", "*arena_clock*", "*named_bots*", "*outside*"),
    # They play many whole games.
    *("*soak*", "*reference*", "bots/*_play.py", "*levels*", "*contract_resample*", "*schema*"),
    *("*contract_history*", "*/test_secrecy.py", "*arena_command*"),
    # They try every case.
    *("hex/*sight*", "*cards_advice*"),
]
# It keeps these, so that each part of the product is run.
QUICK = ["web/test_site.py", "js/test_behaviour.py", "*/test_layout.py", "*/test_public_api.py"]


def pytest_itemcollected(item):
    path = item.path.relative_to(Path(__file__).parent).as_posix()
    if any(fnmatch(path, slow) for slow in SLOW) and not any(fnmatch(path, one) for one in QUICK):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_is_heard():
    """A background job starts with SIGINT ignored, and would hand that on to every child."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
