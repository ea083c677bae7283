//! `solve`, as a whole process.

use std::process::Command;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::client::{BINARY, Client};
use crate::inputs::{ALPHABET, COMMON, contest, letters, one_line};
use crate::{Bench, median, race};

pub fn throughput(bench: &Bench) {
    for name in [
        "dice-4x4",
        "rich-4x4",
        "rich-5x5",
        "drawn-6x6",
        "drawn-8x6",
        "random-1000x1000",
        "contest-limit",
    ] {
        let runs = [
            bench.baseline(name),
            bench.solve(name, "portable", 1),
            bench.solve(name, "", 1),
            bench.solve(name, "", 2),
        ];
        let [baseline, portable, best, two_cores] = race(runs, 5);
        assert!(
            [&portable, &best, &two_cores].iter().all(|run| run.1 == baseline.1),
            "{name} has other answers than the baseline's"
        );
        let (base, gain) = (baseline.0, best.0 / two_cores.0);
        println!(
            "  {name}: baseline {base:.2} s; portable {:.1}x; default kernel {:.1}x; two cores {gain:.2}x one",
            base / portable.0,
            base / best.0
        );
    }
}

/// The same boards with letter values and four marks each, against without.
pub fn values(bench: &Bench) {
    for name in ["dice-4x4", "rich-4x4", "rich-5x5"] {
        let mark = |(at, c): (usize, char)| match c {
            '/' => "/".to_owned(),
            _ => format!(
                "{c}{} ",
                [":DL", "", "", "", "", "", ":TL", "", ":DW", "", "", "", ":TW"]
                    .get(at)
                    .unwrap_or(&"")
            ),
        };
        let boards = std::fs::read_to_string(bench.input(name)).unwrap();
        let marked = boards
            .lines()
            .map(|board| board.chars().enumerate().map(mark).collect::<String>() + "\n");
        std::fs::write(bench.input("marked"), marked.collect::<String>()).unwrap();
        let with_values = |name| {
            let mut command = bench.solve(name, "", 1);
            command.args(["--rules=ruzzle", "--set=min-length=3"]);
            command
        };
        let [plain, valued, marked] =
            race([bench.solve(name, "", 1), with_values(name), with_values("marked")], 5);
        println!(
            "  {name}: with values {:.2} times as long; spaced, with marks too, {:.2}",
            valued.0 / plain.0,
            marked.0 / plain.0
        );
    }
}

/// Each half-filled board alone. The baseline cannot read them.
pub fn wildcards(bench: &Bench) {
    let solve = |board: &str| {
        std::fs::write(bench.input("board"), board).unwrap();
        let [(seconds, answer)] = race([bench.solve("board", "", 1)], 3);
        assert!(answer.split_whitespace().count() == 3, "{board} is incomplete: {answer}");
        seconds / bench.unit
    };
    let times: Vec<f64> =
        std::fs::read_to_string(bench.input("half-filled")).unwrap().lines().map(solve).collect();
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!("  all {} complete; median {:.2} B, worst {worst:.2} B", times.len(), median(times));
}

pub fn start(bench: &Bench) {
    std::fs::write(bench.input("board"), "pers/latg/sine/ters").unwrap();
    let mut command = Command::new(BINARY);
    command.arg("solve").arg(bench.input("board"));
    let [(seconds, answer)] = race([command], 50);
    assert_eq!(answer, "4073 replastering 1233\n");
    println!(
        "  one board with the built-in list: {:.1} ms, B / {:.0}",
        seconds * 1e3,
        bench.unit / seconds
    );
}

