import pytest
from browsing import DESKTOP, chromium
from serving import serving


@pytest.fixture(scope="session")
def http(tmp_path_factory):
    """A client of one server that the tests share. Nothing that they do may reach its log."""
    folder = tmp_path_factory.mktemp("server")
    with (folder / "log").open("w") as log, serving(folder / "games", stderr=log) as (_, client):
        yield client
    assert (folder / "log").read_text() == ""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, http):
    """Opens a page in a browser of its own. It must log no error and ask no other server."""
    contexts, problems = [], []

    def visit(url="", size=DESKTOP, server=http, **more):
        home = str(server.base_url)
        contexts.append(
            browser.new_context(base_url=home, viewport=size, reduced_motion="reduce", **more)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on(
            "console", lambda line: "Security Policy" in line.text and problems.append(line.text)
        )
        page.on("request", lambda asked: asked.url.startswith(home) or problems.append(asked.url))
        page.goto(url or "/")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == []
