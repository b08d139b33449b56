"""A real browser. Import both fixtures: `from support.browser import browser, page`."""

import os

import pytest
from playwright.sync_api import Error, sync_playwright

from support.find_browser import ADVICE, find_browser


# Not for the session: only one playwright can run at a time, and its event loop would stay in the
# way of later tests that start their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(executable_path=find_browser())
        except Error as error:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"No browser would start. {ADVICE}\n{error}")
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
