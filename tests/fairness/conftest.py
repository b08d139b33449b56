import pytest

from fourways.kit import ASSIGNMENT


@pytest.fixture(autouse=True)
def beside_the_handouts_map(monkeypatch):
    """Some programs load terrain.txt as they are imported."""
    monkeypatch.chdir(ASSIGNMENT)
