"""Runs a real editor in tmux, presses its keys, and reads its screen."""

import os
import shlex
import subprocess
import time
from pathlib import Path

import pytest

# Only keeps a failing test from hanging; it measures nothing.
PATIENCE = 60


class Terminal:
    def __init__(self, home):
        self.home = home
        self.repository = Path(__file__).resolve().parents[2]

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-S", self.home / "tmux", *arguments]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def start(self, *command):
        folders = [f"XDG_{kind}_HOME={self.home}" for kind in ("CONFIG", "DATA", "STATE", "CACHE")]
        # In place of a desktop's opener, one that notes what the editor hands to it.
        self.write("bin/xdg-open", '#!/bin/sh\nprintf "%s\\n" "$1" > "$HOME/opened"\n')
        (self.home / "bin/xdg-open").chmod(0o755)
        path = f"PATH={self.home}/bin:{os.environ['PATH']}"
        environment = [f"HOME={self.home}", path, "LANG=C.UTF-8", *folders]
        line = shlex.join(["env", *environment, *map(str, command)])
        self.tmux("new-session", "-d", "-x", "100", "-y", "40", "-c", self.home, line)

    def press(self, *keys):
        for key in keys:
            self.tmux("send-keys", key)
            # With another key straight after it, Escape would be read as Alt.
            time.sleep(0.15 if key == "Escape" else 0.02)

    def type(self, text):
        self.press(*({"\n": "Enter", " ": "Space", ";": "\\;"}.get(key, key) for key in text))

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def wait(self, is_so, what):
        deadline = time.monotonic() + PATIENCE
        while not is_so():
            assert time.monotonic() < deadline, f"never saw {what}\n{self.screen()}"
            time.sleep(0.02)

    def see(self, *texts):
        self.wait(lambda: all(text in self.screen() for text in texts), texts)

    def see_gone(self, text):
        self.wait(lambda: text not in self.screen(), f"the end of {text}")

    def opened_page(self):
        note = self.home / "opened"
        self.wait(lambda: note.exists() and note.read_text().endswith("\n"), "a browser")
        return Path(note.read_text().strip().removeprefix("file://")).read_text(encoding="utf-8")


@pytest.fixture
def terminal(tmp_path):
    terminal = Terminal(tmp_path)
    yield terminal
    if (tmp_path / "tmux").exists():
        terminal.tmux("kill-server")
