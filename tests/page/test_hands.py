"""What real players do: a second tab, a phone on its side, a slip of the finger, another language."""

import pytest
from playwright.sync_api import expect

from .paper import EASY
from .test_games import SEARCH, STRANDS
from .test_play import WINTER


def is_in_sight(player, selector):
    return player.page.locator(selector).evaluate_all(
        """all => all.length > 0 && all.map((one) => one.getBoundingClientRect()).every(
            (box) => box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)"""
    )


def test_two_tabs_keep_each_others_words(publish):
    player = publish(WINTER)
    other = player.page.context.new_page()
    other.goto(player.page.url)
    for tab, word in [(player.page, "winter"), (player.page, "snow"), (other, "ice")]:
        tab.keyboard.type(f"{word}\n")
        expect(other.locator(".words")).to_contain_text(word)
    player.see(".count", "3 of 4 words")
    player.page.reload()
    player.see(".count", "3 of 4 words")


@pytest.mark.parametrize(
    "head, rows, word, typed",
    [
        ("language = es\naccents = ignore except ñ", "GRSA/MBRR/POEA/RAVO", "paro", "paró"),
        ("fold = german", "K A E\nX E S", "kaese", "käse"),
        ("language = tr", "S I R\nX X A", "sıra", "sıra"),
        ("accents = ignore", "N A I\nX E V", "naive", "nai\u0308ve"),
        ("accents = ignore\nfold = hebrew", "ש ל\nמ ו", "שלום", "שָׁלוֹם"),
    ],
)
def test_typed_text_is_folded_as_the_engine_folds_it(publish, head, rows, word, typed):
    player = publish(f"{head}\n[dictionary]\n{word}\n[board]\n{rows}\nwords = {typed}\n")
    player.page.get_by_role("textbox").fill(typed)
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".finish.won")).to_be_visible()


@pytest.mark.parametrize("document", [WINTER, SEARCH, STRANDS], ids=["boggle", "search", "strands"])
def test_a_phone_held_sideways_has_the_whole_board(publish, document, request):
    player = publish(document, phone=(844, 390))
    for claim in player.boards[0]["claims"]:
        assert is_in_sight(player, ".board")
        player.swipe(claim["path"])
        player.hear(claim["word"])
        if claim is player.boards[0]["claims"][1]:
            player.screenshot(f"page-sideways-{request.node.callspec.id}")
    player.see(".finish", "You found them all!")


@pytest.mark.parametrize("phone", [(390, 664), (844, 390)])
def test_twenty_words_are_in_sight_with_their_board(publish, generate, phone):
    words = ",".join([word for word in EASY if 5 <= len(word) <= 8][::200][:20])
    player = publish(
        generate("--rules", "word-search", "--size", "15x15", "--contains", words), phone=phone
    )
    player.screenshot(f"page-twenty-{phone[0]}")
    assert player.page.locator(".word").count() == 20 and is_in_sight(player, ".board, .word")


def test_a_stray_tap_is_no_part_of_the_next_drag(publish):
    player = publish(WINTER, phone=True)
    player.tile(0, 1).tap()
    player.swipe(player.path("snow"))
    player.hear("Found: snow")


def test_a_line_may_end_anywhere_on_its_last_tile_and_is_read_as_it_is_dragged(publish):
    rows = "\n".join(word.ljust(15, "Z") for word in ["STOP", "POTS", "OWL"])
    player = publish(f"rules = word-search\n[board]\n{rows}\nwords = stop, pots, owl\n", phone=True)
    end = player.middle((2, 2))
    player.touch("touchStart", (2, 0))
    off_centre = {"x": end["x"] - 9, "y": end["y"] + 9}
    player.screen.send(
        "Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [off_centre]}
    )
    player.touch("touchEnd")
    player.hear("Found: owl")
    for path, verdict in [
        ([(0, 0), (0, 3)], "Found: stop"),
        ([(1, 0), (1, 3)], "Found: pots"),
        ([(1, 3), (1, 0)], "Already found: stop"),
    ]:
        player.swipe(path)
        player.hear(verdict)


def test_typing_goes_to_the_puzzle_after_next_puzzle_and_after_the_menu(publish):
    player = publish(WINTER + "[board Thursday]\nT O\nP S\nwords = tops\n")
    for word in ["winter", "snow", "sled", "ice"]:
        player.type(word)
    player.press("Next puzzle")
    player.type("cats")
    player.hear("Found: cats")
    player.page.get_by_role("combobox").focus()
    player.page.get_by_role("combobox").select_option("Thursday")
    player.type("tops")
    player.hear("Found: tops")
    expect(player.page.get_by_role("textbox")).to_have_attribute("autocorrect", "off")


def test_each_strands_hint_shows_something_new(publish):
    player = publish(STRANDS, phone=True)
    shown = []
    for number, word in enumerate(player.boards[0]["bonus"][-9:], 1):
        player.swipe(word["path"])
        player.see(".earned", ["●●●", "●○○", "●●○"][number % 3])
        if number % 3 == 0:
            player.press("Hint")
            shown.append(
                [player.page.locator(part).count() for part in (".tile.marked", "g.hinted")]
            )
    assert [[bool(count) for count in counts] for counts in shown] == [[1, 0], [0, 1], [1, 1]]
    player.swipe(player.boards[0]["claims"][-1]["path"])
    player.screenshot("page-strands-hints")
    colours = "['--hint', '--extra', '--gold'].map((name) => getComputedStyle(document.body).getPropertyValue(name))"
    assert len(set(player.page.evaluate(colours))) == 3


def test_hebrew_turns_the_page_round_and_keeps_its_final_letters(publish):
    head = "language = he\nfold = hebrew\ntitle = מילים\n[dictionary]\nשלום, לו\n"
    player = publish(head + "[board]\nש ל\nמ ו\n", phone=True)
    player.swipe(player.path("שלום"), lift=False)
    expect(player.page.get_by_role("textbox")).to_have_value("שלום")
    player.touch("touchEnd")
    player.hear("Found: שלום +1")
    player.screenshot("page-hebrew")
    verdict, word, title = (
        player.page.locator(part).bounding_box() for part in (".status span", ".status bdi", "h1")
    )
    assert word["x"] - verdict["x"] > verdict["x"] + verdict["width"] - word["x"] - word["width"]
    assert title["x"] > 180


def test_the_page_and_its_sheet_speak_the_files_language(publish):
    player = publish("language = es\n[dictionary]\nsol, los\n[board]\nS O\nL X\n", phone=True)
    player.type("sol")
    player.hear("Encontrada: sol")
    player.see(".count", "1 de 2 palabras")
    player.screenshot("page-spanish")
    [sheet] = player.printed("A4", "spanish")
    assert "Nombre" in sheet and "Encuentra 2 palabras. Forma palabras" in sheet


def test_an_old_browser_is_told_so_and_gets_the_sheet(publish):
    player = publish(WINTER)
    player.page.add_init_script("CSS.supports = () => false")
    player.page.reload()
    player.see(".screen", "Safari 16")
    expect(player.page.locator(".sheet").first).to_be_visible()
