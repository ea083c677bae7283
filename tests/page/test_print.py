"""Printing a published page."""

import re
import subprocess
from pathlib import Path

import pytest

from .conftest import run

WORDS = ["cat", "hat", "rain", "train", "star", "rest", "nest", "sun", "tree", "green"]


EASY = (Path(__file__).parents[2] / "src/built_in/easy.txt").read_text().split()
SIZES = {
    "a4": (595, 842),
    "letter": (612, 792),
    "a5": (420, 595),
    "6x9": (432, 648),
    "8.5x11": (612, 792),
}

SMALLEST_TYPE = """(document.querySelector(".paper").classList.remove("behind"), Math.min(
    ...[...document.querySelectorAll("text")].map(
        (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d * 0.75)))"""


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


@pytest.fixture
def spelling(generate):
    settings = ["--set", "level=easy", "--set", "title=Our spelling words"]
    return generate("--contains", ",".join(WORDS), "--count", "25", "--time", "120", *settings)


def test_25_boards_are_25_pages_and_a_short_key(publish, spelling):
    player, key = publish(spelling, "--worksheets"), publish(spelling, "--answers")
    for paper in ["A4", "Letter"]:
        pages = player.printed(paper, "worksheets")
        assert len(pages) == 25
        for number, page in enumerate(pages, 1):
            wanted = ["Our spelling words", f"Puzzle {number}", "Name", "Find the 10 words"]
            assert all(text in page for text in wanted + WORDS), page
        pages = key.printed(paper, "key")
        assert len(pages) <= 7
        assert "".join(pages).count("green") == 25
    assert key.page.locator(".answer").count() == 250


def test_lines_and_lower_case(publish):
    document = "[board]\nC A\nT Qu\nwords = cat, act\n"
    [page] = publish(document, "--no-word-bank", "--lower-case").printed("A4", "lines")
    assert "cat" not in page and "1." in page and "2." in page and "3." not in page
    assert "qu" in page and "Qu" not in page


@pytest.mark.parametrize("size", ["4x4", "2x30", "30x3", "25x25"])
def test_a_sheet_never_runs_off_its_page(publish, generate, size):
    texts = ["--set", "title=" + "Long title " * 10, "--set", "instructions=" + "Do this. " * 60]
    document = generate("--size", size, "--count", "2", *texts)
    player = publish(document)
    assert (
        len(player.printed("Letter", f"full-{size}")) == player.page.locator(".paper > svg").count()
    )
    assert_nothing_is_cut_off(player.pdf, margin=36)


def test_a_daily_puzzle_opens_and_prints_with_no_answer_given_away(publish, generate):
    player = publish(generate("--themes", "garden,winter"))
    player.see(".count", "0 of")
    assert player.page.locator(".letters .spent").count() == 0
    player.screenshot("page-daily")
    for page, theme in zip(player.printed("A4", "daily"), ["garden", "winter"], strict=True):
        assert page.count(theme) == 1 and "1." in page


@pytest.mark.parametrize("paper", SIZES)
def test_fifty_lists_are_one_book(publish, generate, tmp_path, paper):
    document = generate(*term(tmp_path, 50, 12, "It is on the list"), "--set", "title=Autumn")
    player = publish(document, "--book", "--paper", paper)
    pages = [" ".join(page.split()) for page in player.printed(None, f"book-{paper}")]
    assert pages[0] == "Autumn 50 puzzles" and pages[51] == "Solutions"
    assert 50 / 6 <= len(pages[52:]) <= 50 / 2
    for number in range(1, 51):
        assert pages[number].startswith(f"{number}. Week {number} ")
        assert pages[number].endswith(f" {number + 1}")
        assert pages[number].count("It is on the list") == 12
        assert f"{number}. Week {number} (page {number + 1})" in "".join(pages[52:])
    assert "Name" not in "".join(pages)
    assert " ".join(pages[52:]).count(": It is on") == 50 * 12
    for size, _ in boxes(player.pdf):
        assert size == pytest.approx(SIZES[paper], abs=1)
    assert_nothing_is_cut_off(player.pdf, margin=36, gutter=50)


def test_solutions_with_long_clues_still_share_their_pages(publish, generate, tmp_path):
    document = generate(*term(tmp_path, 6, 12, "It lives by the river and eats FISH"))
    pages = publish(document, "--book", "--paper", "6x9").printed(None, "book-long-clues")
    assert [page.count("FISH") for page in pages[8:]] == [24, 24, 24]


@pytest.mark.parametrize(
    "size, flags",
    [
        ("50x50", ["--book", "--paper", "a5"]),
        ("50x50", ["--answers", "--paper", "a4"]),
        ("12x12", ["--per-page", "6", "--paper", "a5"]),
        ("20x13", ["--book", "--paper", "a5", "--large-print"]),
        ("13x13", ["--per-page", "2", "--paper", "letter", "--large-print"]),
    ],
)
def test_the_longest_clues_and_the_largest_grid_are_whole(publish, generate, tmp_path, size, flags):
    clue = "W" * 40 + " Mmm wow" * 32 + " END"
    document = generate(*term(tmp_path, 2, 10, clue), "--size", size, "--message", "Well done " * 4)
    player = publish(document, *flags)
    text = "".join(player.printed(None, f"longest-{size}-{len(flags)}"))
    assert len(clue) == 300 and text.count("END") >= 20
    assert_nothing_is_cut_off(player.pdf, margin=36)
    smallest = player.page.evaluate(SMALLEST_TYPE)
    assert smallest > 15.95 or "--large-print" not in flags


def test_a_page_without_scripts_shows_the_sheet(publish, generate):
    document = generate("--rules", "word-search", "--contains", "otter,whale")
    player = publish(document, phone=True, java_script_enabled=False)
    assert player.page.locator(".sheet").is_visible()
    assert player.page.locator(".paper > svg").bounding_box()["width"] <= 360


@pytest.mark.parametrize(
    "rules, size",
    [("boggle", "5x5"), ("ruzzle", "5x5"), ("word-search", "7x7"), ("strands", "3x6")],
)
def test_the_game_the_sheet_and_the_picture_are_one_drawing(publish, generate, rules, size):
    document = generate("--rules", rules, "--contains", "crab,seal,tuna,walrus", "--size", size)
    page = publish(document).page
    letters = r'<g class="letters".*?</g>'
    [picture] = re.findall(letters, run("boggle-lsp", "show", "--svg", "-", text=document))
    for place in [".board", ".sheet"]:
        assert page.locator(f"{place} .letters").evaluate("(group) => group.outerHTML") == picture
