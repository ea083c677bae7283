"""The packages that `.ci/release` wrote to the folder named by BOGGLE_RELEASE, away from the checkout."""

import json
import os
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parents[2]
FOLDER = Path(os.environ.get("BOGGLE_RELEASE", ""))

pytestmark = pytest.mark.skipif("BOGGLE_RELEASE" not in os.environ, reason="no BOGGLE_RELEASE")


def output(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def unpacked(tmp_path):
    [archive] = FOLDER.glob("boggle-lsp-*.tar.gz")
    with tarfile.open(archive) as files:
        files.extractall(tmp_path, filter="data")
    return tmp_path / archive.name.removesuffix(".tar.gz")


def test_the_checksums_match():
    sums = sorted(FOLDER.glob("*.sha256"))
    assert output("sha256sum", "-c", *sums, cwd=FOLDER).count(": OK") == 3


def test_the_studio_is_a_whole_site():
    [archive] = FOLDER.glob("boggle-studio-*.tar.gz")
    with tarfile.open(archive) as files:
        names = {Path(name).name for name in files.getnames()}
    assert {"index.html", "studio.js", "worker.js", "server.wasm", "notices.txt"} <= names


def test_the_program_is_stripped_and_needs_nothing_beside_it(unpacked, tmp_path):
    program = shutil.copy(unpacked / "boggle-lsp", tmp_path)
    assert ", stripped" in output("file", program)
    assert unpacked.name.startswith(output(program, "--version").strip().replace(" ", "-") + "-")
    solved = output(program, "solve", "-", input="pers/latg/sine/ters", cwd=tmp_path, env={})
    assert solved == "4073 replastering 1233\n"


def test_the_extension_has_the_same_program_and_notices(unpacked):
    [vsix] = FOLDER.glob("*.vsix")
    with zipfile.ZipFile(vsix) as files:
        assert 'TargetPlatform="linux-' in files.read("extension.vsixmanifest").decode()
        assert files.read("extension/server/boggle-lsp") == (unpacked / "boggle-lsp").read_bytes()
        assert files.read("extension/dist/NOTICES.txt") == (unpacked / "NOTICES.txt").read_bytes()


def test_the_notices_cover_the_words_and_every_library(unpacked):
    notices = output(unpacked / "boggle-lsp", "licenses")
    assert notices == (unpacked / "NOTICES.txt").read_text(encoding="utf-8")
    assert "Copyright (c) 2020 Wordnik" in notices and "by Kevin Atkinson" in notices

    tree = ["cargo", "tree", "--locked", "--edges=normal", "--prefix=none"]
    lines = output(*tree, cwd=REPOSITORY).splitlines()
    crates = {" ".join(line.split()[:2]) + "\n" for line in lines}
    locks = [
        json.loads(lock.read_text()) for lock in REPOSITORY.glob("editors/*/package-lock.json")
    ]
    packages = {
        f"{path.split('node_modules/')[-1]}@{package['version']}\n"
        for lock in locks
        for path, package in lock["packages"].items()
        if path and not package.get("dev")
    }
    assert len(crates) > 50 and len(packages) > 3
    assert {name for name in crates | packages if name not in notices} == set(), (
        "run .ci/notices/make"
    )


def test_a_tag_for_another_version_is_refused(tmp_path):
    command = [REPOSITORY / ".ci/release", tmp_path, "v0.0.1"]
    refused = subprocess.run(command, check=False, capture_output=True, text=True)
    assert refused.returncode == 1 and "the tag is v0.0.1" in refused.stderr
