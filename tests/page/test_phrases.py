"""The table of the page's own words."""

import re
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "src"
TABLE = (SOURCE / "page/phrases.tsv").read_text(encoding="utf-8")
HEADER, *ROWS = [line.split("\t") for line in TABLE.splitlines()]
STRING = r'"([^"]+)"'


def code(*patterns):
    files = [file for pattern in patterns for file in SOURCE.glob(pattern)]
    return "".join(file.read_text(encoding="utf-8") for file in files)


def test_each_phrase_is_in_each_language_with_its_gaps():
    for row in ROWS:
        assert [cell.count("{}") for cell in row if cell] == [row[0].count("{}")] * len(HEADER), row


def test_the_table_has_just_the_phrases_that_are_used():
    page, english = code("page/**/*.rs", "page/script/*.js"), {row[0] for row in ROWS}
    used = set(re.findall(rf"\b(?:say|sayAround|with)\(\s*{STRING}", page))
    used.update(*re.findall(rf"\b(?:sayCount|count)\([^\"]*{STRING},\s*{STRING}", page))
    assert len(used) > 90 and used - english == set()
    rules = code("games/*/mod.rs", "syntax/settings/*table.rs")
    assert [phrase for phrase in english - used if f'"{phrase}"' not in rules] == []
