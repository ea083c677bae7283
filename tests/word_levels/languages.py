"""Writes the lists in src/built_in/languages. It needs wordfreq, and Debian's hunspell with its dictionaries.

Each has those of wordfreq's most frequent words that the Hunspell dictionary accepts. A level leaves
out a word that is nearly as frequent in seven unrelated languages, since that marks a name, an
abbreviation or an English word. It also leaves out what the model-labelled lists beside this script
name as grim, coarse or odd. For those, a model read the words of up to five letters.

With --check it writes nothing, and fails if a list would change.
"""

import math
import re
import statistics
import subprocess
import sys
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

import wordfreq

HERE = Path(__file__).parent
LISTS = HERE.parents[1] / "src/built_in/languages"
HUNSPELL = Path("/usr/share/hunspell")
CANDIDATES = 200_000
LEVELS = {"easy": 5_000, "common": 25_000}
# A name, an abbreviation or an English word is nearly as frequent in languages that are no kin.
STRANGERS = ("fi", "hu", "tr", "pl", "cs", "id", "lt")
LEAST_LEAD = 1.0
# For a word that is a name or an English word too, as the Spanish rosa and pan are.
LEAD_IN_DOUBT = 1.7
# Other languages add an s. Dutch adds en to English verbs too, so it goes by diminutives.
PLURALS = {"de": [("", "e"), ("", "n")], "it": [("a", "e"), ("o", "i")], "nl": [("", "je")]}
HEAD = """\
# {name} words, in the order easy, common and others. tests/word_levels/languages.py makes this file.
# They are taken from the word frequencies of wordfreq, by Robyn Speer, which draws on Wikipedia,
# OpenSubtitles, SUBTLEX, Google Books Ngrams, news, web text and social media.
# Their spelling was checked with {credit}.
# Like wordfreq's data, this list is under the Creative Commons Attribution-ShareAlike 4.0 licence:
# https://creativecommons.org/licenses/by-sa/4.0/
"""


@dataclass
class Language:
    code: str
    name: str
    # A level has only what all of them accept.
    dictionaries: tuple[str, ...]
    credit: str


LANGUAGES = [
    Language("es", "Spanish", ("es_ES",), "RLA-ES, by Santiago Bosio and others (MPL 1.1)"),
    Language("fr", "French", ("fr",), "the dictionary of the Dicollecte contributors (MPL 2.0)"),
    Language("de", "German", ("de_DE",), "igerman98, by Björn Jacke (GPL 2)"),
    Language("it", "Italian", ("it_IT",), "the dictionary of LibreItalia and others (GPL 3)"),
    Language("nl", "Dutch", ("nl",), "the word list of OpenTaal (CC BY 3.0)"),
    Language(
        "pt",
        "Portuguese",
        ("pt_BR", "pt_PT"),
        "VERO, by Raimundo Santos Moura (LGPL 3), and the dictionary of\n"
        "# José João de Almeida, Rui Vilela and Alberto Simões (LGPL 2.1)",
    ),
]


def accepted(dictionary: str, words: list[str]) -> set[str]:
    command = ["hunspell", "-i", "utf-8", "-G", "-d", str(HUNSPELL / dictionary)]
    found = subprocess.check_output(
        command, input="\n".join(words), encoding="utf-8", env={"LC_ALL": "C.UTF-8"}
    )
    return set(found.split())


def stems(dictionary: str) -> list[tuple[str, str]]:
    """Each with its flags."""
    affixes = (HUNSPELL / f"{dictionary}.aff").read_bytes()
    encoding = re.search(rb"SET (\S+)", affixes)[1].decode()
    lines = (HUNSPELL / f"{dictionary}.dic").read_text(encoding).splitlines()
    return [line.partition("\t")[0].partition("/")[::2] for line in lines]


def spellings(word: str, code: str) -> list[str]:
    """wordfreq has no capitals, and writes ss for ß."""
    if code != "de":
        return [word]
    parts = [("ss", "ß") if part == "ss" else (part,) for part in re.split("(ss)", word)]
    small = ["".join(choice) for choice in product(*parts)]
    return small + [own.capitalize() for own in small]


