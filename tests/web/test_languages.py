import shutil

import pytest

from tests.web.browser import Visitor
from tests.web.sites import Host

pytestmark = pytest.mark.slow


def catalogues(visitor):
    return {each.partition("words-")[2][:2] for each in visitor.requests if "words-" in each}


def test_only_the_language_in_use_is_fetched_and_one_that_cannot_be_changes_nothing(visit):
    phone = visit(service_workers="block").open()
    assert catalogues(phone) == set()
    phone.click("menu.options", "options.language.de")
    phone.sees("options.title", "Optionen")
    assert catalogues(phone) == {"de"}

    phone.blocked = lambda address: "words-" in address
    phone.click("options.language.uk")
    phone.sees("notice", "Verbindung")
    phone.reload().sees("options.title", "Optionen")
    assert [each for each in phone.problems if "ERR_FAILED" not in each] == []
    phone.problems.clear()


def test_it_starts_offline_in_its_language_even_after_a_new_catalogue(browser, site, tmp_path):
    host = Host(shutil.copytree(site, tmp_path / "web"))
    phone = Visitor(browser, host.url, locale="uk-UA").open("?disks=3")
    phone.sees("play.moves", "Ходи")
    phone.kept()
    assert catalogues(phone) == {"uk"}
    as_if_older = """async () => {
        const cache = await caches.open("hanoi-languages");
        const [kept] = await cache.keys();
        await cache.put(`${kept.url}older`, await cache.match(kept));
        await cache.delete(kept);
    }"""
    host.stop()
    phone.blocked = lambda address: True
    phone.open("?disks=3").sees("play.moves", "Ходи")
    phone.page.evaluate(as_if_older)
    phone.open("?disks=3").sees("play.moves", "Ходи")
    phone.context.close()
