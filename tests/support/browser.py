"""A real browser. Import both fixtures: `from support.browser import browser, page`."""

import os
import shutil

import pytest
from playwright.sync_api import Error, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def find_browser():
    """FOURWAYS_BROWSER, or a Chromium or Chrome that is installed. None: playwright's own."""
    found = filter(None, map(shutil.which, (*NAMES, MAC_CHROME)))
    return os.environ.get("FOURWAYS_BROWSER") or next(found, None)


# Not for the session: only one playwright can run at a time, and its event loop would stay in the
# way of later tests that start their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(executable_path=find_browser())
        except Error as error:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(
                "No browser would start. Install Chromium or Chrome, set FOURWAYS_BROWSER to one, "
                f"or run `playwright install chromium`.\n{error}"
            )
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    """A page whose console errors and uncaught exceptions fail the test.

    They gather in `page.errors`, which a test that expects some can check and clear.
    """
    with browser.new_context() as context:
        opened = context.new_page()
        errors = opened.errors = []
        opened.on("console", lambda said: said.type == "error" and errors.append(said.text))
        opened.on("pageerror", lambda error: errors.append(str(error)))
        yield opened
    assert errors == []
