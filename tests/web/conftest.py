import re
from functools import partial

import pytest
from browsing import built, chromium, firefox, hosting
from playing import DESKTOP
from serving import http  # noqa: F401

# Firefox reports these as a page's errors, when a test has stopped its server.
NO_CONNECTION = re.compile("Firefox can.t establish a connection|Failed to load .*NetworkError")


@pytest.fixture(scope="module", params=[chromium, pytest.param(firefox, marks=pytest.mark.full)])
def browser(request):
    with request.param() as launched:
        yield launched


@pytest.fixture(scope="module")
def site():
    """Under a path, as most file hosts would have it."""
    with hosting(built("site").parent) as host:
        yield f"{host}/site/"


@pytest.fixture
def open_page(browser, request):
    """Opens a page in a browser of its own. It must log no error and ask no other server."""
    is_chromium = browser.browser_type.name == "chromium"
    if not is_chromium and request.node.get_closest_marker("chromium"):
        pytest.skip("Playwright can do this only in Chromium")
    contexts, problems = [], []

    def open_page(home, url="", size=DESKTOP, **more):
        home, host = str(home), "/".join(str(home).split("/")[:3])
        settings = {"service_workers": "block", **more}
        settings |= {"reduced_motion": "reduce"} if is_chromium else {}
        contexts.append(browser.new_context(base_url=home, viewport=size, **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on(
            "console", lambda line: "Security Policy" in line.text and problems.append(line.text)
        )
        page.on(
            "request",
            lambda asked: (
                host in asked.url or asked.url[:5] == "data:" or problems.append(asked.url)
            ),
        )
        page.goto(url or home)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert [problem for problem in problems if not NO_CONNECTION.match(problem)] == []


@pytest.fixture
def visit_server(open_page, http):  # noqa: F811
    return partial(open_page, http.base_url)


@pytest.fixture(params=["server", "site"])
def visit(request, open_page):
    """The same on each of the client's back ends."""
    if request.param == "server":
        return request.getfixturevalue("visit_server")
    return partial(open_page, request.getfixturevalue("site"))
