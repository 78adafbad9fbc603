import pytest

from wingspan_asia.bots import search


@pytest.fixture
def hurried(monkeypatch):
    """`hard` searches one sample, one turn deep, and only for its action."""
    monkeypatch.setattr(search, "BUDGETS", {"action": search.SearchBudget(1.3, 1)})
    monkeypatch.setattr(search, "DEPTH", 1)
    monkeypatch.setattr(search, "MOST_MOVES", 2)
