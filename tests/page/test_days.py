"""A daily puzzle, played with a set clock."""

import re

import pytest
from playwright.sync_api import expect

HEAD = "title = Daily\n[dictionary]\ncat, cats, dog, dogs, owl, owls, hen, hens\n"
DAYS = [
    ("04", "Cat", "CA/TS"),
    ("05", "Dog", "DO/GS"),
    ("06", "Owl", "OW/LS"),
    ("07", "Hen", "HE/NS"),
]


def week(days):
    return HEAD + "".join(
        f"[board {name}]\ndate = 2027-01-{day}\n{rows}\n" for day, name, rows in days
    )


def at(player, time):
    player.page.clock.set_system_time(time)
    player.page.clock.run_for(1000)


def menu(player):
    return player.page.locator("option").all_text_contents()


def test_three_days_running_across_midnight_and_a_journey(publish):
    player = publish(
        week(DAYS[:3]),
        clock="2027-01-03T12:00Z",
        phone=True,
        zone="Europe/Paris",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = player.page
    player.see(".notice", "The next puzzle comes on Mon, Jan 4")
    expect(page.locator(".board")).to_have_count(0)

    at(player, "2027-01-03T23:30Z")
    player.see(".heading", "Cat")
    for word in ["cat", "cats"]:
        player.swipe(player.path(word))
    player.see(".heading", "Streak: 1")
    expect(page.get_by_role("button", name="Next puzzle")).to_have_count(0)
    page.goto(page.url + "#2027-01-05")
    player.see(".heading", "Cat")
    page.goto(page.url.split("#")[0])

    at(player, "2027-01-05T08:00Z")
    player.see(".heading", "Dog · Streak: 1")
    page.get_by_text("Yesterday's answers").click()
    player.see(".earlier", "cats")
    player.type("dog")
    player.type("dogs")
    page.locator(".finish").get_by_role("button", name="Share").click()
    player.see("dialog", "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared == "Daily · Tue, Jan 5\n🟩🟩\n2 of 2 words · 2 points · Streak: 2"
    player.screenshot("page-share")
    player.press("Close")

    # It is the 6th in Paris, and still the 5th where the player lands.
    at(player, "2027-01-06T01:00Z")
    player.see(".heading", "Owl")
    player.type("owl")
    player.travel("America/Los_Angeles")
    page.reload()
    player.see(".heading", "Dog · Streak: 2")
    assert menu(player) == ["Wed, Jan 6 · Owl (1/2)", "Tue, Jan 5 · Dog ✓", "Mon, Jan 4 · Cat ✓"]
    at(player, "2027-01-06T20:00Z")
    player.see(".heading", "Owl")
    player.type("owls")
    player.see(".heading", "Streak: 3")
    player.screenshot("page-days")

    player.publish_again(week(DAYS))
    at(player, "2027-01-07T20:00Z")
    player.see(".heading", "Hen · Streak: 3")
    [sheet] = player.printed("A4", "day")
    assert "Hen" in sheet


def test_midnight_leaves_a_puzzle_in_play_and_a_late_one_is_no_streak(publish):
    player = publish(week(DAYS), clock="2027-01-04T23:59Z", zone="UTC")
    player.type("cat")
    at(player, "2027-01-05T00:01Z")
    player.see(".notice", "Today's puzzle")
    player.type("cats")
    player.see(".finish", "You found them all!")
    player.press("Today's puzzle")
    expect(player.page.locator(".heading")).to_have_text("Dog")


def test_progress_from_the_last_release_is_kept_when_the_boards_get_dates(publish):
    player = publish(week(DAYS), clock="2027-01-05T12:00Z", zone="UTC")
    saved = '{"found":["CAT","CATS"],"hints":[["CAT",1]],"gaveUp":false}'
    player.page.evaluate("saved => localStorage.setItem('boggle-lsp CATS 12345', saved)", saved)
    player.page.reload()
    player.see(".heading", "Dog · Streak: 1")
    assert menu(player)[1] == "Mon, Jan 4 · Cat ✓"


def test_a_timed_round_outlasts_a_reload_and_ends_with_the_best_words_missed(publish):
    document = "timer = 3:00\n[dictionary]\nsit, notes, stones\n[board]\nS T O\nI E N\nX S X\n"
    player = publish(document, clock="2027-01-04T12:00Z", phone=True)
    expect(player.page.locator(".board")).to_be_hidden()
    player.screenshot("page-timer-start")
    player.press("Start")
    player.swipe(player.path("sit"))
    player.page.clock.fast_forward("02:00")
    player.page.reload()
    expect(player.page.get_by_role("timer")).to_have_text(re.compile("^(1:00|0:)"))
    player.page.clock.fast_forward("01:01")
    player.see(".finish", "Time is up")
    player.see(".words", "Missed, best first stones +3, missednotes +2")
    player.screenshot("page-timer-end")
    player.type("notes")
    player.see(".count", "1 of 3 words")


def test_answers_that_were_shown_earn_no_streak_and_hints_are_not_forgotten(publish):
    player = publish(week(DAYS), clock="2027-01-05T12:00Z", zone="UTC")
    player.press("Give up")
    player.press("Show the words")
    player.press("Start again")
    player.press("Forget them")
    player.page.reload()
    player.type("dog")
    player.type("dogs")
    player.see(".finish", "Solved after seeing the answers.")
    expect(player.page.locator(".heading")).to_have_text("Dog")
    player.page.locator(".finish").get_by_role("button", name="Share").click()
    player.see("dialog", "2 points · after seeing the answers")
    player.press("Close")

    player.page.get_by_text("Yesterday's answers").click()
    player.see(".earlier", "cats")
    player.page.get_by_label("Puzzles").select_option(index=1)
    player.type("cat")
    player.type("cats")
    player.see(".finish", "Solved after seeing the answers.")

    at(player, "2027-01-06T12:00Z")
    player.press("Today's puzzle")
    player.press("Hint")
    player.press("Start again")
    player.press("Forget them")
    player.type("owl")
    player.type("owls")
    player.see(".finish", "Solved with 1 hint.")
    player.see(".heading", "Streak: 1")


def test_a_timed_round_counts_with_no_word_found_and_is_not_printed_before_its_start(publish):
    player = publish("timer = 1:00\n" + week(DAYS), clock="2027-01-04T12:00Z", zone="UTC")
    expect(player.page.get_by_role("button", name="Print")).to_be_disabled()
    assert "".join(player.printed("A4", "before-start")).strip() == ""
    player.press("Start")
    [sheet] = player.printed("A4", "after-start")
    assert "Cat" in sheet
    player.page.clock.fast_forward("01:01")
    player.see(".finish", "Time is up")
    player.see(".heading", "Streak: 1")


@pytest.mark.parametrize("setting", ["per-page = 2", "book = yes"])
def test_paper_shows_no_other_day_and_no_answer(publish, setting):
    days = week(DAYS).replace("CA/TS", "CA/TS\nwords = cats").replace("[board Cat]", "[board One]")
    player = publish(f"{setting}\n{days}", clock="2027-01-04T12:00Z", zone="UTC")
    [sheet] = player.printed("A4", "day")
    assert "One" in sheet and "Dog" not in sheet and "cats" not in sheet


def test_a_game_prints_no_solutions_and_no_board_that_waits(publish):
    boards = "[board Open]\nCA/TS\nwords = cats\n[board Timed]\ntimer = 1:00\nDO/GS\n"
    printed = "".join(publish(f"book = yes\nper-page = 2\n{HEAD}{boards}").printed("A4", "game"))
    assert "Open" in printed and not re.search("Timed|cats|Solutions", printed)
