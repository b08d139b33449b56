"""Finds a browser for the tests. As a script, it installs one if there is none."""

import os
import platform
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
ADVICE = "Install Chromium or Chrome, or set FOURWAYS_BROWSER to the path of one."


def find_browser():
    """FOURWAYS_BROWSER, or a Chromium or Chrome that is installed. None: playwright's own."""
    found = filter(None, map(shutil.which, (*NAMES, MAC_CHROME)))
    return os.environ.get("FOURWAYS_BROWSER") or next(found, None)


def has_browser():
    if find_browser():
        return True
    with sync_playwright() as playwright:
        return os.path.exists(playwright.chromium.executable_path)


def install():
    # Debian only: Ubuntu's package is a wrapper round a snap, which containers cannot run.
    if shutil.which("apt-get") and os.geteuid() == 0 and not _is_ubuntu():
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        packages = ["--no-install-recommends", "chromium", "fonts-noto-color-emoji"]
        subprocess.run(["apt-get", "update", "-qq"], env=quiet)
        subprocess.run(["apt-get", "install", "-qq", "-y", *packages], env=quiet)
    if not has_browser():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])


def _is_ubuntu():
    return platform.freedesktop_os_release().get("ID") == "ubuntu"


if __name__ == "__main__":
    if not has_browser():
        install()
    if not has_browser():
        print(f"No browser could be installed for the browser tests. {ADVICE}", file=sys.stderr)
        sys.exit(1 if os.environ.get("CI") else 0)
