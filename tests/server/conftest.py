import pytest
from serving import serving


@pytest.fixture(scope="session")
def http(tmp_path_factory):
    """A client of one server that the tests share."""
    with serving(tmp_path_factory.mktemp("games")) as (_, client):
        yield client
