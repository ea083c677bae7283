"""Cuts the built-in fonts out of Debian's fonts-noto-core and fonts-sil-andika. It needs fonttools.

    python3 tests/fonts/make.py [FOLDER]

FOLDER is where those packages' fonts are, if not in /usr/share/fonts/truetype.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

OUTPUT = Path(__file__).parents[2] / "src/render/fonts"
# Andika's licence keeps its name for the unchanged font.
FAMILIES = {"sans": "noto/NotoSans", "school": "andika/Andika"}
RANGES = [
    (0x20, 0x24F),  # Latin
    (0x2B9, 0x2BC),
    (0x300, 0x32F),  # accents
    (0x370, 0x4FF),  # Greek and Cyrillic
    (0x1E00, 0x1FFF),  # Vietnamese and ancient Greek
    (0x2010, 0x203A),  # punctuation
    (0x20AC, 0x20AC),
    (0x2116, 0x2122),
    (0x2212, 0x2212),
]


def cut(source: Path, name: str, weight: str) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    # Without kerning and ligatures, a text is as wide as the sum of its letters.
    options = subset.Options(layout_features=["mark"], hinting=False, name_IDs=[0, 13, 14])
    options.drop_tables += ["Silf", "Silt", "Sill", "Feat", "Glat", "Gloc"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[code for first, last in RANGES for code in range(first, last + 1)])
    cutter.subset(font)
    for number, text in {1: name, 2: weight, 4: f"{name} {weight}", 6: f"{name}-{weight}"}.items():
        font["name"].setName(text.replace(" ", "") if number == 6 else text, number, 3, 1, 0x409)
    return font


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/truetype")
    for family, source in FAMILIES.items():
        for weight in ["Regular", "Bold"]:
            font = cut(folder / f"{source}-{weight}.ttf", f"Boggle {family.title()}", weight)
            stem = OUTPUT / f"{family}-{weight.lower()}"
            font.save(stem.with_suffix(".ttf"))
            # The server only measures, so the studio need not fetch the outlines with it.
            widths = TTFont(stem.with_suffix(".ttf"), recalcBBoxes=False, recalcTimestamp=False)
            for table in set(widths.reader.keys()) - {"head", "hhea", "maxp", "hmtx", "cmap"}:
                del widths[table]
            widths.save(stem.with_suffix(".widths"))


if __name__ == "__main__":
    main()
