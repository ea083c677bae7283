//! The guard that saved files keep opening: one sample of every form and setting, with its results.
//! Add samples as the language grows, and never change one.

use std::path::Path;
use std::process::Command;

use expect_test::expect_file;

use crate::client::BINARY;
use crate::run_command;

fn results_in(folder: &str, arguments: &[&str]) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut names: Vec<String> = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.retain(|name| name.ends_with(".boggle"));
    names.sort();
    let result = |name: &String| {
        let solved =
            run_command(Command::new(BINARY).current_dir(&folder).args(arguments).arg(name), b"");
        assert!(!solved.stderr.contains("warning"), "{name}: {}", solved.stderr);
        format!("== {name}\n{}", solved.output())
    };
    names.iter().map(result).collect()
}

#[test]
fn saved_files_give_the_same_results() {
    expect_file!["../saved/results.txt"]
        .assert_eq(&results_in("tests/saved", &["solve", "--words"]));
}

#[test]
fn the_examples_give_their_results() {
    expect_file!["../saved/example-results.txt"]
        .assert_eq(&results_in("docs/examples", &["solve"]));
}
