"""Opens published pages in a real Chromium. It needs chromium, poppler and boggle-lsp on PATH."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

# Only keeps a failing test from hanging; it measures nothing.
expect.set_options(timeout=30_000)


def run(*command, text=None):
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


class Player:
    """Uses only what a person has: the screen, a finger, the mouse and the keys."""

    def __init__(self, page, document, folder):
        self.page = page
        self.folder = folder
        solved = run("boggle-lsp", "solve", "--format", "json", "-", text=document)
        self.boards = json.loads(solved)["boards"]
        self.screen = page.context.new_cdp_session(page)

    def path(self, word, board=0):
        words = self.boards[board]["words"] + self.boards[board].get("bonus", [])
        return next(found["path"] for found in words if found["word"] == word)

    def tile(self, row, column):
        return self.page.locator(f'[aria-label$="row {row + 1}, column {column + 1}"]')

    def middle(self, place):
        box = self.tile(*place).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, *places):
        points = [self.middle(place) for place in places]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, path, lift=True):
        self.touch("touchStart", path[0])
        for place in path[1:]:
            self.touch("touchMove", place)
        if lift:
            self.touch("touchEnd")

    def type(self, word):
        self.page.keyboard.type(word)
        self.page.keyboard.press("Enter")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def see(self, selector, text):
        expect(self.page.locator(selector).first).to_contain_text(text)

    def hear(self, text):
        expect(self.page.get_by_role("status")).to_contain_text(text)

    def printed(self, paper, name):
        """The text of each printed page. Without `paper`, the page chooses its own."""
        pdf = self.pdf = (
            Path(os.environ.get("BOGGLE_SCREENSHOTS") or self.folder) / f"{name}-{paper}.pdf"
        )
        self.page.pdf(path=pdf, format=paper, prefer_css_page_size=paper is None)
        return run("pdftotext", "-layout", pdf, "-").split("\f")[:-1]

    def travel(self, zone):
        self.screen.send("Emulation.setTimezoneOverride", {"timezoneId": zone})

    def publish_again(self, document):
        file = self.page.url.removeprefix("file://").split("#")[0]
        run("boggle-lsp", "publish", "-", "-o", file, text=document)
        self.page.reload()

    def screenshot(self, name):
        if folder := os.environ.get("BOGGLE_SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/{name}.png", animations="disabled")


@pytest.fixture(scope="package")
def browser():
    flags = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@pytest.fixture
def generate():
    return lambda *flags: run("boggle-lsp", "generate", "--seed", "1", *flags)


@pytest.fixture
def publish(browser, tmp_path):
    problems = []

    def open_page(document, *flags, phone=False, clock=None, zone=None, **options):
        file = tmp_path / f"page-{len(browser.contexts)}.html"
        run("boggle-lsp", "publish", "-", "-o", file, *flags, text=document)
        width, height = {True: (360, 640), False: (1000, 680)}.get(phone, phone)
        size, phone = {"width": width, "height": height}, bool(phone)
        context = browser.new_context(viewport=size, has_touch=phone, is_mobile=phone, **options)
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.on("console", problems.append)
        page.on("request", lambda sent: file.name in sent.url or problems.append(sent.url))
        player = Player(page, document, tmp_path)
        if clock:
            page.clock.install(time=clock)
        if zone:
            player.travel(zone)
        page.goto(file.as_uri())
        return player

    yield open_page
    for context in browser.contexts:
        context.close()
    assert problems == []
