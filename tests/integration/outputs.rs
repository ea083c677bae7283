//! No `-o` loses a file.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::client::BINARY;
use crate::{Run, run_command, write};

const PUZZLE: &str = "# by hand\nCA\nTS\n";

fn run_in(folder: &Path, arguments: &str) -> Run {
    run_command(Command::new(BINARY).current_dir(folder).args(arguments.split(' ')), b"")
}

fn contents(folder: &Path) -> Vec<(String, String)> {
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    let mut files: Vec<_> = folder.read_dir().unwrap().flatten().map(read).collect();
    files.sort();
    files
}

#[test]
fn an_output_is_never_an_input_even_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (name, text) in [
        ("w.txt", "cat\n"),
        ("x.aff", "SET UTF-8\n"),
        ("x.dic", "1\ncat\n"),
        ("d.txt", &"ABCDEF\n".repeat(16)),
    ] {
        write(folder, name, text);
    }
    write(
        folder,
        "p.boggle",
        "dice = d.txt\n[dictionary]\ninclude = w.txt\ninclude = x.aff\n[board]\nCA/TS",
    );
    fs::hard_link(folder.join("w.txt"), folder.join("twin.txt")).unwrap();
    let before = contents(folder);
    for command in [
        "generate --contains-file w.txt -o w.txt",
        "generate --contains-file w.txt -o ./twin.txt",
        "generate --bonus w.txt -o w.txt",
        "generate --exclude-file w.txt -o w.txt",
        "generate --dictionary x.aff -o x.dic",
        "generate --set dice=d.txt -o d.txt",
        "generate --dice d.txt -o d.txt",
        "publish p.boggle -o d.txt",
        "publish p.boggle --dictionary x.aff -o x.dic",
        "publish p.boggle -o p.boggle",
        "publish p.boggle -o twin.txt",
        "publish p.boggle -o x.dic",
    ] {
        run_in(folder, &format!("{command} --force")).fails(2, "one of the inputs");
    }
    run_in(folder, "stress --rules contest --force -o w.txt -- python3 w.txt")
        .fails(2, "one of the inputs");
    assert_eq!(contents(folder), before);
}

#[test]
fn only_force_replaces_a_file_that_is_not_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder, "p.boggle", PUZZLE);
    write(folder, "index.html", "<!doctype html>\n<p>My site, made without boggle-lsp");
    let before = contents(folder);
    for command in [
        "generate -o p.boggle",
        "generate --judge contest -o p.boggle",
        "stress --rules contest -o p.boggle -- solution",
        "publish p.boggle -o index.html",
    ] {
        run_in(folder, command).fails(2, "exists already");
    }
    let failed = run_in(folder, "generate --themes cat,zebras --size 2x2 -o p.boggle --force");
    failed.fails(1, "the old file is kept");
    assert!(failed.stdout.contains("words = cat") && contents(folder) == before);

    run_in(folder, "publish p.boggle -o index.html --force").output();
    run_in(folder, "generate -o p.boggle --force").output();
    run_in(folder, "publish p.boggle -o index.html").output();
    let [(_, page), (_, puzzle)] = &contents(folder)[..] else { panic!("a file was left behind") };
    assert!(
        puzzle.starts_with("# Made by") && *page == run_in(folder, "publish p.boggle").output()
    );
}

#[test]
fn a_path_that_cannot_be_written_is_reported_before_the_search() {
    let folder = tempfile::tempdir().unwrap();
    // No board has this score, so the search would go on for a year.
    let endless = "generate --score 90000.. --time 31000000 -o";
    run_in(folder.path(), &format!("{endless} no/such/p.boggle"))
        .fails(2, "there is no such folder");
    run_in(folder.path(), &format!("{endless} .")).fails(2, "it is a folder");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs a limit on the size of a file")]
fn a_write_that_fails_halfway_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "p.boggle", PUZZLE);
    run_in(folder.path(), "publish p.boggle -o p.html").output();
    let before = contents(folder.path());
    for arguments in
        ["generate --count 300 --force -o p.boggle", "publish p.boggle --answers -o p.html"]
    {
        let script = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" {arguments}");
        run_command(Command::new("sh").current_dir(&folder).args(["-c", &script, BINARY]), b"")
            .fails(2, "cannot write");
    }
    assert_eq!(contents(folder.path()), before);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_keeps_the_old_file() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "p.boggle", PUZZLE);
    let arguments =
        "generate --maximize score --size 9x9 --time 600 --force -o p.boggle".split(' ');
    let mut command = Command::new(BINARY);
    let process = command
        .current_dir(&folder)
        .args(arguments)
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    // Its own thread, the one that waits for the signal, and then those of the search.
    while fs::read_dir(format!("/proc/{}/task", process.id())).unwrap().count() < 3 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&process), Signal::INT).unwrap();
    assert!(process.wait_with_output().unwrap().status.code().is_some());
    assert_eq!(contents(folder.path()), [("p.boggle".to_owned(), PUZZLE.to_owned())]);
}
