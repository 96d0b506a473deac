import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.browser import Visitor
from tests.web.sites import Host, build

pytestmark = pytest.mark.slow

TABLET = {"viewport": {"width": 1024, "height": 640}, "has_touch": True, "locale": "en-GB"}
TWENTY_MILLIMETRES = (1024**2 + 640**2) ** 0.5 / 254 * 20  # if the screen is ten inches


def test_the_flag_makes_a_tablet_an_exhibit_and_the_build_holds_no_pin(browser, runtime, tmp_path):
    settings = tmp_path / "kiosk.toml"
    Image.new("RGB", (400, 100), "orange").save(tmp_path / "our logo.jpg")
    lines = 'title = "</script>Żółć"', 'pin = "73915528"', 'logo = "our logo.jpg"'
    settings.write_text("\n".join(lines), encoding="utf-8")
    site = build(tmp_path, "--kiosk-config", settings, "--url", "https://example.org/hanoi/")
    for secret in (b"73915528", bytes(tmp_path)):
        assert not any(secret in path.read_bytes() for path in site.glob("*.*"))
    host = Host(site)
    tablet = Visitor(browser, host.url, TABLET)
    tablet.page.add_init_script(
        """window.asked = [];
        navigator.wakeLock.request = async (kind) => { asked.push(kind); throw new Error(); };
        Element.prototype.requestFullscreen = async () => asked.push("full");"""
    )
    tablet.open("?kiosk=1&disks=9").sees("kiosk.title", "</script>Żółć")
    expect(tablet.node("kiosk.logo")).to_be_attached()
    assert tablet.page.evaluate("asked") == ["screen"]
    assert tablet.node("kiosk.sound").bounding_box()["height"] >= TWENTY_MILLIMETRES - 0.5

    tablet.tap("kiosk.start", "peg.A", "peg.C", "play.menu", "towers.take-home")
    assert tablet.page.evaluate("asked")[1:3] == ["screen", "full"]
    expect(tablet.node("kiosk.qr")).to_be_attached()
    expect(tablet.page).to_have_url(f"{host.url}?kiosk=1")
    for _ in range(3):
        tablet.page.evaluate("history.back()")
        tablet.page.wait_for_timeout(300)
    expect(tablet.node("kiosk.qr")).to_be_attached()
    expect(tablet.page).to_have_url(f"{host.url}?kiosk=1")
    tablet.reload().sees("kiosk.start", "Dotknij")
    tablet.open("?kiosk=1&totals=1&lang=en").sees("staff.visits", "Visits today: 1")
    tablet.open("?kiosk=1&lang=de").reload().tap("kiosk.start")
    tablet.sees("play.moves", "Züge")
    names = json.loads(tablet.page.evaluate("JSON.stringify(Object.keys(localStorage))"))
    assert {name.rpartition("/")[0] for name in names} == {"tower-of-hanoi/kiosk"}
    tablet.open().sees("menu.play")
    tablet.context.close()
    host.stop()
    assert tablet.problems == []
