import os
import shutil
from collections.abc import Iterator

import pytest
from bioblend.galaxy import GalaxyInstance
from histories import History
from playwright.sync_api import expect, sync_playwright
from web_page import WebPage

PATIENCE_MS = 120_000
# No name resolves, so the page's outside fonts and links cannot slow a test or leave the machine.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="session")
def galaxy() -> GalaxyInstance:
    """The server started by `dev.with_galaxy` or `make serve`."""
    return GalaxyInstance(os.environ["GALAXY_URL"], os.environ["GALAXY_API_KEY"])


@pytest.fixture
def history(galaxy: GalaxyInstance, request: pytest.FixtureRequest) -> History:
    return History(galaxy, galaxy.histories.create_history(request.node.name)["id"])


@pytest.fixture
def web_page(history: History) -> Iterator[WebPage]:
    """Chromium, with the test's history open. Without it a test is skipped, except in CI."""
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("install chromium, or set CHROMIUM")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[LOOPBACK_ONLY])
        page = browser.new_page(base_url=history.galaxy.base_url, viewport={"width": 1400, "height": 900})
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"/history/set_as_current?id={history.id}")
        yield WebPage(page)
        WebPage(page).photograph("last")
