import pygame

from tests.driver import Driver


def labels(game, prefix):
    return [node.label for node in game.nodes if node.id.startswith(prefix)]


def next_move(game):
    return [label for label in labels(game, "panel.move.") if label.startswith("Next")]


def test_the_list_follows_the_game_says_when_it_is_left_and_offers_a_new_one():
    game = Driver("disks=3", size=(1280, 800))
    game.tap("play.solution")
    game.moves("AC")
    assert next_move(game) == ["Next: 2. Move disk 2 from A to B"]
    game.moves("CB")
    assert (next_move(game), game.text("panel.note")) == ([], "Your game has left this list.")
    game.tap("panel.from-here")
    assert next_move(game) == ["Next: 3. Move disk 1 from B to C"]
    game.press("u")
    assert next_move(game) == ["Next: 2. Move disk 2 from A to B"]


def test_the_panel_is_help_even_once_it_is_closed():
    game = Driver("disks=2")
    game.moves("AB")
    assert not game.run.assisted
    game.tap("play.solution", "panel.close")
    assert game.reopened("disks=2").run.assisted
    game.win()
    assert game.text("win.record") == "Not ranked: played with help."


def test_59048_rows_make_nodes_only_for_those_in_view():
    game = Driver("disks=10&rules=adjacent", size=(1280, 800))
    game.tap("play.solution")
    assert not game.has("panel.tab.map")
    box = game.node("panel.moves").box
    game.drag((box.right - 4, box.y + 10), (box.right - 4, box.bottom))
    assert labels(game, "panel.move.")[-1] == "59048. Move disk 1 from B to C"
    assert len(game.nodes) < 50
    before = game.node("panel.move.59040").box.y
    game.mouse(pygame.MOUSEMOTION, box.centre)
    game.post(pygame.MOUSEWHEEL, y=0, precise_y=0.125)
    game.frame()
    assert game.node("panel.move.59040").box.y == before + 7


def test_the_call_stack_keeps_in_step_with_the_board():
    game = Driver("disks=3", size=(1280, 800))
    game.tap("play.solution", "panel.tab.recursion", "play.solve", "solve.step", "solve.step")
    assert labels(game, "panel.call.") == [
        "hanoi(3, A, C, B), running",
        "hanoi(2, A, B, C), running",
        "hanoi(1, A, C, B), done",
        "move disk 2: A → B, now",
        "hanoi(1, C, B, A)",
        "move disk 3: A → C",
        "hanoi(2, B, C, A)",
    ]


def test_off_the_list_the_recursion_shows_the_work_that_remains():
    game = Driver("start=BBA", size=(390, 844))
    game.tap("play.solution", "panel.tab.recursion")
    assert labels(game, "panel.call.") == ["move disk 3: A → C, now", "hanoi(2, B, C, A)"]
    game.tap("panel.tab.map")
    assert game.text("panel.map") == "A map of 27 positions. You are at BBA."


def test_printing_stops_at_1023_moves_and_points_to_the_command():
    game = Driver("disks=10")
    game.tap("play.solution", "panel.print")
    assert "1023" in game.host.printed[0]
    game.open("disks=7&rules=adjacent")
    game.frame()
    game.tap("play.solution", "panel.print")
    assert len(game.host.printed) == 1
    assert game.text("notice").endswith("hanoi solve --disks 7 --rules adjacent")


def test_a_detour_is_shown_and_can_be_played_on_from():
    game = Driver("disks=3")
    game.moves("AC AB CA AB AC BC CA", seconds=1)
    game.win()
    assert game.text("win.chart").endswith("See the first detour, at move 3")
    box = game.node("win.chart").box
    game.tap((box.right - 5, box.y + 20))
    assert game.text("review.title") == "Detour 2 of 2"
    game.tap("review.previous")
    assert game.position == "CBA"
    assert game.text("review.text") == (
        "Move 3: disk 1, C → A.\nBetter: disk 1, C → B.\nThis added 1 move.\n"
        "Disk 3 must reach C, so disks 1 and 2 must gather on B."
    )
    game.tap("review.play")
    assert (game.position, game.run.moves, game.run.assisted) == ("CBA", 2, True)
    game.win()
    assert not game.has("win.chart")
    assert game.profile.results.by_tower()[0][1].solved == 1


def test_a_restart_does_not_hide_the_panel_from_the_run_that_undo_brings_back():
    game = Driver("disks=3")
    game.moves("AC AB")
    game.tap("play.restart", "play.solution", "panel.close")
    assert (game.run.assisted, game.reopened("disks=3").run.assisted) == (True, True)
    game.press("u")
    assert (game.run.moves, game.run.assisted) == (2, True)
