"""boggle-mode in a real Emacs. It needs emacs, tmux and boggle-lsp on PATH."""


def start(terminal, text):
    terminal.write("a é.boggle", text)
    mode = terminal.repository / "editors/emacs"
    terminal.start("emacs", "-Q", "-nw", "-L", mode, "-l", "boggle-mode", "a é.boggle")
    terminal.see("[eglot:")


def test_the_score_on_row_1_follows_edits_to_later_rows(terminal):
    start(terminal, "")
    terminal.type("pers\nla")
    terminal.see("pers row 2 has 2 of 4 tiles")
    terminal.type("tg\nsine\nters")
    terminal.see("pers 4073 pts · replastering · 1233 words")
    terminal.press("C-p", "C-p", "BSpace", "z")
    terminal.see("latz")
    terminal.wait(lambda: "pts" in terminal.screen() and "4073" not in terminal.screen(), "a score")


def test_hints_follow_an_included_list(terminal):
    terminal.write("list.txt", "cat\n")
    start(terminal, "[dictionary]\ninclude = list.txt\n[board]\nC A\nT S\n")
    terminal.see("1 pt · cat · 1 word")
    terminal.write("list.txt", "cat\ncats\n")
    terminal.see("2 pts · cats · 2 words")


def test_a_hint_out_of_view_is_new_when_it_comes_into_view(terminal):
    start(terminal, "[board]\nC A\nT S\n" + "\n" * 100 + "[dictionary]\ncat")
    terminal.see("1 pt · cat · 1 word")
    terminal.press("M->")
    terminal.type(" cats")
    terminal.see("2 words · contest rules")
    terminal.press("M-<")
    terminal.see("2 pts · cats · 2 words")


def test_a_rude_word_is_masked(terminal):
    start(terminal, "A S\nS .\n")
    terminal.see("1 pt · a** · 1 word")


def test_print_worksheets_says_where_the_page_is(terminal):
    start(terminal, "CA\nTS\n")
    terminal.see("pts ·")
    terminal.press("M-x")
    terminal.type("eglot-code-actions\n")
    terminal.see("Pick an action")
    terminal.type("Print w\t\n")
    terminal.see("worksheets-")


def test_a_list_from_elsewhere_reaches_a_page_only_after_a_yes(terminal):
    terminal.write(".private/notes.txt", "cats\n")
    start(terminal, "[board]\nCA\nTS\n[dictionary]\ninclude = ~/.private/notes.txt\n")
    terminal.see("1 pt ·")
    terminal.press("M-x")
    terminal.type("eglot-code-actions\n")
    terminal.see("Pick an action")
    terminal.type("Print w\t\n")
    terminal.see("could reveal the words")
    # Cancel is filled in already.
    terminal.press("C-a", "C-k")
    terminal.type("Use\t\n")
    terminal.see("worksheets-")
