import os
import urllib.request

import pytest
from filelock import FileLock

from tests.needs import missing
from tests.web.browser import CDN, PHONE, Visitor, chromium
from tests.web.sites import Host, build
from tools.errors import BuildError
from tools.web.runtime import own_runtime


@pytest.fixture(scope="session")
def runtime():
    try:
        return own_runtime()
    except BuildError as error:
        return missing(f"the runtime cannot be built: {error}")


def build_once(tmp_path_factory, flag):
    """Each worker of one run has its own folder, beside those of the others."""
    base = tmp_path_factory.getbasetemp()
    out = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / flag.strip("-")
    with FileLock(f"{out}.lock"):
        return out / "web" if (out / "web").exists() else build(out, flag)


@pytest.fixture(scope="session")
def site(tmp_path_factory, runtime):
    return build_once(tmp_path_factory, "--self-hosted")


@pytest.fixture(scope="session")
def hosted_site(tmp_path_factory):
    return build_once(tmp_path_factory, "--hosted")


@pytest.fixture(scope="session")
def hosted_runtime():
    if folder := os.environ.get("HANOI_WEB_RUNTIME"):
        return folder
    try:
        urllib.request.urlopen(f"{CDN}0.9.3/pythons.js", timeout=10).close()
    except OSError:
        missing("pygbag's runtime is out of reach: go online, or set HANOI_WEB_RUNTIME")
    return CDN


@pytest.fixture(scope="session")
def browser():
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
