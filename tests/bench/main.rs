//! `cargo bench`: the speed and memory targets, as ratios to a baseline measured in the same run.
//!
//! It makes its own inputs and checks every answer. To measure against another solver with the same
//! command line as `baseline.rs`, set `BOGGLE_BASELINE` to it; `BOGGLE_INPUTS` names a folder of
//! ready inputs, and `BOGGLE_WORDS` a word list, and `BOGGLE_EARLIER` an earlier release. An argument picks the sections whose name has it.

#![expect(clippy::disallowed_methods, reason = "it waits for, or times, another process")]
#![expect(clippy::print_stdout, reason = "the figures are its output")]

#[expect(dead_code, reason = "it is a module only so that it is linted")]
mod baseline;
#[expect(dead_code, reason = "the tests use the rest of it")]
#[path = "../support/client.rs"]
mod client;
mod editor;
mod generator;
mod inputs;
mod solver;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub struct Bench {
    folder: tempfile::TempDir,
    words: PathBuf,
    baseline: PathBuf,
    /// The baseline's time for the contest-limit file, the unit of the latency targets.
    unit: f64,
}

/// A finished process: its seconds, and what it printed.
pub type Timed = (f64, String);

type Section = fn(&Bench);

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let folder = tempfile::tempdir().unwrap();
    let words = inputs::write_all(folder.path());
    let baseline = std::env::var_os("BOGGLE_BASELINE")
        .map_or_else(|| build_baseline(folder.path()), PathBuf::from);
    let mut bench = Bench { folder, words, baseline, unit: 0.0 };
    let sections: [(&str, Section); 17] = [
        ("throughput", solver::throughput),
        ("values", solver::values),
        ("wildcards", solver::wildcards),
        ("start", solver::start),
        ("repetitive", solver::repetitive),
        ("scaling", solver::scaling),
        ("editor", editor::latency),
        ("hunspell", editor::hunspell),
        ("games", editor::games),
        ("memory", editor::memory),
        ("maximize", generator::maximize),
        ("hiding", generator::hiding),
        ("crowded", generator::crowded),
        ("strands", generator::strands),
        ("lists", generator::long_lists),
        ("book", generator::book),
        ("records", generator::records),
    ];
    for (name, section) in sections {
        // The records take ten minutes.
        if arguments.first().map_or(name != "records", |wanted| wanted.contains(name)) {
            // Measured anew, since a shared machine's speed drifts.
            bench.unit =
                median((0..9).map(|_| race([bench.baseline("contest-limit")], 1)[0].0).collect());
            println!("\n{name}, with B = {:.0} ms", bench.unit * 1e3);
            section(&bench);
        }
    }
}

impl Bench {
    fn input(&self, name: &str) -> PathBuf {
        let ready = std::env::var_os("BOGGLE_INPUTS")
            .map(|folder| PathBuf::from(folder).join(name).with_extension("txt"));
        ready
            .filter(|path| path.exists())
            .unwrap_or_else(|| self.folder.path().join(name).with_extension("txt"))
    }

    fn baseline(&self, name: &str) -> Command {
        let mut command = Command::new(&self.baseline);
        if name == "contest-limit" {
            command.arg("contest")
        } else {
            command.arg("boards").arg(&self.words)
        }
        .arg(self.input(name));
        command
    }

    fn solve(&self, name: &str, kernel: &str, cores: usize) -> Command {
        let mut command = Command::new(client::BINARY);
        command
            .arg("solve")
            .arg(self.input(name))
            .env("BOGGLE_LSP_KERNEL", kernel)
            .env("RAYON_NUM_THREADS", cores.to_string());
        if name != "contest-limit" {
            command.arg("--dictionary").arg(&self.words);
        }
        command
    }
}

fn build_baseline(folder: &Path) -> PathBuf {
    let program = folder.join("baseline").with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "-O", "-Ctarget-cpu=native", "tests/bench/baseline.rs", "-o"])
        .arg(&program);
    race([rustc], 1);
    program
}

/// Runs the commands in turn, so that a busy spell hits them all, and keeps each one's best time.
fn race<const N: usize>(mut commands: [Command; N], rounds: usize) -> [Timed; N] {
    let mut best: [Timed; N] = std::array::from_fn(|_| (f64::INFINITY, String::new()));
    for _ in 0..rounds {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let started = Instant::now();
            let output = command.output().unwrap();
            let seconds = started.elapsed().as_secs_f64();
            assert!(
                output.status.success(),
                "{command:?}: {}",
                String::from_utf8_lossy(&output.stderr)
            );
            *best = (seconds.min(best.0), String::from_utf8(output.stdout).unwrap());
        }
    }
    best
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
