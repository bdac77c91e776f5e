import pytest
from games.matches.hosts import HOSTS


@pytest.fixture(scope="module", params=HOSTS, ids=lambda host: host.__name__)
def ask(request):
    with request.param(request) as ask:
        yield ask
