import pytest
from playwright.sync_api import expect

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
def test_an_odd_link_stays_text(visit, link, node, text):
    phone = visit().open(link)
    phone.sees(node, text)
    assert [each for each in phone.requests if "evil" in each.partition("?")[0]] == []


def test_the_site_works_under_the_name_localhost(visit):
    phone = visit()
    phone.url = phone.url.replace("127.0.0.1", "localhost")
    phone.open().sees("menu.play")


@pytest.mark.parametrize("part", ["pythons.js", "python.bin", "script.bin", "/hanoi-"])
@pytest.mark.parametrize("answer", [None, {"body": "<h1>Log in to our Wi-Fi</h1>"}])
def test_a_failed_download_says_so_in_the_visitors_language_and_a_retry_works(visit, part, answer):
    phone = visit(locale="pl-PL")
    phone.page.route(
        lambda address: part in address,
        lambda route: route.fulfill(**answer) if answer else route.abort(),
    )
    phone.page.goto(phone.url + "?disks=5")
    expect(phone.page.get_by_role("heading")).to_have_text("Wieże Hanoi")
    expect(phone.page.locator("img")).to_be_visible()
    expect(phone.page.get_by_text("Nie udało się wczytać")).to_be_visible()
    phone.page.unroute_all()
    phone.page.get_by_role("button", name="Spróbuj ponownie").tap()
    phone.started().sees("play.minimum", "31")
    phone.problems.clear()  # The failed download is reported there.


def test_the_link_stays_in_the_address_and_a_retry_waits_for_the_network(visit):
    phone = visit()
    phone.blocked = lambda address: address.endswith(".bin")
    phone.page.goto(phone.url + "?disks=5")
    retry = phone.page.get_by_role("button", name="Try again")
    expect(retry).to_be_visible()
    phone.blocked = lambda address: True
    with phone.page.expect_event("requestfailed"):
        retry.tap()
    phone.frames()
    assert (phone.page.url, retry.is_visible()) == (phone.url + "?disks=5", True)
    phone.problems.clear()


@pytest.mark.parametrize("lack", ["DecompressionStream", "WebAssembly", "WebAssembly.Module"])
def test_a_browser_that_is_too_old_is_told_so_before_the_large_downloads(visit, lack):
    phone = visit(locale="de-AT")
    phone.page.add_init_script(f"delete window.{lack}")
    phone.page.goto(phone.url)
    expect(phone.page.get_by_role("status")).to_contain_text("Dieser Browser ist zu alt")
    expect(phone.page.get_by_role("status")).to_contain_text("iOS 16.4")
    assert [each for each in phone.requests if each.endswith(".bin")] == []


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


def test_the_loading_page_follows_the_light_theme(visit):
    def ground():
        phone.blocked = lambda address: address.endswith("pythons.js")
        phone.page.reload()
        expect(phone.page.locator("#retry")).to_be_visible()
        return phone.page.evaluate("getComputedStyle(document.body).backgroundColor")

    phone = visit(service_workers="block").open()
    phone.click("menu.options", "options.light")
    assert ground() == "rgb(233, 238, 241)"
    phone.page.evaluate("localStorage.clear()")
    assert ground() == "rgb(13, 21, 38)"
    phone.problems.clear()
