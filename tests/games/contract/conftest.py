import pytest
from setups import SETUPS


@pytest.fixture(params=SETUPS)
def setup(request):
    """The name of each set-up of each game in turn."""
    return request.param
