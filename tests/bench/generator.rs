//! `generate`, as a whole process on all cores.

use std::process::Command;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use crate::client::BINARY;
use crate::{Bench, median, race};

/// Generates a board, and returns the seconds and the board's lines from `solve --words`.
fn generate(bench: &Bench, seed: u64, arguments: &[&str]) -> (f64, Vec<String>) {
    generate_with(Command::new(BINARY), bench, seed, arguments)
}

fn generate_with(
    mut command: Command,
    bench: &Bench,
    seed: u64,
    arguments: &[&str],
) -> (f64, Vec<String>) {
    command
        .args(["generate", "--seed", &seed.to_string()])
        .args(arguments)
        .arg("--dictionary")
        .arg(&bench.words);
    let [(seconds, document)] = race([command], 1);
    std::fs::write(bench.input("generated"), document).unwrap();
    let mut solve = Command::new(BINARY);
    solve.args(["solve", "--words"]).arg(bench.input("generated"));
    let [(_, solved)] = race([solve], 1);
    (
        seconds,
        solved.lines().map(|line| line.split_whitespace().next().unwrap().to_owned()).collect(),
    )
}

/// Five of the twenty longest words of a rich board, hidden again. `solve` fails on a bad claim.
pub fn hiding(bench: &Bench) {
    let random = &mut Pcg64Mcg::seed_from_u64(4);
    let hide = |seed| {
        let (_, words) =
            generate(bench, seed, &["--score", ["300..", "1000..", "2000.."][seed as usize % 3]]);
        let chosen: Vec<&str> =
            words[1..=20].choose_multiple(random, 5).map(String::as_str).collect();
        generate(bench, seed, &["--time=60", "--contains", &chosen.join(",")]).0
    };
    let seconds: Vec<f64> = (0..60).map(hide).collect();
    let (quick, slowest) = (
        seconds.iter().filter(|&&seconds| seconds < 1.0).count(),
        seconds.iter().copied().fold(0.0, f64::max),
    );
    println!(
        "  {quick} of {} within a second; median {:.2} s, slowest {slowest:.2} s",
        seconds.len(),
        median(seconds.clone())
    );
}

/// Twenty common words of 148 to 152 letters in all, in a word search of 144 tiles.
pub fn crowded(bench: &Bench) {
    const LISTS: usize = 50;
    let common = include_str!("../../src/built_in/common.txt").split_whitespace();
    let common: Vec<&str> = common.filter(|word| (4..=12).contains(&word.len())).collect();
    for difficulty in ["medium", "hard"] {
        let random = &mut Pcg64Mcg::seed_from_u64(5);
        let lists =
            std::iter::repeat_with(|| Vec::from_iter(common.choose_multiple(random, 20).copied()));
        let lay = |words: Vec<&str>| {
            let mut command = Command::new(BINARY);
            command.args([
                "generate",
                "--rules=word-search",
                "--size=12x12",
                "--seed=1",
                "--time=2",
            ]);
            command.args(["--difficulty", difficulty, "--contains", &words.join(",")]);
            let started = std::time::Instant::now();
            let is_laid = command.output().unwrap().status.success();
            if is_laid { started.elapsed().as_secs_f64() / bench.unit } else { f64::INFINITY }
        };
        let times: Vec<f64> = lists
            .filter(|words| (148..=152).contains(&words.concat().len()))
            .take(LISTS)
            .map(lay)
            .collect();
        let quick = times.iter().filter(|&&time| time <= 4.0).count();
        println!(
            "  {difficulty}: {quick} of {LISTS} within B × 4; median B × {:.2}",
            median(times)
        );
    }
}

/// A hundred lists of twenty words become a PDF with solutions. On one core, its time is the processor's.
pub fn book(bench: &Bench) {
    let common = include_str!("../../src/built_in/common.txt").split_whitespace();
    let common = Vec::from_iter(common.filter(|word| (4..=10).contains(&word.len())));
    let words = common.choose_multiple(&mut Pcg64Mcg::seed_from_u64(6), 2000).enumerate();
    let rows = words.map(|(number, word)| format!("{},{word}\n", number / 20 + 1));
    let [list, document] = ["lists", "book"].map(|name| bench.input(name));
    std::fs::write(&list, String::from("week,word\n") + &String::from_iter(rows)).unwrap();
    let [mut generate, mut publish] = [(); 2].map(|()| Command::new(BINARY));
    generate.args(["generate", "--rules=word-search", "--seed=1", "--set=book=yes", "--force"]);
    generate.arg("--contains-file").arg(list).arg("-o").arg(&document);
    publish.arg("publish").arg(&document).arg("-o").arg(document.with_extension("pdf"));
    for command in [&mut generate, &mut publish] {
        command.env("RAYON_NUM_THREADS", "1");
    }
    let [generating, writing] = race([generate, publish], 5).map(|run| run.0 / bench.unit);
    assert!(std::fs::read(document.with_extension("pdf")).unwrap().starts_with(b"%PDF"));
    println!(
        "  B × {:.2}: generating B × {generating:.2}, and the PDF B × {writing:.2}",
        generating + writing
    );
}

