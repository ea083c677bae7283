"""Reads a PDF back with Poppler, and makes lists to print."""

import re
import subprocess
from pathlib import Path

EASY = (Path(__file__).parents[2] / "src/built_in/easy.txt").read_text().split()


def boxes(pdf):
    """For each page its size, and each word with its box, in points."""
    text = subprocess.run(
        ["pdftotext", "-bbox", pdf, "-"], capture_output=True, text=True, check=True
    )
    for page in text.stdout.split("<page ")[1:]:
        size = [round(float(side)) for side in re.findall(r'"([\d.]+)"', page)[:2]]
        words = re.findall(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.+?)<', page)
        yield tuple(size), [(word, *map(float, box)) for *box, word in words]


def assert_nothing_is_cut_off(pdf, margin, gutter=0):
    for index, ((width, height), words) in enumerate(boxes(pdf)):
        left, right = (
            (max(margin, gutter), margin) if index % 2 == 0 else (margin, max(margin, gutter))
        )
        assert words, f"page {index + 1} is blank"
        for word, x0, y0, x1, y1 in words:
            is_inside = (
                left <= x0 and x1 <= width - right and margin <= y0 and y1 <= height - margin
            )
            assert is_inside, (index + 1, word, x0, y0, x1, y1)


def term(folder, lists, words, clue):
    chosen = [word for word in EASY if 4 <= len(word) <= 8][::7]
    rows = [f"{at // words + 1},{word},{clue}" for at, word in enumerate(chosen[: lists * words])]
    (folder / "term.csv").write_text("\n".join(["week,word,clue", *rows]))
    return ["--rules", "word-search", "--contains-file", folder / "term.csv"]
