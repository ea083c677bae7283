"""The examples of a word search and of a Strands, played on a phone and printed."""

import json
from pathlib import Path

from playwright.sync_api import expect

EXAMPLES = Path(__file__).resolve().parents[2] / "docs/examples"
SEARCH = (EXAMPLES / "word-search.boggle").read_text(encoding="utf-8")
STRANDS = (EXAMPLES / "strands.boggle").read_text(encoding="utf-8")


def test_a_word_search_is_played_by_its_ends(publish):
    player = publish(SEARCH, phone=True)
    dragged, backwards, tapped, keyed, *rest = player.boards[0]["claims"]
    player.see(".words", "sea lion")
    player.type("walrus")
    player.see(".count", "0 of 10 words")
    player.swipe([dragged["path"][0], dragged["path"][-1]])
    player.hear(f"Found: {dragged['word']}")
    player.swipe(backwards["path"][::-1])
    player.hear(f"Found: {backwards['word']}")
    for end in (0, -1):
        player.tile(*tapped["path"][end]).tap()
    player.hear(f"Found: {tapped['word']}")
    for end in (0, -1):
        player.tile(*keyed["path"][end]).press("Space")
    player.hear(f"Found: {keyed['word']}")
    player.page.reload()
    expect(player.page.locator(".kept")).to_have_count(4)
    player.press("Hint")
    player.hear("starts at row")
    player.screenshot("page-word-search")
    for claim in rest:
        player.swipe(claim["path"])
    player.see(".finish", "You found them all!")


def test_a_strands_earns_hints_with_other_words(publish):
    player = publish(STRANDS, phone=True)
    *themes, spangram = player.boards[0]["claims"]
    player.press("Hint")
    player.hear("Find 3 other words")
    for word in player.boards[0]["bonus"][-3:]:
        player.swipe(word["path"])
        player.hear("Bonus word")
    player.press("Hint")
    expect(player.page.locator(".tile.marked")).to_have_count(5)
    player.swipe(spangram["path"])
    player.hear("Spangram: cold season")
    for count, claim in enumerate(reversed(themes)):
        if count == 3:
            player.screenshot("page-strands")
        player.swipe(claim["path"])
        player.hear(f"Found: {claim['word']}")
    player.see(".finish", "Solved with 1 hint")


def test_a_theme_word_counts_only_on_its_own_tiles(publish):
    player = publish("rules = strands\n[board]\nC A T S\nD O S G\nwords = cats, dosg\n")
    for place in [(0, 0), (0, 1), (0, 2), (1, 2)]:
        player.tile(*place).click()
    player.press("Enter")
    player.hear("Right word, but on other tiles")


def test_each_is_one_sheet_and_one_grid_in_the_key(publish):
    [page] = publish(SEARCH).printed("Letter", "word-search")
    assert "sea lion" in page and "right, down, down to the right" in " ".join(page.split())
    [page] = publish(STRANDS).printed("Letter", "strands")
    assert "7." in page and "icicle" not in page
    for name, document, paths in [("word-search", SEARCH, 10), ("strands", STRANDS, 7)]:
        key = publish(document, "--answers")
        assert len(key.printed("A4", f"key-{name}")) == 1
        assert [key.page.locator(part).count() for part in (".grid", ".answer")] == [1, paths]


def test_clues_stand_for_the_words_and_the_message_ends_the_game(publish):
    rows = "P L A Y E D\nH P L A Y I\n"
    lines = (
        "words = played, play\nclue played = Had a game\nclue play = Have a game\nmessage = Hi\n"
    )
    player = publish(f"rules = word-search\n[board]\n{rows}{lines}", phone=True)
    player.see(".clues", "Had a game (6)Have a game (4)")
    player.swipe([(0, 0), (0, 3)])
    player.hear("Right word, but on other tiles")
    player.swipe([(1, 1), (1, 4)])
    player.see(".clues li:nth-child(2)", "play")
    player.screenshot("page-clues")
    player.swipe([(0, 0), (0, 5)])
    player.see(".finish", "Message: Hi")


