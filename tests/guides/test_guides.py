"""Follows each guide as its reader would. It needs boggle-lsp on PATH."""

import re
import subprocess
from pathlib import Path

import pytest

GUIDES = sorted((Path(__file__).resolve().parents[2] / "docs/guides").glob("*.md"))
BLOCK = re.compile(r"(.*?)```(\w+)\n(.*?)```", re.DOTALL)
# A command may go on after a backslash. What follows it is its output, where `...` is any lines.
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:[^$].*\n)*)", re.MULTILINE)


def run(command, shown, folder):
    ran = subprocess.run(
        ["bash", "-c", f"{command} 2>&1"], cwd=folder, capture_output=True, text=True, check=False
    )
    finds_failure = " stress " in command
    assert ran.returncode == (1 if finds_failure else 0), f"{command}\n{ran.stdout}"
    assert "warning" not in ran.stdout, f"{command}\n{ran.stdout}"
    if shown:
        pattern = "(?:.*\n)*".join(map(re.escape, shown.split("...\n")))
        assert re.fullmatch(pattern, ran.stdout), f"{command}\n{ran.stdout}"
    for written in re.findall(r" -o (\S+)", command):
        assert (folder / written).stat().st_size > 0


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_a_guide_can_be_followed(guide, tmp_path):
    text, commands = guide.read_text(encoding="utf-8"), 0
    for before, kind, block in BLOCK.findall(text):
        if kind != "console":
            name = re.findall(r"`(\w+\.\w+)`", before)[-1]
            (tmp_path / name).write_text(block, encoding="utf-8")
            continue
        for command, shown in COMMAND.findall(block):
            run(command, shown, tmp_path)
            commands += 1
    assert commands == text.count("\n$ ") > 0
