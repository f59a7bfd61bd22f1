import pytest
from hypothesis import settings

from kitgen.cli import console
from tests.support import kitgen

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def plain_environment(tmp_path_factory):
    """English messages, and a fault of kitgen's own fails the test with its traceback."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITGEN_LANG", "en")
        patch.setenv("KITGEN_DEBUG", "1")
        patch.setattr(console, "SECONDS_BETWEEN_LINES", float("inf"))  # or a slow machine would add progress lines
        patch.setenv("KITGEN_CACHE", str(tmp_path_factory.mktemp("cache")))
        console.language.cache_clear()
        yield


@pytest.fixture
def korean(monkeypatch):
    monkeypatch.setenv("KITGEN_LANG", "ko")
    console.language.cache_clear()
    yield
    monkeypatch.undo()
    console.language.cache_clear()


@pytest.fixture(scope="session")
def built(tmp_path_factory, plain_environment):
    """The output of a bare `kitgen build` in an empty folder."""
    folder = tmp_path_factory.mktemp("built")
    kitgen(folder, "build")
    return folder / "output"


@pytest.fixture
def workspace(tmp_path):
    kitgen(tmp_path, "init")
    return tmp_path
