import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.serving import PATIENCE

OFFLINE = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
OFFLINE += ["--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def visitor(browser):
    """Makes a page in a browser of its own. A script's fault, or a request to anywhere else, fails the test."""
    pages, faults = [], []

    def new_page(width=1100, height=800, **options):
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda fault: faults.append(str(fault)))
        page.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "data:")) or faults.append(sent.url))
        pages.append(page)
        return page

    yield new_page
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def page(visitor):
    return visitor()
