"""The PDF of `publish`, read back with Poppler."""

import json
import re
import subprocess
import zlib

import pytest

from .conftest import run
from .paper import assert_nothing_is_cut_off, boxes, term

SIZES = {
    "a4": (595, 842),
    "letter": (612, 792),
    "a5": (420, 595),
    "6x9": (432, 648),
    "8x10": (576, 720),
}
SEARCH = ["--rules", "word-search"]


class Pdf:
    def __init__(self, folder, document, *flags):
        (folder / "puzzle.boggle").write_text(document, encoding="utf-8")
        self.path = folder / "out.pdf"
        command = ["boggle-lsp", "publish", folder / "puzzle.boggle", "-o", self.path, *flags]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.said = done.stderr
        if done.returncode == 0:
            self.texts = run("pdftotext", "-raw", self.path, "-").split("\f")[:-1]
            self.pages = [" ".join(text.split()) for text in self.texts]

    def fonts(self):
        rows = [row.split() for row in run("pdffonts", self.path).splitlines()[2:]]
        assert all(row[-5] == "yes" for row in rows), "a font is not embedded"
        return {row[0].split("+")[1] for row in rows}

    def drawing(self):
        """The commands of all the pages."""
        streams = re.findall(rb"\nstream\r?\n(.*?)endstream", self.path.read_bytes(), re.DOTALL)
        packed = [stream for stream in streams if stream.startswith(b"x")]
        plain = [zlib.decompressobj().decompress(stream) for stream in packed]
        return b"".join(stream for stream in plain if b"BT" in stream and b" Tf" in stream)

    def shows(self, page, grid):
        return grid in "".join(self.pages[page].split())


def grids(document):
    boards = re.findall(r"(?m)(?:^(?:\S )+\S\n)+", document)
    return ["".join(board.split()) for board in boards]


@pytest.mark.parametrize("paper", SIZES)
def test_fifty_lists_are_one_book(generate, tmp_path, paper):
    settings = ["--set=title=Autumn", "--set=author=Your Name", "--set=book=yes"]
    document = generate(*term(tmp_path, 50, 12, "It is on the list"), *settings)
    pdf = Pdf(tmp_path, document, "--paper", paper)
    assert pdf.said == ""
    pages, boards = pdf.pages, grids(document)
    assert pages[0] == "Autumn 50 puzzles Your Name" and "© Your Name" in pages[1]
    assert pages[2].startswith("How to play") and pages[3].startswith("Contents")
    assert "".join(pages).count("straight lines") == 1
    first = next(at for at in range(len(pages)) if pdf.shows(at, boards[0]))
    assert first % 2 == 0 and pages[first + 50].startswith("Solutions")
    assert len(pages) == first + 51 + 13 and len({len(board) for board in boards}) == 1
    for index, board in enumerate(boards):
        name, page, key = f"{index + 1}. Week {index + 1}", first + index, first + 51 + index // 4
        assert pages[page].startswith(f"{name} ") and pages[page].endswith(f" {page + 1}")
        assert pages[page].count("It is on the list") == 12
        assert pdf.shows(page, board) and pdf.shows(key, board)
        assert f"{name} (page {page + 1})" in pages[key]
    assert {size for size, _ in boxes(pdf.path)} == {SIZES[paper]}
    assert_nothing_is_cut_off(pdf.path, margin=36, gutter=44)
    assert pdf.fonts() == {"BoggleSans-Regular", "BoggleSans-Bold"}


def test_a_large_print_book_keeps_the_printer_s_rules(generate, tmp_path):
    settings = ["--set=book=yes", "--set=large-print=yes", "--set=paper=8x10", "--set=bank=words"]
    document = generate(*term(tmp_path, 20, 20, "It is on the list"), *settings)
    pdf = Pdf(tmp_path, document)
    assert pdf.said == "" and len(pdf.pages) == 4 + 20 + 1 + 5
    drawing = pdf.drawing()
    assert min(map(float, re.findall(rb"([\d.]+) w\b", drawing))) >= 0.75
    assert min(map(float, re.findall(rb"([\d.]+) Tf", drawing))) >= 6.99
    assert not re.search(rb"/(ca|CA|SMask|Transparency)\b", pdf.path.read_bytes())
    # The box of a word is taller than its type. The last word is the page's number.
    for _, words in list(boxes(pdf.path))[4:24]:
        assert min(bottom - top for _, _, top, _, bottom in words[:-1]) >= 16


