"""The rules of docs/architecture.md that concern imports."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src"
TESTS = re.compile(r"\n#\[cfg\(test\)\]\n(pub\S* )?mod tests \{")
HOSTS = {"cli", "server", "files"}


def module_of(file):
    parts = file.relative_to(SOURCE).with_suffix("").parts
    return parts[:-1] if parts[-1] == "mod" else parts


# A feature's tests, at the end of its file, may use whatever they need.
MODULES = {
    module_of(file): re.sub(r"//.*", "", TESTS.split(file.read_text())[0])
    for file in SOURCE.glob("*/**/*.rs")
}
FOLDERS = {module_of(file) for file in SOURCE.glob("**/mod.rs")}


def paths_in(code, module):
    """Every path into the crate, from the root, with the braces of imports written out."""
    for path, names in re.findall(r"\b((?:crate|super|self)(?:::\w+)*)(?:::\{([^;]*)\};)?", code):
        parts = path.split("::")
        base = () if parts[0] == "crate" else module[: len(module) - parts.count("super")]
        start = base + tuple(part for part in parts if part not in ("crate", "super", "self"))
        for name in re.findall(r"(\w+)(?: as \w+)?", names) or ["self"]:
            if len(parts) > 1 or names:
                yield start if name == "self" else (*start, name)


def home_of(path):
    """The module that defines an item, past the folders that only pass it on."""
    module = max((path[:end] for end in range(len(path) + 1) if path[:end] in MODULES), key=len)
    if module in FOLDERS and len(path) > len(module):
        imports = " ".join(re.findall(r"\buse [^;]*;", MODULES[module]))
        for origin in paths_in(imports, module):
            if origin[-1] == path[len(module)]:
                return home_of(origin) if origin != path else module
    return module


def layers():
    """Each folder with its row in the manual's table."""
    table = (ROOT / "docs/architecture.md").read_text().split("Folder in `editors`")[0]
    rows = re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)
    return {name: row for row, names in enumerate(rows) for name in re.findall(r"\w+", names)}


def test_a_folder_uses_only_those_below_it():
    rows = layers()
    assert set(rows) == {module[0] for module in MODULES}
    upwards = [
        (module, path)
        for module, code in MODULES.items()
        for path in paths_in(code, module)
        if path[0] != module[0] and rows[path[0]] <= rows[module[0]]
    ]
    assert upwards == []


def test_files_do_not_import_each_other_in_a_circle():
    uses = {
        module: {home_of(path) for path in paths_in(code, module)} - FOLDERS - {module}
        for module, code in MODULES.items()
        if module not in FOLDERS
    }
    assert len(list(TopologicalSorter(uses).static_order())) == len(uses)


def test_only_the_hosts_have_files_threads_and_clocks():
    system = r"\b(fs|thread|env|process|tokio|tower_lsp)::|\b(Instant|SystemTime)\b"
    users = {module[0] for module, code in MODULES.items() if re.search(system, code)}
    assert users == HOSTS


def test_one_place_asks_which_game_it_is():
    asks = r"\b(GameKind|Self)::(Paths|Lines|Cover)\b"
    places = {module for module, code in MODULES.items() if re.search(asks, code)}
    assert places == {("engine", "boards", "rules"), ("games",)}


def files_outside_games(pattern):
    files = [file for file in SOURCE.glob("*/**/*.*") if file.suffix in (".rs", ".js", ".css")]
    code = {file: TESTS.split(file.read_text())[0] for file in files}
    names = {str(file.relative_to(SOURCE)) for file in files if re.search(pattern, code[file])}
    return {name for name in names if not re.match("games/|.*/testing/", name)}


def test_few_places_know_that_a_game_has_words_of_its_own():
    assert files_outside_games("has_own_words") == {
        "analysis/boards/scored.rs",
        "analysis/dictionary/collect.rs",
        "analysis/input/claims.rs",
        "analysis/results/twins.rs",
        "generate/hidden_words.rs",
        "generate/plan.rs",
        "ide/code_actions/board_actions.rs",
        "ide/code_actions/respell.rs",
        "ide/code_actions/whole.rs",
        "ide/form/revise.rs",
        "ide/form/sheets.rs",
        "ide/generation.rs",
        "ide/relaying.rs",
    }


def test_the_spangram_is_named_only_where_users_write_or_see_it():
    assert files_outside_games("(?i)spangram") == {
        "cli/generate/arguments.rs",
        "ide/form/fields.rs",
        "ide/form/read.rs",
        "page/script/plays.js",
        "page/style/game.css",
        "syntax/settings/table.rs",
    }


def test_straight_lines_do_not_stand_for_a_word_search():
    askers = files_outside_games(r"\.lines\s*\.is_(some|none)")
    assert {name.split("/")[0] for name in askers} <= {"engine", "syntax"}


def test_one_script_chooses_the_way_of_playing():
    scripts = files_outside_games(r'"(boggle|word-search|strands)"')
    assert {name for name in scripts if name.endswith(".js")} == {
        "page/script/plays.js",
        "page/script/types.js",
    }
