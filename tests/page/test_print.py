"""Printing a published page."""

import re

import pytest

from .conftest import run
from .paper import assert_nothing_is_cut_off

WORDS = ["cat", "hat", "rain", "train", "star", "rest", "nest", "sun", "tree", "green"]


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


def test_a_browser_that_ignores_the_page_rule_prints_no_blank_page(publish, spelling):
    player = publish(spelling, "--worksheets")
    margin = "@page { size: auto !important; margin: 20mm !important }"
    player.page.add_style_tag(content=margin)
    assert len(player.printed("Letter", "with-margins")) == 25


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
