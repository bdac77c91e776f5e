from functools import partial

import pytest
from browsing import built, chromium, hosting
from scripting import in_node, in_page


@pytest.fixture(scope="session")
def package():
    return built("js")


@pytest.fixture(scope="module", params=["node", "chromium"])
def js(request, package):
    """Runs the body of a function, and gives what it returns."""
    if request.param == "node":
        yield partial(in_node, package)
        return
    with hosting(package) as home, chromium() as browser:
        page = browser.new_page()
        page.goto(home)
        yield partial(in_page, page)
