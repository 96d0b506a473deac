from tests.kills import kill


def test_a_killed_game_comes_back_with_every_move_that_it_showed(tmp_path):
    assert kill(4, tmp_path)["moves"] >= 5
