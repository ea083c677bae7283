"""What a published page does for a player who is stuck, has finished, or has a small phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .conftest import run

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
WORDS = ["cat", "cats", "sat", "tat", "tats", "stat", "tact", "act"]
BOARD = f"[dictionary]\n{' '.join(WORDS)}\n[board]\ndate = 2027-01-04\nCAT/TSX/XXX\n"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def counts(player, kind):
    cells = [player.tile(row, column) for row in range(2) for column in range(3)]
    return ["".join(cell.locator(kind).all_text_contents()) for cell in cells]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_ranks_bring_the_counts_of_the_tiles_and_the_board_turns(publish, scheme):
    player = publish(BOARD, phone=True, clock="2027-01-04T12:00Z", color_scheme=scheme)
    player.see(".rank", "Beginner1 more word to the next rank")
    assert counts(player, "small") == [""] * 6
    player.type("tact")
    player.see(".rank", "Explorer")
    # TAT and TATS can start on either T.
    assert counts(player, ".starts") == ["2", "1", "2", "2", "2", ""]
    assert counts(player, ".uses") == [""] * 6

    corner = player.middle((0, 2))
    player.press("Turn the board")
    assert player.middle((0, 0)) == pytest.approx(corner, abs=1)
    player.swipe(player.path("cats"))
    player.hear("Found: cats")
    assert counts(player, ".uses") == ["2", "6", "5", "6", "3", ""]
    player.screenshot(f"counts-{scheme}")
    player.tile(0, 0).focus()
    player.page.keyboard.press("ArrowDown")
    expect(player.tile(0, 1)).to_be_focused()


def test_a_word_links_to_the_dictionary_of_its_language(publish):
    player = publish("language = de\n[dictionary]\nBär, Rabe\n[board]\nBÄ/RX", phone=True)
    player.type("bär")
    player.press("Bär")
    link = player.page.get_by_role("link", name="Bär im Wiktionary nachschlagen")
    expect(link).to_have_attribute("href", "https://de.wiktionary.org/w/index.php?search=B%C3%A4r")
    player.screenshot("look-up")


def test_a_strands_ends_on_its_closing_and_shares_its_order_under_a_name(publish):
    text = (EXAMPLES / "strands.boggle").read_text(encoding="utf-8")
    player = publish(f"closing = Happy <b>birthday</b>!\n{text}", phone=True, permissions=CLIPBOARD)
    for word in [found["word"] for found in player.boards[0]["bonus"][:3]]:
        player.type(word)
    player.press("Hint")
    expect(player.page.locator(".closing")).to_have_count(0)
    order = ["mittens", "blizzard", "cold season", "snowman", "icicle", "sleet", "frost"]
    for word in order:
        player.type(word.replace(" ", ""))
    player.see(".closing", "Happy <b>birthday</b>!")
    player.screenshot("closing")
    player.page.locator(".finish").get_by_role("button", name="Share").click()
    player.page.get_by_label("Name").fill("Zoë")
    player.press("Copy")
    player.see("dialog", "Copied")
    player.screenshot("result")
    _, name, signs, *_ = player.page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (name, signs.count("💡"), signs.replace("💡", "")) == ("Zoë", 1, "🔵🔵🟡🔵🔵🔵🔵")


def test_a_day_without_a_puzzle_says_so_and_the_result_links_to_its_own_day(publish):
    player = publish(f'title = Tom\'s "best"\n{BOARD}', phone=True, clock="2027-01-06T12:00Z")
    page = player.page
    player.see(".notice", "There is no puzzle for today.")
    expect(page.locator("[property='og:title']")).to_have_attribute("content", 'Tom\'s "best"')
    expect(page.locator("[name=description]")).to_have_attribute(
        "content", re.compile("^Make words")
    )

    html = Path(page.url.removeprefix("file://")).read_text(encoding="utf-8")
    address = f"http://localhost/{Path(page.url).name}"
    page.route(address, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(address)
    player.press("Share")
    player.see(".result", f"{address}#2027-01-04")


def test_a_long_title_leaves_room_for_the_buttons_and_the_day(publish):
    title = "title = The very long daily word puzzle of class 4B at the school on the hill\n"
    week = run("boggle-lsp", "generate", "--seed=1", "--count=3", "--from=2027-09-21")
    player = publish(title + week, phone=(320, 568), clock="2027-09-22T12:00Z")
    player.screenshot("long-title")
    box = player.page.get_by_role("button", name="Enter").bounding_box()
    assert box["y"] + box["height"] <= 568
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    menu = player.page.get_by_label("Puzzles")
    needed = menu.evaluate("menu => (menu.style.maxWidth = 'none', menu.offsetWidth)")
    assert menu.evaluate("menu => (menu.style.maxWidth = '', menu.offsetWidth)") == needed


def test_a_large_word_search_is_zoomed_moved_and_tapped(publish, generate):
    text = generate("--rules=word-search", "--size=24x24", "--contains=otter,heron")
    player = publish(text, phone=(320, 568))
    player.press("Zoom")
    assert player.tile(0, 0).bounding_box()["width"] >= 36
    first, *_, last = player.path("otter")
    player.tile(*first).tap()
    stage = player.page.locator(".stage")
    stage.scroll_into_view_if_needed()
    before = stage.evaluate("stage => stage.scrollLeft")
    y, step = stage.bounding_box()["y"] + 100, 20 if before > 200 else -20
    for at, kind in enumerate(["touchStart", *["touchMove"] * 5, "touchEnd"]):
        points = [] if kind == "touchEnd" else [{"x": 160 + at * step, "y": y}]
        player.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.page.wait_for_function(
        "([stage, before]) => stage.scrollLeft != before", arg=[stage.element_handle(), before]
    )
    player.tile(*last).click()
    player.hear("Found: otter")
    player.screenshot("zoomed")