/// How soon the search for the best 4×4 board matches the record board, with whatever word list.
pub fn maximize(bench: &Bench) {
    std::fs::write(bench.input("record"), "pers/latg/sine/ters").unwrap();
    let [(_, answer)] = race([bench.solve("record", "", 1)], 1);
    let record: u64 = answer.split(' ').next().unwrap().parse().unwrap();
    for time in ["1", "10"] {
        let runs =
            (1..=20).map(|seed| generate(bench, seed, &["--maximize=score", "--time", time]));
        let (seconds, scores): (Vec<f64>, Vec<u64>) =
            runs.map(|(seconds, solved)| (seconds, solved[0].parse::<u64>().unwrap())).unzip();
        let reached = scores.iter().filter(|&&score| score >= record).count();
        let longest = seconds.iter().copied().fold(0.0, f64::max);
        println!(
            "  given {time} s: {record} for {reached} of 20 seeds; median run {:.1} s, longest {longest:.1} s",
            median(seconds)
        );
    }
}

/// The best known scores are for ENABLE2K, so `BOGGLE_WORDS` has to name that list.
pub fn records(bench: &Bench) {
    let ours = [("3x3", 545, 10), ("3x4", 1651, 10), ("5x5", 10406, 8)]
        .map(|row| ("now", BINARY.into(), row));
    let earlier =
        std::env::var_os("BOGGLE_EARLIER").map(|program| ("earlier", program, ("5x5", 10406, 1)));
    for (name, program, (size, record, seeds)) in ours.into_iter().chain(earlier) {
        let runs = (1..=seeds).map(|seed| {
            generate_with(
                Command::new(&program),
                bench,
                seed,
                &["--maximize=score", "--size", size],
            )
        });
        let (seconds, scores): (Vec<f64>, Vec<u64>) =
            runs.map(|(seconds, solved)| (seconds, solved[0].parse::<u64>().unwrap())).unzip();
        let reached = scores.iter().filter(|&&score| score >= record).count();
        println!(
            "  {size}, {name}: {record} for {reached} of {seeds} seeds; median run {:.1} s; scores {scores:?}",
            median(seconds)
        );
    }
}

/// The seconds that `generate` takes here, and in the release that `BOGGLE_EARLIER` names, if any. A failure takes for ever.
fn beside_earlier(arguments: &[&str]) -> [f64; 2] {
    [Some(BINARY.into()), std::env::var_os("BOGGLE_EARLIER")].map(|program| {
        let Some(mut command) = program.map(Command::new) else { return f64::NAN };
        command.args(["generate", "--seed=1"]).args(arguments).env("RAYON_NUM_THREADS", "1");
        let started = std::time::Instant::now();
        let is_made = command.output().unwrap().status.success();
        if is_made { started.elapsed().as_secs_f64() } else { f64::INFINITY }
    })
}

/// Lists of seven or eight common words with 48 letters, and a hundred boards of one list.
pub fn strands(bench: &Bench) {
    const LISTS: usize = 200;
    let common = include_str!("../../src/built_in/common.txt").split_whitespace();
    let common = Vec::from_iter(common.filter(|word| (4..=10).contains(&word.len())));
    let random = &mut Pcg64Mcg::seed_from_u64(7);
    let lists =
        (0..).map(|nth| Vec::from_iter(common.choose_multiple(random, 7 + nth % 2).copied()));
    let lay = |words: &[&str], count: &str| {
        let others = words[1..].join(",");
        beside_earlier(&["--rules=strands", "--spangram", words[0], "--contains", &others, count])
            .map(|time| time / bench.unit)
    };
    let fitting = lists.filter(|words| words.concat().len() == 48 && words[0].len() >= 8);
    let times = Vec::from_iter(fitting.take(LISTS).map(|words| lay(&words, "--count=1")));
    let at = |rank: usize| {
        [0, 1].map(|side| {
            let mut own = Vec::from_iter(times.iter().map(|pair| pair[side]));
            own.sort_by(f64::total_cmp);
            own[rank]
        })
    };
    let winter = ["cold season", "frost", "icicle", "mittens", "blizzard", "sleet", "snowman"];
    let hard = ["illmanage", "negotiate", "finagle", "contrive", "engineer", "finesse"];
    for (name, [now, earlier]) in [
        ("median", at(LISTS / 2)),
        ("ninth in ten", at(LISTS * 9 / 10)),
        ("100 boards", lay(&winter, "--count=100")),
        ("ILLMANAGE", lay(&hard, "--count=1")),
    ] {
        println!("  {name}: B × {now:.2}, and earlier B × {earlier:.2}");
    }
}

/// One word search of ever more words.
pub fn long_lists(bench: &Bench) {
    let common = include_str!("../../src/built_in/common.txt").split_whitespace();
    let common = Vec::from_iter(common.filter(|word| (4..=8).contains(&word.len())));
    for (count, size) in [(30, "19x19"), (100, "34x34"), (300, "59x59"), (1000, "100x100")] {
        let words = common.choose_multiple(&mut Pcg64Mcg::seed_from_u64(8), count);
        let words = Vec::from_iter(words.copied()).join(",");
        let [now, earlier] =
            beside_earlier(&["--rules=word-search", "--size", size, "--contains", &words])
                .map(|time| time / bench.unit);
        println!("  {count} words: B × {now:.2}, and earlier B × {earlier:.2}");
    }
}
