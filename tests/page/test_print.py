"""Printing a published page."""

import pytest

WORDS = ["cat", "hat", "rain", "train", "star", "rest", "nest", "sun", "tree", "green"]


@pytest.fixture
def spelling(generate):
    settings = ["--set", "level=easy", "--set", "title=Our spelling words"]
    return generate("--contains", ",".join(WORDS), "--count", "25", "--time", "120", *settings)


def test_25_boards_are_25_pages_and_a_short_key(publish, spelling):
    player, key = publish(spelling), publish(spelling, "--answers")
    for paper in ["A4", "Letter"]:
        pages = player.printed(paper, "worksheets")
        assert len(pages) == 25
        for number, page in enumerate(pages, 1):
            wanted = ["Our spelling words", f"Puzzle {number}", "Name", "Find the 10 words"]
            assert all(text in page for text in wanted + WORDS), page
        pages = key.printed(paper, "key")
        assert len(pages) <= 5
        assert "".join(pages).count("green") == 25
    assert key.page.locator(".answer path").count() == 250


def test_lines_and_lower_case(publish):
    document = "[board]\nC A\nT Qu\nwords = cat, act\n"
    [page] = publish(document, "--no-word-bank", "--lower-case").printed("A4", "lines")
    assert "cat" not in page and "1." in page and "2." in page and "3." not in page
    assert "qu" in page and "Qu" not in page


@pytest.mark.parametrize("size", ["4x4", "2x30", "30x3", "25x25"])
def test_a_sheet_never_spills_over(publish, generate, size):
    texts = ["--set", "title=" + "Long title " * 10, "--set", "instructions=" + "Do this. " * 60]
    document = generate("--size", size, "--count", "2", *texts)
    assert len(publish(document).printed("Letter", f"full-{size}")) == 2


def test_a_daily_puzzle_opens_and_prints_with_no_answer_given_away(publish, generate):
    player = publish(generate("--themes", "garden,winter"))
    player.see(".count", "0 of")
    assert player.page.locator(".tile.spent").count() == 0
    player.screenshot("page-daily")
    for page, theme in zip(player.printed("A4", "daily"), ["garden", "winter"], strict=True):
        assert theme not in page and "1." in page
