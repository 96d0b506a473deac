import os
import urllib.request

import pytest

from tests.needs import missing
from tests.web.browser import CDN, PHONE, Host, Visitor, build, chromium


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("built"))


@pytest.fixture(scope="session")
def runtime():
    if folder := os.environ.get("HANOI_WEB_RUNTIME"):
        return folder
    try:
        urllib.request.urlopen(f"{CDN}0.9.3/pythons.js", timeout=10).close()
    except OSError:
        missing("pygbag's runtime is out of reach: go online, or set HANOI_WEB_RUNTIME")
    return CDN


@pytest.fixture(scope="session")
def own_site(tmp_path_factory, runtime):
    return build(tmp_path_factory.mktemp("self-hosted"), "--self-hosted", "--runtime", runtime)


@pytest.fixture(scope="session")
def browser(runtime):
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def visit(browser, host):
    """Makes visitors. Any console error that a test leaves in `problems` fails it."""
    visitors = []

    def visit(device=PHONE, **settings):
        visitors.append(Visitor(browser, host.url, device, **settings))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []
