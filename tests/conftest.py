import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True)
def data_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("HANOI_DATA_DIR", str(tmp_path / "data"))
