import pytest

from tests.soak import soak


@pytest.mark.slow
def test_some_hours_of_visitors_leave_no_exception_no_trace_and_no_growth(tmp_path):
    visitors, scenes, memory = soak(5, tmp_path)
    assert visitors > 80
    assert {"FreePlay", "Solve", "FreeWin", "GamePicker", "Race", "LevelPlay", "About"} <= scenes
    blocks = [count for count, _ in memory]
    assert blocks[-1] - blocks[0] < 6000
