from contextlib import closing

import pygame
import pytest

from game.host.locked import LockedHost


@pytest.fixture
def host(monkeypatch):
    # The host's hints must not reach other tests.
    monkeypatch.setattr("game.host.locked._HINTS", {})
    with closing(LockedHost()) as host:
        host.time = 0
        host.now = lambda: host.time
        host.events()
        yield host
        pygame.event.set_allowed(None)
        pygame.mouse.set_visible(True)


def pointer_after(host, kind, **details):
    pygame.event.post(pygame.Event(kind, details))
    host.events()
    return pygame.mouse.get_visible()


def test_only_a_real_mouse_shows_the_pointer(host):
    assert not pointer_after(host, pygame.MOUSEMOTION, rel=(0, 0), touch=False)
    assert not pointer_after(host, pygame.MOUSEMOTION, rel=(5, 0), touch=True)
    assert pointer_after(host, pygame.MOUSEMOTION, rel=(5, 0), touch=False)
    assert not pointer_after(host, pygame.FINGERDOWN)
    assert pointer_after(host, pygame.MOUSEMOTION, rel=(5, 0), touch=False)
    host.time += 11
    assert not pointer_after(host, pygame.KEYUP)


def test_the_screen_is_filled_again(host):
    host.window.set_windowed()
    host.window.size = (400, 400)
    host.time += 2
    host.events()
    host.set_fullscreen(False)
    assert host.display().surface.size == pygame.display.get_desktop_sizes()[0]
    assert not pygame.display.get_allow_screensaver()


def test_a_size_that_the_window_manager_insists_on_is_accepted(host):
    sizes = []
    for _ in range(3):
        host.window.set_windowed()
        host.window.size = (400, 400)
        host.time += 2
        host.events()
        sizes.append(host.window.size)
    assert sizes == [pygame.display.get_desktop_sizes()[0], (400, 400), (400, 400)]


def test_nothing_comes_in_or_goes_out(host, tmp_path, monkeypatch):
    for folder in ("pictures", "downloads"):
        monkeypatch.setattr(f"platformdirs.user_{folder}_path", lambda: tmp_path)
    monkeypatch.setattr("webbrowser.open", lambda _: False)
    pygame.event.post(pygame.Event(pygame.DROPFILE, file="moves.txt"))
    host.copy("text")
    host.save_picture(pygame.Surface((1, 1)), "picture")
    host.print_page("<p>")
    assert host.events() == []
    assert list(tmp_path.iterdir()) == []
