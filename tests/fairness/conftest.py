import pytest

from fourways.kit import ASSIGNMENT


@pytest.fixture(autouse=True, scope="module")
def beside_the_handouts_map():
    """Some programs load terrain.txt as they are imported."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ASSIGNMENT)
        yield
