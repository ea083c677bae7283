//! Whatever the rules, what `generate` writes is accepted by `check` and by `publish`.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use crate::run;

const RULES: [&str; 8] =
    ["contest", "leetcode", "boggle", "big", "super-big", "word-hunt", "word-search", "strands"];
/// One of each row at most.
const SETTINGS: [&[&str]; 9] = [
    &["q=qu", "q=q"],
    &["wrap=yes"],
    &["reuse=yes"],
    &["neighbors=4", "neighbors=8"],
    &["min-length=2", "min-length=4"],
    &["level=easy", "level=all"],
    &["skip=none", "skip=names"],
    &["accents=ignore", "fold=german"],
    &["find=all", "points=0"],
];
/// Each has four letters, so that a Strands can be sized for them.
const WORDS: [&str; 10] =
    ["quiz", "quit", "pass", "tilt", "noon", "live", "evil", "café", "crap", "bär's"];

#[track_caller]
fn assert_accepted(document: &str) {
    let [checked, published] = ["check", "publish"].map(|command| run(&[command, "-"], document));
    assert!(
        checked.code == 0 && published.code == 0,
        "{document}{}{}",
        checked.stdout,
        published.stderr
    );
}

#[test]
fn a_word_search_can_have_qu_tiles() {
    let flags =
        ["generate", "--rules=word-search", "--set=q=qu", "--contains=queen,quiz", "--seed=1"];
    assert_accepted(&run(&flags, "").output());
    let flags =
        ["generate", "--rules=strands", "--set=q=qu", "--contains=queen,quiz,quips", "--size=1x11"];
    assert_accepted(&run(&flags, "").output());
}

#[test]
fn a_rolled_board_has_some_word_to_find() {
    assert_accepted(&run(&["generate", "--seed=1", "--size=2x2", "--count=50"], "").output());
    run(&["generate", "--size=1x2"], "").fails(1, "the dictionary has no word that fits 2 tiles");
    run(&["generate", "--set=find=claimed"], "").fails(2, "needs words to hide");
}

#[test]
fn under_any_rules() {
    let settings = SETTINGS.map(|choices| proptest::option::weighted(0.3, select(choices)));
    let cases =
        (select(&RULES[..]), settings, subsequence(&WORDS[..], 0..4), any::<u32>(), any::<bool>());
    let config = Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let made = std::cell::Cell::new(0);
    proptest!(config, |((rules, settings, mut words, seed, is_theme) in cases)| {
        let mut flags = vec![format!("--rules={rules}"), format!("--seed={seed}"), "--time=2".to_owned()];
        flags.extend(settings.iter().flatten().map(|setting| format!("--set={setting}")));
        if ["word-search", "strands"].contains(&rules) {
            words.push("sled");
        }
        if rules == "strands" {
            flags.push(format!("--size={}x4", words.len()));
        }
        if !words.is_empty() {
            let flag = if is_theme && rules != "strands" { "themes" } else { "contains" };
            flags.push(format!("--{flag}={}", words.join(",")));
        }
        let generated = run(&["generate"].into_iter().chain(flags.iter().map(String::as_str)).collect::<Vec<_>>(), "");
        // It may refuse, but then it says so.
        prop_assert!(generated.code == 0 || generated.stderr.contains("error: "));
        if !generated.stdout.is_empty() {
            assert_accepted(&generated.stdout);
            made.set(made.get() + 1);
        }
    });
    assert!(made.get() > 60, "only {} were made", made.get());
}