/// 12 by 12 boards of one or two letters, with words whose answers are known by construction.
pub fn repetitive(bench: &Bench) {
    let random = &mut Pcg64Mcg::seed_from_u64(2);
    let endings = || {
        ALPHABET
            .iter()
            .flat_map(|&a| ALPHABET.iter().map(move |&b| format!("{}{}", a as char, b as char)))
    };
    let checkered: String = (0..144).map(|cell| ["a", "b"][(cell + cell / 12) % 2]).collect();
    let corners = format!("b{}b", "a".repeat(142));
    let between = |count: usize| format!("b{}b", "a".repeat(count));
    let mixed = letters(random, b"ab", 144);
    // Reading along the rows, turning at each end, gives words that are sure to be there.
    let snake: String = (0..144)
        .map(|at| {
            char::from(
                mixed.as_bytes()[if at / 12 % 2 == 0 { at } else { at / 12 * 12 + 11 - at % 12 }],
            )
        })
        .collect();
    let from_snake: std::collections::BTreeSet<String> =
        (0..104).map(|start| snake[start..start + 40].to_owned()).collect();
    let cases: [(&str, String, Vec<String>, usize); 5] = [
        (
            "one letter, shared prefixes",
            "a".repeat(144),
            endings().map(|end| "a".repeat(8) + &end).collect(),
            1,
        ),
        (
            "one letter, 40 letters",
            "a".repeat(144),
            endings().map(|end| "a".repeat(38) + &end).collect(),
            1,
        ),
        (
            "checkered, 40 letters",
            checkered,
            endings().map(|end| "ab".repeat(19) + &end).collect(),
            1,
        ),
        ("corner to corner", corners, (1..=38).map(between).collect(), 9),
        (
            "random two letters, 40 letters",
            mixed,
            from_snake.iter().cloned().collect(),
            from_snake.len(),
        ),
    ];
    for (name, tiles, words, count) in cases {
        let path = bench.input("case");
        std::fs::write(
            &path,
            format!(
                "rules = leetcode\n[dictionary]\n{}\n[board]\n{}",
                words.join("\n"),
                one_line(&tiles, 12)
            ),
        )
        .unwrap();
        let mut command = Command::new(BINARY);
        command.arg("solve").arg(path);
        let [(seconds, answer)] = race([command], 3);
        assert!(answer.ends_with(&format!(" {count}\n")), "{name}: {answer}");
        println!("  {name}: {:.2} B", seconds / bench.unit);
    }
}

pub fn scaling(bench: &Bench) {
    let random = &mut Pcg64Mcg::seed_from_u64(3);
    let mut boards = |count: usize| {
        (0..count).map(|_| one_line(&letters(random, COMMON, 16), 4)).collect::<String>()
    };
    let many_boards = [boards(20_000), boards(200_000)];
    let pairs = [
        ("words", [300_000, 3_000_000].map(|words| contest(random, words, 29))),
        ("boards", many_boards),
        (
            "tiles",
            [100, 1_000].map(|rows| one_line(&letters(random, ALPHABET, rows * 1_000), 1_000)),
        ),
    ];
    for (name, texts) in pairs {
        let commands = [0, 1].map(|size| {
            let path = bench.input(&format!("scaled-{size}"));
            std::fs::write(&path, &texts[size]).unwrap();
            let mut command = Command::new(BINARY);
            command.arg("solve").arg(path).env("RAYON_NUM_THREADS", "1");
            command
        });
        let [small, large] = race(commands, 3);
        // The server stays alive to be asked its peak, and has to agree with the command line.
        let [small_peak, large_peak] =
            [(&texts[0], &small), (&texts[1], &large)].map(|(text, (_, answer))| {
                let mut client = Client::initialized(json!({ "capabilities": {} }));
                client.open("untitled:scaled", text);
                let symbols = client.at("documentSymbol", "untitled:scaled", 0, 0).to_string();
                assert!(symbols.contains(&format!(": {} pt", answer.split(' ').next().unwrap())));
                client.memory("VmHWM").unwrap_or(f64::NAN)
            });
        println!(
            "  ten times the {name}: {:.1}x the time, {:.1}x the memory",
            large.0 / small.0,
            large_peak / small_peak
        );
    }
}
