import pytest

from wingspan_asia.content.loader import load_content
from wingspan_asia.language import languages, speaking
from wingspan_asia.text.icons import shows_emoji, use_emoji


@pytest.fixture(scope="session")
def box():
    return load_content().with_all_sets()


@pytest.fixture(params=languages())
def each_language(request):
    with speaking(request.param):
        yield request.param


@pytest.fixture
def emoji():
    before = shows_emoji()
    use_emoji(True)
    yield
    use_emoji(before)


@pytest.fixture(params=[True, False], ids=["emoji", "letters"])
def each_icon_setting(request, emoji):
    use_emoji(request.param)
