import shutil
from pathlib import Path

import pytest


@pytest.fixture
def market(tmp_path):
    """The folder of a small game in the workspace `tmp_path`, released as `first`."""
    return shutil.copytree(Path(__file__).parent / "format-1" / "market", tmp_path / "data" / "market")
