"""Our Helix set-up in a real Helix. It needs hx, tmux and boggle-lsp on PATH."""


def start(terminal, text):
    languages = (terminal.repository / "editors/helix/languages.toml").read_text()
    terminal.write("helix/languages.toml", languages)
    terminal.write("helix/config.toml", "[editor.lsp]\ndisplay-inlay-hints = true\n")
    terminal.write("[x] é.boggle", text)
    terminal.start("hx", "[x] é.boggle")


def test_hints_and_hover_follow_typing(terminal):
    start(terminal, "[dictionary]\ncat\n[board]\nC A\nT S\n")
    terminal.see("1 pt · cat · 1 word")
    terminal.type("jA cats cot")
    terminal.press("Escape")
    terminal.see("2 pts · cats · 2 words")
    terminal.type("h k")
    terminal.see("no board has an O")


def test_an_unfinished_board_says_what_it_lacks(terminal):
    start(terminal, "pers\n")
    terminal.see("pts ·")
    terminal.type("ola")
    terminal.see("row 2 has 2 of 4 tiles")


def test_the_report_opens(terminal):
    start(terminal, "CA\nTS\n")
    terminal.see("pts ·")
    terminal.type(" a")
    terminal.see("Show all the words")
    terminal.press("Enter")
    terminal.see("Words per length")


def test_a_rude_word_is_masked(terminal):
    start(terminal, "A S\nS .\n")
    terminal.see("1 pt · a** · 1 word")


def play(terminal):
    terminal.type(" a")
    terminal.see("Play in a browser")
    lines = terminal.screen().splitlines()
    row = [next(n for n, line in enumerate(lines) if text in line) for text in ("Show all", "Play")]
    terminal.press(*["Down"] * (row[1] - row[0]), "Enter")


def test_play_opens_a_page(terminal):
    start(terminal, "CA\nTS\n")
    terminal.see("pts ·")
    play(terminal)
    assert '"cats/0123"' in terminal.opened_page()


def test_a_list_from_elsewhere_reaches_no_page(terminal):
    terminal.write(".private/notes.txt", "cats\n")
    start(terminal, "[board]\nCA\nTS\n[dictionary]\ninclude = ~/.private/notes.txt\n")
    terminal.see("1 pt ·")
    play(terminal)
    terminal.see("could reveal the words")