def test_a_thin_book_gets_a_note(generate, tmp_path):
    pdf = Pdf(tmp_path, generate(*term(tmp_path, 3, 5, "A clue for it")), "--book")
    assert f"has {len(pdf.pages)} pages, and Amazon KDP prints paperbacks of 24" in pdf.said


def test_a_class_pack_has_each_level_with_its_mark_and_its_key(generate, tmp_path):
    flags = ["--difficulty=easy,medium,hard", "--count=2", "--set=bank=both", "--set=font=school"]
    document = generate(*term(tmp_path, 1, 8, "A clue for it"), *flags, "--set=title=Animals")
    sheets = Pdf(tmp_path, document, "--lower-case")
    assert sheets.fonts() == {"BoggleSchool-Regular", "BoggleSchool-Bold"}
    key = Pdf(tmp_path, document, "--answers")
    words = re.search("words = (.*)", document)[1].split(", ")
    marks = [f"{'•' * level} {copy}" for level in (1, 2, 3) for copy in (1, 2)]
    for index, (board, mark) in enumerate(zip(grids(document), marks, strict=True)):
        page = sheets.pages[index]
        assert sheets.shows(index, board.lower()) and page.endswith(f" {mark}")
        assert page.count("___ ") == 8 and all(word in page for word in words)
        assert not re.search(r"(?i)\b(easy|medium|hard)\b", page)
        assert f"{mark}{board}".replace(" ", "") in "".join("".join(key.pages).split())
    assert all("Answers: Animals" in page for page in key.pages)


@pytest.mark.parametrize("words", ["γάτα,σκύλος,άλογο", "кошка,собака,лошадь", "żółw,łoś,jeż"])
@pytest.mark.parametrize("font", ["sans", "school"])
def test_the_built_in_fonts_have_three_alphabets(generate, tmp_path, words, font):
    document = generate(*SEARCH, "--contains", words, f"--set=font={font}")
    pdf = Pdf(tmp_path, document)
    assert pdf.shows(0, *grids(document)) and all(word in pdf.pages[0] for word in words.split(","))


def test_a_letter_that_no_font_has_is_named_until_a_font_is_given(generate, tmp_path):
    document = generate(*SEARCH, "--contains", "שלום,ילדה,חתול")
    refused = Pdf(tmp_path, document)
    assert re.search(r"no font has .* \(U\+05..\).* font = PATH", refused.said)
    assert not refused.path.exists()
    pdf = Pdf(tmp_path, "font = /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf\n" + document)
    assert "DejaVuSans" in pdf.fonts()
    assert set(*grids(document)) <= set(pdf.pages[0])


def test_a_puzzle_is_never_split(generate, tmp_path):
    clue = "It lives by the river and eats fish, and it is seldom seen by day"
    document = generate(*term(tmp_path, 4, 16, clue), "--set=paper=a5", "--set=per-page=4")
    refused = Pdf(tmp_path, document)
    assert "Week 1 do not fit their share of a page" in refused.said and not refused.path.exists()
    checked = run("boggle-lsp", "check", "--format", "json", "-", text=document)
    [found] = [own for own in json.loads(checked)["diagnostics"] if own["code"] == "does-not-fit"]
    per_page = int(re.search(r"they do with per-page = (\d)", found["message"])[1])
    pdf = Pdf(tmp_path, document, "--per-page", str(per_page))
    for index, board in enumerate(grids(document)):
        page = pdf.pages[index // per_page]
        assert pdf.shows(index // per_page, board) and f"Week {index + 1}" in page
        assert page.count("seldom") == 16 * per_page


@pytest.mark.parametrize("flags", [["--paper", "a4"], ["--answers", "--paper", "a5"]])
def test_the_longest_clues_and_the_largest_grid_are_whole(generate, tmp_path, flags):
    clue = "W" * 40 + " Mmm wow" * 32 + " END"
    document = generate(*term(tmp_path, 2, 5, clue), "--size=50x50", "--message", "Well done " * 4)
    pdf = Pdf(tmp_path, document, *flags)
    assert len(clue) == 300 and "".join(pdf.pages).count("END") >= 10
    assert_nothing_is_cut_off(pdf.path, margin=36)


def test_only_a_pdf_of_our_own_is_replaced_unasked(generate, tmp_path):
    document = generate(*SEARCH, "--contains", "otter,whale")
    assert [Pdf(tmp_path, document).said for _ in range(2)] == ["", ""]
    (tmp_path / "out.pdf").write_bytes(b"%PDF-1.7 a letter")
    assert "--force" in Pdf(tmp_path, document).said
    assert (tmp_path / "out.pdf").read_bytes() == b"%PDF-1.7 a letter"
