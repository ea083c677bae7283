use std::sync::{Arc, LazyLock};
use std::time::Duration;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::engine::{self, Folding, Preset, WordList};
use crate::syntax::ListFile;

static ENGLISH: LazyLock<Dictionary> = LazyLock::new(|| {
    Dictionary::new(Arc::clone(&ListFile::english(&Folding::default()).words), None, None).unwrap()
});
static RULES: LazyLock<Rules> = LazyLock::new(|| Preset::Boggle.rules());

fn request<'a>(side: usize, words: &[&'a str], seed: u64) -> Request<'a> {
    let hidden = words
        .iter()
        .map(|&word| (word, WordList::key_of(word, &Folding::default()).unwrap().0))
        .collect();
    let (excluded, start, dice, aims, maximize) = Default::default();
    Request {
        dictionary: &ENGLISH,
        excluded,
        rules: &RULES,
        template: Board::blank(side, side),
        start,
        dice,
        hidden,
        aims,
        maximize,
        seed,
    }
}

fn words_of(request: &Request) -> Vec<&'static str> {
    // The deadline only keeps a failure from hanging; it measures nothing.
    let control = Control::default();
    let patience = Patience::until(Instant::now() + Duration::from_secs(600), &control);
    let generated = Generator::new(request)
        .unwrap()
        .generate(0, patience)
        .filter(|generated| generated.meets_request)
        .unwrap();
    engine::solve_with_words(&ENGLISH, &generated.board, &RULES, &control)
        .1
        .into_iter()
        .map(|word| ENGLISH.spelling(word))
        .collect()
}

#[test]
fn long_words_from_one_real_board_can_be_hidden_again() {
    let mut random = Pcg64Mcg::seed_from_u64(5);
    for seed in 0..12 {
        let aims = Aims { longest: "8..".parse().unwrap(), ..Aims::default() };
        let mut words = words_of(&Request { aims, ..request(4, &[], seed) });
        words.shuffle(&mut random);
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let found = words_of(&request(4, &words[..5], seed));
        assert!(words[..5].iter().all(|word| found.contains(word)), "{:?}", &words[..5]);
    }
}

#[test]
fn words_can_be_hidden_with_real_dice_and_on_a_large_board() {
    let words = ["winter", "snow", "quiet"];
    for request in [
        Request { dice: DiceSet::named("new-1992"), ..request(4, &words, 1) },
        request(12, &words, 1),
    ] {
        let found = words_of(&request);
        assert!(words.iter().all(|word| found.contains(word)));
    }
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let reason = |request: Request| Generator::new(&request).err().map(|Impossible(reason)| reason);
    assert_eq!(
        reason(request(4, &["abcdefghi", "jklmnoprs"], 0)).unwrap(),
        "needs 18 tiles, the board has 16"
    );
    assert_eq!(
        reason(request(4, &["at"], 0)).unwrap(),
        "\"at\" has 2 letters, and min-length is 3"
    );
    assert!(reason(request(4, &["qat"], 0)).unwrap().contains("Q without a U"));
    assert_eq!(
        reason(Request { dice: DiceSet::named("new-1992"), ..request(5, &[], 0) }).unwrap(),
        "new-1992 has 16 dice, and the board needs 25"
    );
    assert_eq!(reason(request(2, &["quiet"], 0)), None);
}

#[test]
fn ranges_include_both_ends() {
    let parsed = ["1..2", "3..", "..4", "5", "2..1", "", "x"]
        .map(|text| text.parse().ok().map(|Bounds { least, most }| (least, most)));
    assert_eq!(
        parsed,
        [Some((1, 2)), Some((3, u64::MAX)), Some((0, 4)), Some((5, 5)), None, None, None]
    );
}
