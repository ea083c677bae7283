"""The plugin in a real Neovim. It needs nvim, tmux and boggle-lsp on PATH."""

import itertools
import os
import re
from pathlib import Path

import pytest

SETUP = """
vim.opt.runtimepath:append(%s .. "/editors/neovim")
vim.o.autoindent = false
vim.diagnostic.config({ virtual_text = true, update_in_insert = true })
require("boggle").setup()
"""


def start(terminal, text, setup=None):
    terminal.write("nvim/init.lua", setup or SETUP % f"[[{terminal.repository}]]")
    terminal.write("a.boggle", text)
    terminal.start("nvim", "-n", "a.boggle")
    terminal.see("a.boggle")


def choose(terminal, title):
    terminal.type("gra")
    terminal.see(title, "Type number")
    terminal.type(re.search(rf"(\d+): [^\n]*{re.escape(title)}", terminal.screen())[1] + "\n")


def saved_text(terminal):
    (terminal.home / "copy").unlink(missing_ok=True)
    terminal.press("Escape")
    terminal.type(":w copy\n")
    terminal.see("written")
    terminal.type(":echo\n")
    terminal.see_gone("written")
    return (terminal.home / "copy").read_text()


def test_the_plugin_manager_installs_it(terminal):
    source = f"{{ src = [[file://{terminal.repository}]], name = 'boggle-lsp' }}"
    setup = f"vim.pack.add({{ {source} }}, {{ confirm = false }})"
    setup += SETUP % "vim.pack.get({ 'boggle-lsp' })[1].path" + "vim.o.cmdheight = 5"
    start(terminal, "CAT\n", setup)
    terminal.see("1 pt · cat · 1 word")
    terminal.type(":checkhealth boggle\n")
    terminal.see("OK boggle-lsp 0.")


def test_help_opens_at_each_of_its_tags(terminal):
    start(terminal, "CAT\n")
    terminal.type(":help boggle\n")
    terminal.see("This plugin starts the boggle-lsp")
    terminal.type(":help boggle.setup()\n")
    terminal.see("These are the defaults")
    # No plugin manager makes the tags of a plugin in a subfolder, so they are in the repository.
    folder = terminal.repository / "editors/neovim/doc"
    marked = re.findall(r"\*(\S+)\*", (folder / "boggle.txt").read_text())
    assert (folder / "tags").read_text().split()[::3] == sorted(marked)


def test_a_board_is_typed_calmly(terminal):
    start(terminal, "")
    terminal.type("ip")
    terminal.see("All the words")
    for keys, hint in [
        ("ers\nl", "row 2 has 1 of 4 tiles"),
        ("a", "row 2 has 2 of 4 tiles"),
        ("tg\nsin", "row 3 has 3 of 4 tiles"),
        ("e\nte", "row 4 has 2 of 4 tiles"),
    ]:
        terminal.type(keys)
        terminal.see(hint, "All the words", "H:1")
        assert "E:" not in terminal.screen()
    terminal.type("rs\nwords Red")
    terminal.see("4073 pts · replastering · 1233 words", "a setting needs an =")
    assert "E:" not in terminal.screen()
    terminal.press("Escape")
    terminal.type(":w\n")
    terminal.see("E:")
    terminal.see_gone("4073")


def test_a_word_is_mended_and_followed(terminal):
    start(terminal, "[dictionary]\ncat\n[board]\nC A\nT S\n")
    terminal.see("1 pt · cat · 1 word")
    terminal.type("jA cot")
    terminal.press("Escape")
    terminal.see("no board has an O")
    choose(terminal, "loses nothing")
    terminal.see("2 pts · cat · 2 words")

    def last_row():
        return next(line for line in terminal.screen("-e").splitlines()[::-1] if "O" in line)

    terminal.type("gg")
    terminal.see("1,1")
    unlit = last_row()
    terminal.type("j$")
    terminal.wait(lambda: last_row() != unlit, "the path lit")
    terminal.type("K")
    terminal.see("T3  O2")
    terminal.press("C-]")
    terminal.see("4,1")
    terminal.type("grr")
    terminal.see("2 col 1-4", "2 col 5-8")
    terminal.type(":cclose\ngO")
    terminal.see("Board 1")
    terminal.type(":lclose\n3GgUU:lua vim.lsp.buf.format()\n")
    terminal.see("[board]")
    terminal.type(":w\n4G")
    choose(terminal, "Show all the words")
    terminal.see("Words per length")


