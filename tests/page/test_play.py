"""Playing a published page."""

from playwright.sync_api import expect

WINTER = """title = Winter words
rules = boggle
[dictionary]
include = english
[board Monday]
S N T E
O W I R
E L C A
D S E P
words = winter, snow, sled, ice
[board Tuesday]
C A
T S
words = cats
"""


def test_by_touch_to_the_end_with_a_reload_halfway(publish):
    player = publish(WINTER, phone=True)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    for word in ["winter", "snow"]:
        player.swipe(player.path(word))
        player.hear(f"Found: {word}")
    player.page.reload()
    player.see(".count", "2 of 4 words")
    player.see(".words", "4 letters 1 left")
    expect(player.page.locator(".letters .spent")).to_have_count(0)

    player.swipe([(3, 1), (2, 1), (1, 0), (2, 1), (2, 0)], lift=False)
    expect(player.page.get_by_role("textbox")).to_have_value("SLE")
    player.screenshot("page-phone")
    player.touch("touchMove", (3, 0))
    player.touch("touchEnd")
    player.hear("Found: sled")
    for place in player.path("ice"):
        player.tile(*place).tap()
    player.press("Enter")
    player.see(".finish", "You found them all!")
    player.screenshot("page-phone-finish")

    player.press("Next puzzle")
    player.see(".count", "0 of 1 word")
    player.page.get_by_role("combobox").select_option("Monday ✓")
    player.see(".count", "4 of 4 words")


def test_by_keyboard_to_the_end_with_a_reload_halfway(publish):
    player = publish(WINTER, color_scheme="dark")
    for word, verdict in [
        ("winter", "Found: winter"),
        ("winter", "Already found"),
        ("wire", "Bonus word: wire"),
        ("no", "3 letters or more"),
        ("ntw", "Not a word"),
        ("zoo", "Not on the board"),
        ("snow", "Found: snow"),
    ]:
        player.type(word)
        player.hear(verdict)
    player.page.reload()
    player.see(".count", "2 of 4 words 1 bonus")
    keys = "Tab Tab Tab ArrowDown ArrowRight ArrowRight Space ArrowDown Space ArrowRight Space"
    for key in [*keys.split(), "Backspace", "ArrowLeft", "ArrowDown", "Space"]:
        player.page.keyboard.press(key)
    player.screenshot("page-dark")
    player.page.keyboard.press("Enter")
    player.hear("Found: ice")
    player.type("sled")
    expect(player.page.get_by_role("region", name="Result")).to_be_focused()


def test_by_mouse_with_hints_and_giving_up(publish):
    player = publish(WINTER)
    for word in ["snow", "owls", "winter"]:
        first, *rest = [player.middle(place) for place in player.path(word)]
        player.page.mouse.move(**first)
        player.page.mouse.down()
        for point in rest:
            player.page.mouse.move(**point, steps=4)
        player.screenshot("page")
        player.page.mouse.up()
        player.hear(word)
    player.press("Hint")
    player.press("Hint")
    player.hear("3 letters, starting with IC")
    player.press("Give up")
    player.press("Show the words")
    player.page.reload()
    player.see(".finish", "You missed 2 words")
    player.see(".word.missed", "ice")
    player.press("Start again")
    player.press("Forget them")
    player.see(".count", "0 of 4 words")


def test_holes_long_tiles_wildcards_wrap_and_reuse(publish):
    words = "[dictionary]\nthen, than, quit, noon, nun\n[board]\nwrap = yes\nreuse = yes\n"
    player = publish(words + "Th ? N .\nI . . T\nQu . . U\n", phone=True)
    for word in ["than", "then"]:
        player.swipe([(0, 0), (0, 1), (0, 2)])
        player.hear(f"Found: {word}")
    player.swipe([(2, 0), (1, 0)])
    player.hear("Go on from the opposite edge")
    player.tile(1, 3).tap()
    player.screenshot("page-wrap")
    player.press("Enter")
    player.hear("Found: quit")
    player.swipe([(0, 2), (0, 1), (0, 2)])
    player.see(".finish", "You found them all!")


def test_typed_letters_are_folded_as_the_file_says(publish):
    head = "language = es\naccents = ignore except ñ\n"
    player = publish(head + "[dictionary]\nañó, ano\n[board]\nA Ñ\nO S\n")
    player.type("ano")
    player.hear("No está en el tablero")
    player.page.get_by_role("textbox").press_sequentially("AÑO")
    player.page.keyboard.press("Enter")
    player.hear("Encontrada: añó")


def test_the_setters_text_stays_text(publish):
    text = "</script><!--<img src=x>\"' &amp; ${1}"
    player = publish(f"title = a{text}\ninstructions = b{text}\n[board c{text}]\nC A\nT S\n")
    assert player.page.title() == f"a{text}"
    for selector, start in [("h1", "a"), (".how-to", "b"), ("header p", "c")]:
        player.see(selector, start + text)
    expect(player.page.locator("img")).to_have_count(0)


def test_a_tile_fades_only_when_all_its_words_are_found_and_never_for_claimed_words(publish):
    document = "[dictionary]\ncat, dog\n[board]\nC A T\nX X X\nD O G\n"
    for claims, faded in [("", 3), ("words = cat, dog\n", 0)]:
        player = publish(document + claims)
        player.see(".count", "0 of 2 words")
        expect(player.page.locator(".letters .spent")).to_have_count(0)
        player.type("cat")
        player.see(".count", "1 of 2 words")
        expect(player.page.locator(".letters .spent")).to_have_count(faded)


def test_progress_outlives_a_change_of_the_word_list(publish):
    player = publish("[dictionary]\ncat, cats\n[board]\nC A\nT S\n")
    player.see(".count", "0 of 2 words")
    # As the last release kept it, for these tiles and other answers.
    saved = '{"found":["CAT","SAT"],"hints":[],"gaveUp":false}'
    player.page.evaluate("saved => localStorage.setItem('boggle-lsp CATS 12345', saved)", saved)
    player.page.reload()
    player.see(".count", "1 of 2 words")


def test_a_player_scores_the_path_that_they_traced(publish):
    player = publish(
        "rules = ruzzle\n[dictionary]\ntea, teas, at\n[board]\nT E A\nE:TL A:DW S\n", phone=True
    )
    player.swipe([(0, 0), (0, 1), (0, 2)])
    player.hear("Found: tea +3")
    player.swipe(player.path("teas"))
    player.hear("Found: teas +12")
    player.page.reload()
    player.see(".count", "15 points")
    player.screenshot("page-values")
    expect(player.tile(1, 0)).to_have_attribute("aria-label", "E 1 TL, row 2, column 1")
    [sheet] = player.printed("A4", "values")
    assert sheet.count("TL") == 2
