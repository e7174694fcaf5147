"""Drives `ambient demo` through real Chromium."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as NoPressError
from playwright.sync_api import expect, sync_playwright

AMBIENT = Path(sys.executable).with_name("ambient")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
expect.set_options(timeout=60_000)


@contextmanager
def running_demo(*options, environment=None):
    command, environment = [AMBIENT, "demo", *options], os.environ | (environment or {})
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield next(
                found[0] for line in process.stdout if (found := re.search(r"http://\S+", line))
            )
        finally:
            process.send_signal(signal.SIGINT)


@contextmanager
def chromium():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    assert path, "these tests need Chromium on the PATH, or its path in CHROMIUM"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


def _is_a_press(request):
    return request.url.endswith("/api/event") and '"Press"' in request.post_data


class Demo:
    def __init__(self, browser, url, height=640, **options):
        self.context = browser.new_context(viewport={"width": 1360, "height": height}, **options)
        self.page, self.url, self.faults = self.context.new_page(), url, []
        self.context.on(
            "request",
            lambda r: r.url.startswith((url, "data:", "blob:")) or self.faults.append(r.url),
        )
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.goto(url)
        self.screen, self.alexa = self.page.locator("#screen"), self.page.locator("#alexa")
        expect(self.alexa).not_to_be_empty()

    def choose(self, **settings):
        for name, value in settings.items():
            with self.page.expect_response(f"**/api/{name}"):
                self.page.select_option(f"#{name}", value)

    def sees(self, text):
        expect(self.screen).to_contain_text(text)
        expect(self.screen).to_have_attribute("aria-busy", "false")

    def tap(self, label):
        """The renderer drops a press in a new document's first frames, sooner than any hand."""
        self.page.wait_for_timeout(300)
        for _ in range(5):
            with suppress(NoPressError):
                with self.page.expect_request(_is_a_press, timeout=3000):
                    self.screen.get_by_text(label, exact=True).first.click(delay=50)
                return
        raise AssertionError(f"{label} cannot be pressed")

    def fill(self, question, words):
        self.sees(question)
        self.screen.locator("input").press_sequentially(words)
        self.tap("Next")

    def pick(self, question, label):
        self.sees(question)
        self.tap(label)

    def say(self, words, reply):
        self.page.fill("#words", words)
        with self.page.expect_response("**/api/say"):
            self.page.press("#words", "Enter")
        expect(self.alexa).to_contain_text(reply)

    def hears(self, words):
        expect(self.page.locator("#call")).to_contain_text(words)