def test_a_board_is_rolled_with_the_files_own_dice(terminal):
    terminal.write("greek.txt", "ΑΑΑΑΑΑ\n" * 15 + "Ω,Ω,Ω,Ω,Ω,Ω\n")
    start(terminal, "")
    terminal.type("idice = greek.txt\n[dictionary]\nααω\n\n")
    terminal.press("Escape")
    terminal.see("1 word")
    choose(terminal, "Insert a rolled board")
    terminal.see("1 pt · ααω")
    assert (terminal.screen().count("Α"), terminal.screen().count("Ω")) == (15, 1)


def test_a_board_is_rolled(terminal):
    start(terminal, "pers\nlatg\nsine\nters\n")
    terminal.see("4073 pts")
    choose(terminal, "Insert a rolled board")
    terminal.wait(lambda: terminal.screen().count("pts ·") == 2, "two scores")


def test_lines_inserted_above_an_improve_leave_the_text_whole(terminal):
    board = "[board]\nCATX\nXXXX\nXXXX\nXXXX\nwords = cat\n"
    start(terminal, board)
    for _ in range(int(os.environ.get("BOGGLE_TEST_TRIALS", "2"))):
        terminal.see("CATX 2 pts")
        choose(terminal, "Improve")
        terminal.type("i")
        lines = 0
        while "XXXX" in terminal.screen() and lines < 2_000:
            terminal.type("#\n")
            lines += 1
            if lines % 20 == 0:
                # Scrolling keeps the board in view as the lines push it down.
                terminal.press("Escape", "z", "t", "i")
        terminal.type("#\n")
        whole = rf"(#\n){{{lines + 1}}}\[board\]\n(([A-Z]u?){{4}}\n){{4}}words = cat\n"
        text = saved_text(terminal)
        assert re.fullmatch(whole, text) and "XXXX" not in text, text
        terminal.type(":e!\ngg")


def test_the_contests_sample(terminal):
    sample = Path(os.environ.get("BOGGLE_TEST_DATA", "")) / "contest/sample.in"
    if not sample.exists():
        pytest.skip("needs BOGGLE_TEST_DATA")
    start(terminal, sample.read_text())
    terminal.see("8 pts · CONTEST · 4 words", "14 pts · PROGRAMM · 4 words", "2 pts · GCPC")


def test_a_file_at_the_contests_limit(terminal):
    letters = itertools.product("BDFGHJKMPQUVYZ", repeat=5)
    words = "\n".join(map("".join, itertools.islice(letters, 299_998)))
    start(terminal, f"299999\nWINTER\n{words}\n\n1\nWINX\nREXX\nXXXX\nXXXX\n")
    terminal.type("Gkk0llrT")
    terminal.see("3 pts · WINTER · 1 word")


def test_a_rude_word_is_masked(terminal):
    start(terminal, "A S\nS .\n")
    terminal.see("1 pt · a** · 1 word")


def test_a_line_is_laid_out_and_a_bonus_word_made_required(terminal):
    start(terminal, "perslatgsineters\n")
    terminal.see("4073 pts", "read as 4 rows of 4")
    choose(terminal, "Split it into 4 rows")
    terminal.see("pers 4073 pts")
    terminal.type("ggOlevel = easy")
    terminal.press("Escape")
    terminal.see(" bonus")
    terminal.type("Gowords = elint")
    terminal.press("Escape")
    terminal.see("· 0 of", "words · 1 bonus")
    choose(terminal, 'Make "elint" a required word')
    terminal.see("include = english", "· 1 of")


def test_play_opens_the_page_of_the_unsaved_text(terminal):
    start(terminal, "[dictionary]\ncat\n[board]\nC A\nT S\n")
    terminal.type("jA cats")
    terminal.press("Escape")
    terminal.see("2 pts")
    terminal.type("G")
    choose(terminal, "Play in a browser")
    assert '"cats/0123"' in terminal.opened_page()