def test_two_stars_keep_their_own_progress(publish, generate):
    stars = generate("--rules=word-search", "--contains=owl,hen", "--shape=star", "--count=40")
    head, *boards = stars.split("[board]")
    tops = {}
    for board in boards:
        tops.setdefault("".join(board.split())[:16], []).append(head + "[board]" + board)
    first, second, *_ = max(tops.values(), key=len)
    player = publish(first)
    player.swipe(player.path("owl"))
    player.press("Give up")
    player.press("Show the words")
    player.publish_again(second)
    player.see(".count", "0 of 2 words")
    expect(player.page.locator(".finish")).to_be_hidden()

    # The second format has no more of the board than its name has.
    [(name, text)] = player.page.evaluate("Object.entries(localStorage)")
    saved = {key: json.loads(text)[key] for key in ["found", "hints", "gaveUp", "scored"]}
    player.page.evaluate("([name, text]) => (localStorage[name] = text)", [name, json.dumps(saved)])
    player.page.reload()
    player.see(".count", "0 of 2 words")
    player.publish_again(first)
    player.see(".finish", "You missed 1 word")


def test_what_the_second_format_stored_opens_under_its_own_name_or_for_other_answers(publish):
    document = "rules = word-search\n[board]\nOWLXQZ\nXHENQZ\nQZXQZX\nwords = owl, hen"
    player = publish(document)
    name = "boggle-lsp OWLXQZXHENQZQZXQ 1005076276"
    saved = '{"found":["OWL"],"hints":[],"gaveUp":true,"scored":[]}'
    player.page.evaluate("([name, text]) => (localStorage[name] = text)", [name, saved])
    player.page.reload()
    player.see(".finish", "You missed 1 word")
    player.publish_again(document + ", qz")
    player.see(".finish", "You missed 2 words")


def test_a_typed_word_scores_its_best_path_and_a_better_trace_replaces_a_worse(publish):
    rows = "O:DW S:TL E:TW S\nS H E M:DL\nA:DW Y A R:TW\nT:TL N:TL N S\n"
    player = publish(f"rules = ruzzle\n[dictionary]\nhem, she, yarn\n[board]\n{rows}")
    plain, best = [(1, 1), (1, 2), (1, 3)], [(1, 1), (0, 2), (1, 3)]
    player.type("hem")
    player.hear("Found: hem +33")
    player.press("Start again")
    player.press("Forget them")
    player.swipe(plain)
    player.hear("Found: hem +11")
    player.swipe(best)
    player.hear("Better path: hem +33")
    player.swipe(plain)
    player.hear("Already found: hem")
    player.page.reload()
    player.see(".count", "33 points")


def test_the_spangram_is_hinted_last(publish):
    rows = "[board]\nO W L S\nQ Z X J\nK V Q Z\nX J K V\n"
    words = "words = qzxjzqvk, xjkv\nspangram = owls"
    player = publish(f"rules = strands\n[dictionary]\n{rows}{words}")
    for word in ["xjkv", "qzxjzqvk", "owls"]:
        player.press("Hint")
        expect(player.page.locator(".tile.marked")).to_have_count(len(word))
        assert ("marked" in player.tile(0, 0).get_attribute("class")) == (word == "owls")
        player.type(word)


def test_mirror_words_share_a_line_and_a_hint_keeps_the_spaces_of_a_phrase(publish):
    words = 'words = stop, pots, "sea lion"'
    player = publish(f"rules = word-search\nbank = none\n[board]\nSTOPXXX\nSEALION\n{words}")
    for word in ["stop", "pots"]:
        player.swipe([(0, 0), (0, 3)])
        player.hear(f"Found: {word}")
    for _ in range(5):
        player.press("Hint")
    player.see(".word.hinted", "sea li…")
