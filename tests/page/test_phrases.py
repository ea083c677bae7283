"""The catalogue of what the page, the form and the studio say."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TABLE = (ROOT / "src/base/phrases.tsv").read_text(encoding="utf-8")
HEADER, *ROWS = [line.split("\t") for line in TABLE.splitlines()]
SOURCES = [
    "src/**/*.rs",
    "src/page/script/*.js",
    "editors/shared/**/*.ts",
    "editors/web/src/**/*.ts",
    "editors/vscode/src/**/*.ts",
    "editors/vscode/panels/*.ts",
]
CODE = "".join(
    file.read_text(encoding="utf-8").split("#[cfg(test)]\nmod tests")[0]
    for pattern in SOURCES
    for file in ROOT.glob(pattern)
)
# These files choose a phrase before they fill it in.
CHOOSERS = {
    "src/syntax/words/list_file/remark.rs": r'"(\{\} of \{\} [^"]+)"',
    "src/analysis/faults/capitals.rs": r'"(\{\} becomes [^"]+)"',
    "src/generate/plan.rs": r'"(the \w+ \{\}: \{\})"',
    "src/generate/hidden_words.rs": r'"([^"]+ words to hide)"',
}


def used():
    found = set(re.findall(r'\b(?:say|sayAround|phrases\s*\.with|phrase!)\(\s*"([^"]+)"', CODE))
    for path, pattern in CHOOSERS.items():
        found.update(re.findall(pattern, (ROOT / path).read_text(encoding="utf-8")))
    return found - {"en"}


def values_of(phrase):
    gaps = [re.findall(r"\{(\d?)\}", form) for form in phrase.split("|")]
    return {int(gap or at + 1) for form in gaps for at, gap in enumerate(form)}


def test_each_phrase_is_in_each_language_with_no_other_values():
    for english, *others in ROWS:
        assert len(others) == len(HEADER) - 1 and all(others), english
        for other in others:
            assert values_of(other) <= values_of(english), other
            assert bool(values_of(other)) == bool(values_of(english)), other
            assert other.count("|") <= english.count("|"), other


def test_the_table_has_just_the_phrases_that_are_used():
    english = [row[0] for row in ROWS]
    assert len(english) == len(set(english))
    assert len(used()) > 300 and sorted(used() - set(english)) == []
    assert [phrase for phrase in english if f'"{phrase}"' not in CODE] == []