def test_a_list_from_elsewhere_reaches_a_page_only_after_a_yes(terminal):
    terminal.write(".private/notes.txt", "cats\n")
    start(terminal, "[dictionary]\ninclude = ~/.private/notes.txt\n[board]\nC A\nT S\n")
    terminal.see("1 pt")
    terminal.type("G")
    choose(terminal, "Play in a browser")
    terminal.see("could reveal the words", "Use Them")
    terminal.type("2\n")
    assert '"cats/0123"' in terminal.opened_page()


def test_a_ruzzle_board_is_typed_key_by_key(terminal):
    start(terminal, "rules = ruzzle\n[dictionary]\nessayer\n[board]\n")
    terminal.see("1 word")
    terminal.type("GoO:DW S:TL E:TW S\nS H E M:DL\nA:DW Y A R:TW\nT:TL N:TL N S")
    terminal.see("231 pts · essayer · 1 word")
    terminal.press("Escape")
    choose(terminal, "Mark this tile DL")
    terminal.see("N S:DL")


def test_the_words_under_a_grid_become_its_claims(terminal):
    start(terminal, "rules = word-search\nOTTERX\nXWHALE\nCRABXX\n\notter\nwhale\ncrab\n")
    terminal.type("6G")
    terminal.see("these lines look like")
    choose(terminal, "Make these the words")
    terminal.see("3 of 3 words")


@pytest.mark.parametrize(
    "text, place, warning, fix, result",
    [
        (
            "word-search\n[board]\nCATQ\nQQQQ\nCATQ\nwords = cat",
            "6G$",
            "more than one",
            "Change 1 filler",
            "1 pt",
        ),
        (
            "strands\n[board]\nCATS\nFERN\nwords = cats",
            "3G",
            "the words have 4",
            "Claim",
            "8 of 8 tiles",
        ),
        (
            "strands\n[board]\n????\n????\nwords = cats, horse, fern",
            "3G",
            "the words have 13",
            "Fill the",
            "8 of 8 tiles",
        ),
    ],
)
def test_a_repeat_and_a_missing_cover_are_mended(terminal, text, place, warning, fix, result):
    start(terminal, f"rules = {text}\n")
    terminal.see(warning)
    terminal.type(place)
    choose(terminal, fix)
    terminal.see_gone(warning)
    terminal.see(result)


def test_clues_and_a_message_are_checked_as_they_are_typed(terminal):
    rows = "CATH\nOWLI\nwords = cat, owl\nmessage = Hi\nclue cat = It purrs\n"
    start(terminal, f"rules = word-search\n[board]\n{rows}")
    terminal.see('"owl" has no clue')
    terminal.type("5G$")
    choose(terminal, "Add a line for its clue")
    terminal.see("clue owl =")
    terminal.type("GAIt hoots\nclue dog = It barks")
    terminal.press("Escape")
    terminal.type("gg")
    terminal.see('"dog" is not claimed')
    terminal.see_gone("has no clue")
    terminal.type("G0w")
    choose(terminal, "Remove the clue")
    terminal.see_gone("It barks")
    terminal.type("3G$rXG")
    terminal.see("do not spell the message")
    terminal.type("6G$")
    choose(terminal, "Lay all the words out again")
    terminal.see_gone("CATX")
    terminal.see_gone("do not spell the message")


def test_a_table_games_report_opens_on_the_players(terminal):
    start(terminal, "[board]\nPERS\nLATG\nSINE\nTERS\nwords Red = pet\nwords Blue = strange\n")
    terminal.see("4073 pts")
    terminal.type("2G")
    choose(terminal, "Show all the words")
    terminal.see("Blue  5 of 4073 pts", "Red   1 of 4073 pts")


def test_rename_changes_a_word_on_each_board_in_one_step(terminal):
    board = (
        "[board]\nLIBARY\nOTTERX\nwords = libary, otter\nclue libary = Books\nclue otter = Fur\n"
    )
    start(terminal, "rules = word-search\n" + 2 * board)
    terminal.see("2 pts · libary")
    terminal.type("5G0fl")
    terminal.type("grn")
    terminal.see("New Name: libary")
    terminal.press("C-w")
    terminal.type("library\n")
    terminal.see("2 pts · library", "clue library = Books")
    terminal.see_gone("libary")
    terminal.see_gone("LIBARY")
    terminal.type("u")
    terminal.see_gone("library")
    terminal.see("LIBARY")
