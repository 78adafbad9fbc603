import pytest

from wingspan_asia.content.loader import load_content
from wingspan_asia.language import languages, speaking


@pytest.fixture(scope="session")
def box():
    return load_content()


@pytest.fixture(params=languages())
def each_language(request):
    with speaking(request.param):
        yield request.param
