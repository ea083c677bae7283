"""`stress` on real programs. It needs boggle-lsp and a C++ compiler on PATH."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
SOLUTION = [sys.executable, "-S", HERE / "solution.py"]
MISTAKES = {
    "reuse": "a tile may be used twice",
    "diagonals": "diagonal steps are",
    "wrap": "wrap round an edge",
    "two-paths": "once for each of its paths",
    "prefix": "the search stops at a word",
    "one-letter": "words of one letter",
    "longest": "the greatest allowed length",
    "tie": "a tie for the longest word",
    "marks": "stays marked",
}
CASES = [("contest", name) for name in MISTAKES] + [("leetcode", name) for name in [*MISTAKES][:7]]


def run(*arguments, **options):
    command = ["boggle-lsp", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def stress(judge, command, *flags, **options):
    return run("stress", "--rules", judge, "--seed", "1", *flags, "--", *command, **options)


def legal_words(judge, text):
    """Checks the input against the judge's own statement."""
    if judge == "leetcode":
        board, words = map(json.loads, text.splitlines())
        assert 1 <= len(board) <= 12 and 1 <= len(board[0]) <= 12
        assert 1 <= len(set(words)) == len(words) <= 30_000
        assert all(re.fullmatch("[a-z]{1,10}", word) for word in words)
        return words
    listed, boards = text.split("\n\n", 1)
    count, *words = listed.split("\n")
    assert 2 <= int(count) == len(words) < 300_000
    assert all(re.fullmatch("[A-Z]{1,8}", word) for word in words)
    assert re.fullmatch(r"\d+(\n([A-Z]{4}\n){4}){2,29}", boards)
    solved = run("solve", "-", input=text)
    assert solved.stderr == "" and " - " not in solved.stdout
    return words


@pytest.mark.parametrize(("judge", "mistake"), CASES)
def test_a_mistake_is_caught_shrunk_and_named(judge, mistake):
    done = stress(judge, [*SOLUTION, judge, mistake])
    assert done.returncode == 1, done.stderr
    assert len(legal_words(judge, done.stdout)) <= 4
    assert MISTAKES[mistake] in done.stderr.split("likely mistake:")[1]
    form = ["--format", "leetcode"] if judge == "leetcode" else []
    for line in run("solve", *form, "-", input=done.stdout).stdout.splitlines():
        assert line in done.stderr.split("actual:")[0]


@pytest.mark.parametrize("judge", ["contest", "leetcode"])
def test_a_right_solution_passes(judge):
    done = stress(judge, [*SOLUTION, judge], "--cases", "100", "--time-limit", "600")
    assert (done.returncode, done.stdout) == (0, ""), done.stderr


def test_the_cores_make_no_difference():
    one, four = ({**os.environ, "RAYON_NUM_THREADS": count} for count in "14")
    runs = [stress("contest", [*SOLUTION, "contest", "wrap"], env=env) for env in (one, four)]
    assert runs[0].stderr == runs[1].stderr and runs[0].stdout == runs[1].stdout != ""


@pytest.mark.parametrize("judge", ["contest", "leetcode"])
def test_generated_inputs_are_legal(judge):
    assert len(legal_words(judge, run("generate", "--judge", judge, "--seed", "1").stdout)) < 100
    largest = run("generate", "--judge", judge, "--largest", "--seed", "1").stdout
    assert len(legal_words(judge, largest)) == {"contest": 299_999, "leetcode": 30_000}[judge]


def have_ended(numbers):
    """The kernel may take a moment to clear away a process that was killed."""
    deadline = time.monotonic() + 30
    for number in numbers.read_text().split():
        state = ["ps", "-o", "stat=", "-p", number]
        while subprocess.run(state, capture_output=True, check=False).stdout[:1] not in b"Z":
            assert time.monotonic() < deadline, f"process {number} is still running"
    return numbers.read_text() != ""


@pytest.mark.parametrize(
    ("script", "limit", "named"),
    [
        ("echo $'\\e[2Joops' >&2; kill -SEGV $$", "600", "a crash (signal: 11"),
        ("sleep 900", "0.5", "a time-out after 0.5 s"),
        ("yes", "600", "endless output"),
        ("echo hello", "600", "not a JSON array"),
    ],
)
def test_each_failure_is_named_and_leaves_no_process(tmp_path, script, limit, named):
    command = ["bash", "-c", f"sleep 900 & echo $! >> children; {script}"]
    done = stress("leetcode", command, "--time-limit", limit, "-o", "case.boggle", cwd=tmp_path)
    assert done.returncode == 1 and named in done.stderr and "\x1b" not in done.stderr
    assert len(legal_words("leetcode", (tmp_path / "case.boggle").read_text())) == 1
    assert have_ended(tmp_path / "children")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_is_no_pass_and_leaves_no_process(tmp_path, stop):
    flags = ["--rules", "contest", "--time-limit", "600"]
    command = ["boggle-lsp", "stress", *flags, "--", "sh", "-c", "echo $$ >> children; sleep 900"]
    children = tmp_path / "children"
    children.touch()
    with subprocess.Popen(command, cwd=tmp_path) as process:
        while not children.read_text() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(stop)
        assert process.wait() == 2
    assert have_ended(children)


def test_a_program_that_cannot_start():
    done = stress("contest", ["python3 solution.py"])
    assert done.returncode == 2 and "no shell is used" in done.stderr


@pytest.mark.parametrize(
    ("language", "suffix", "solution", "command"),
    [
        (
            "python",
            "py",
            "class Solution:\n def findWords(s, b: List, w): return w",
            "python3 run.py",
        ),
        (
            "cpp",
            "cpp",
            (
                "struct Solution { vector<string> findWords(vector<vector<char>>& b, vector<string>& w)"
                " { vector<string> r; for (auto& s : w) if (s == string(1, b.back().back()))"
                " r.push_back(s); return r; } };"
            ),
            "./a.out",
        ),
    ],
)
def test_the_manuals_wrappers(tmp_path, language, suffix, solution, command):
    manual = (HERE.parents[1] / "docs/contests.md").read_text()
    (tmp_path / f"run.{suffix}").write_text(manual.split(f"```{language}\n")[1].split("```")[0])
    (tmp_path / f"solution.{suffix}").write_text(solution)
    if language == "cpp":
        subprocess.run(["c++", "run.cpp"], cwd=tmp_path, check=True)
    case = '[["a","b"],["c","d"]]\n["d","zz"]\n'
    output = subprocess.check_output(command.split(), cwd=tmp_path, input=case, text=True)
    assert json.loads(output) == (["d", "zz"] if language == "python" else ["d"])
    assert "a wrong answer" in stress("leetcode", command.split(), cwd=tmp_path).stderr
