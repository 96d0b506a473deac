import shutil

import pytest
from playwright.sync_api import expect

from tests.web.browser import CDN, Host, Visitor, build

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("link", "node", "text"),
    [
        ("?from=happy&x=%&q=%22\\&disks=2&-i&PYGPI=/evil/&evil.py#evil.py", "play.minimum", "3"),
        ("?disks=<img src=evil onerror=alert(1)>#debug", "notice", "“<img src=evil"),
        ("?pad=" + "a" * 17_000, "notice", "16 kB"),
    ],
    ids=["derails the loader", "markup", "too long"],
)
def test_the_loader_never_sees_a_link(visit, link, node, text):
    phone = visit().open(link)
    phone.sees(node, text)
    assert (
        phone.page.evaluate("[...Module.PyConfig.orig_argv, ...Module.PyConfig.argv].join('')")
        == ""
    )
    assert [each for each in phone.requests if "evil" in each.partition("?")[0]] == []


def test_the_site_works_under_the_name_localhost(visit):
    phone = visit()
    phone.url = phone.url.replace("127.0.0.1", "localhost")
    phone.open().sees("menu.play")


@pytest.mark.parametrize("part", ["pythons.js", "main.js", ".whl", "/hanoi-"])
def test_a_failed_download_says_so_in_the_visitors_language(visit, part):
    phone = visit(locale="pl-PL")
    phone.blocked = lambda address: part in address
    phone.page.goto(phone.url + "?disks=5")
    expect(phone.page.get_by_role("heading")).to_have_text("Wieże Hanoi")
    expect(phone.page.locator("img")).to_be_visible()
    retry = phone.page.get_by_role("button", name="Spróbuj ponownie")
    expect(phone.page.get_by_text("Nie udało się wczytać")).to_be_visible(timeout=60_000)
    if part == "pythons.js":
        phone.blocked = lambda address: False
        retry.tap()
        phone.started().sees("play.minimum", "31")
    phone.page.close()
    phone.problems.clear()  # the failed download is reported there


def test_a_fault_in_the_game_offers_a_retry(visit):
    phone = visit().open()
    # An event that the game cannot make sense of.
    phone.page.evaluate("""() => {
        const write = JSON.stringify;
        JSON.stringify = (value) => (Array.isArray(value) ? "[{}]" : write(value));
    }""")
    phone.tap("menu.play")
    expect(phone.page.get_by_text("stopped because of an error")).to_be_visible()
    expect(phone.page.get_by_role("button", name="Try again")).to_be_visible()
    phone.page.close()
    phone.problems.clear()


def test_it_installs_takes_a_new_release_and_then_starts_with_no_network(browser, site, tmp_path):
    host = Host(shutil.copytree(site, tmp_path / "web"))
    phone = Visitor(browser, host.url).open()
    offline = phone.page.locator("html[data-offline=ready]")
    offline.wait_for(state="attached")
    manifest = phone.cdp.send("Page.getAppManifest")
    assert (manifest["errors"], "standalone" in manifest["data"]) == ([], True)
    before = phone.page.evaluate("caches.keys()")

    build(tmp_path, "--url", "https://example.org/second-release/")
    phone.reload()
    for _ in range(200):
        if len(set(phone.page.evaluate("caches.keys()")) & set(before)) == 1:  # the runtime's
            break
        phone.page.wait_for_timeout(100)

    host.stop()
    phone.blocked = lambda address: True
    phone.open("?disks=6").sees("play.minimum", "63")
    assert "second-release" in phone.page.content()
    assert any(address.startswith(CDN) for address in phone.requests)
    phone.context.close()
    assert [
        each for each in phone.problems if "ERR_" not in each and "fetching the script" not in each
    ] == []


def test_a_retry_gets_past_a_spoilt_copy_of_the_runtime(visit):
    phone = visit().open()
    phone.page.locator("html[data-offline=ready]").wait_for(state="attached")
    spoil = """async (cdn) => (await caches.open(`hanoi-runtime ${cdn}`))
        .put(`${cdn}pythons.js`, new Response("", { status: 404 }))"""
    phone.page.evaluate(spoil, f"{CDN}0.9.3/")
    phone.page.reload()
    phone.page.get_by_role("button", name="Try again").tap()
    phone.started().sees("menu.play")
    phone.problems.clear()


def test_the_loading_page_follows_the_light_theme(visit):
    def ground():
        phone.blocked = lambda address: address.startswith(CDN)
        phone.page.reload()
        expect(phone.page.locator("#retry")).to_be_visible()
        return phone.page.evaluate("getComputedStyle(document.body).backgroundColor")

    phone = visit(service_workers="block").open()
    phone.click("menu.options", "options.light")
    assert ground() == "rgb(233, 238, 241)"
    phone.page.evaluate("localStorage.clear()")
    assert ground() == "rgb(13, 21, 38)"
    phone.problems.clear()