def listed(language: Language) -> dict[str, float]:
    """The words, most frequent first, each with the lead that it needs for a level."""
    code, leads = language.code, {}
    words = wordfreq.top_n_list(code, CANDIDATES, wordlist="large")
    words = [word for word in words if re.fullmatch("[a-zà-öø-ÿœ]{3,16}", word)]
    words = [word for word in words if re.search("[aeiouy]", bare(word))]
    forms = [form for word in words for form in spellings(word, code)]
    known = [accepted(dictionary, forms) for dictionary in language.dictionaries]
    entries = [entry for dictionary in language.dictionaries for entry in stems(dictionary)]
    written = {stem for stem, _ in entries}
    # In the German dictionary, these flags mark a stem that is only there for compounds.
    whole = {stem for stem, flags in entries if not set(flags) & {"h", "o"}}
    also = labels(code)[1]
    for word in words:
        forms = [own for own in spellings(word, code) if any(own in k for k in known)]
        # The noun Igel is a better guess than igel, which is only a form of a verb.
        form = max(forms, key=lambda own: (own in also, own in whole), default=None)
        if form and code == "de":
            # A noun is also listed in small letters, as the end of compounds. Most names are not.
            stem = next((own for own in (form, form.removesuffix("s")) if own in written), None)
            is_name = form != form.lower() and stem is not None and stem.lower() not in written
            leads[form] = math.inf if is_name else LEAST_LEAD
        elif form:
            is_name = form.capitalize() in written or form.upper() in written
            lead = LEAD_IN_DOUBT if is_name else LEAST_LEAD
            leads[form] = lead if all(form in own for own in known) else math.inf
    return leads


def is_native(word: str, code: str, lead: float) -> bool:
    abroad = statistics.median(wordfreq.zipf_frequency(word, other) for other in STRANGERS)
    own, english = (wordfreq.zipf_frequency(word, language) for language in (code, "en"))
    lead = max(lead, LEAD_IN_DOUBT) if english > own else lead
    return own - abroad >= lead and own > english - LEAST_LEAD


def has_native_plural(word: str, code: str, leads: dict[str, float]) -> bool:
    """Rana is a name all over the world, but ranas shows that it is a Spanish word too."""
    least = wordfreq.zipf_frequency(word, code) - LEAST_LEAD
    plurals = [re.sub(old + "$", new, word) for old, new in PLURALS.get(code, [("", "s")])]
    return leads[word] < math.inf and any(
        own != word
        and is_native(own, code, leads.get(own, math.inf))
        and wordfreq.zipf_frequency(own, code) > least
        and not labels(code)[0].fullmatch(own.lower())
        for own in plurals
    )


@cache
def labels(code: str) -> tuple[re.Pattern[str], set[str]]:
    """What no level has, and what a level has though it looks like a name or a loan."""
    lines = (HERE / f"languages/{code}.txt").read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    never = "|".join(entry.replace("*", ".*") for entry in entries if not entry.startswith("+"))
    return re.compile(never), {entry[1:] for entry in entries if entry.startswith("+")}


def bare(word: str) -> str:
    return unicodedata.normalize("NFD", word.lower()).encode("ascii", "ignore").decode()


def graded(leads: dict[str, float], code: str) -> dict[str, list[str]]:
    (never, also), fit = labels(code), 0
    parts = {name: [] for name in (*LEVELS, "others")}
    for word, lead in leads.items():
        level = next((name for name, end in LEVELS.items() if fit < end), None)
        is_fit = level and not never.fullmatch(word.lower())
        is_fit = is_fit and (
            word in also or is_native(word, code, lead) or has_native_plural(word, code, leads)
        )
        parts[level if is_fit else "others"].append(word)
        fit += bool(is_fit)
    # Where accents are ignored, the first spelling is shown, so the more frequent stays in front.
    return {name: sorted(words, key=bare) for name, words in parts.items()}


def text_of(language: Language, leads: dict[str, float]) -> str:
    parts = graded(leads, language.code).values()
    head = HEAD.format(name=language.name, credit=language.credit)
    return head + "".join("\n" + "".join(f"{word}\n" for word in part) for part in parts)


def main() -> None:
    for language in LANGUAGES:
        text, path = text_of(language, listed(language)), LISTS / f"{language.code}.txt"
        if "--check" not in sys.argv:
            path.write_text(text, "utf-8")
        elif path.read_text("utf-8") != text:
            sys.exit(f"{path.name} is out of date; run {__file__}")


if __name__ == "__main__":
    main()
