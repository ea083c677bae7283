//! The usual mistakes, each as the answer that a solution with it would give.

use super::case::{board_of, paths};
use super::{Answer, Case, Judge};
use crate::engine::Rules;

/// The words of each board.
type Found = Vec<Vec<String>>;
/// It ends the sentence "this is the answer if".
type Mistake = (&'static str, fn(&Case) -> Found);

const MISTAKES: [Mistake; 15] = [
    ("a tile may be used twice", |case| with_rules(case, |rules| rules.movement.reuse = true)),
    ("diagonal steps are left out", |case| {
        with_rules(case, |rules| rules.movement.diagonals = false)
    }),
    ("diagonal steps are allowed", |case| {
        with_rules(case, |rules| rules.movement.diagonals = true)
    }),
    ("a path may wrap round an edge", |case| with_rules(case, |rules| rules.movement.wrap = true)),
    ("a word counts once for each of its paths", each_path),
    ("words of one letter are missed", |case| keeping(case, |word, _| word.len() > 1)),
    ("words of one or two letters are left out", |case| keeping(case, |word, _| word.len() > 2)),
    ("words of the greatest allowed length are missed", |case| {
        keeping(case, |word, _| word.len() < case.judge.limits().letters)
    }),
    ("the search stops at a word, and misses the longer words that begin with it", |case| {
        keeping(case, |word, _| {
            !case.words.iter().any(|start| start != word && word.starts_with(start))
        })
    }),
    ("a word is missed when a longer word begins with it", |case| {
        keeping(case, |word, _| {
            !case.words.iter().any(|longer| longer != word && longer.starts_with(word))
        })
    }),
    ("the start of a word counts as a word", |case| {
        let starts =
            case.words.iter().flat_map(|word| (1..=word.len()).map(|end| word[..end].to_owned()));
        right(&Case { words: starts.collect(), ..case.clone() })
    }),
    ("a word that was found on an earlier board stays marked as found", |case| {
        keeping(case, |word, earlier| !earlier.iter().flatten().any(|other| other == word))
    }),
    ("the words of earlier boards are carried over", |case| carried_over(case, true)),
    ("the totals are not reset between boards", |case| carried_over(case, false)),
    ("Q is read as Qu", |case| with_rules(case, |rules| rules.q_is_qu = true)),
];

const OTHER_TIE: &str = "a tie for the longest word does not go to the first in the alphabet";
/// Some mistakes compare every word with every other.
const MOST_WORDS: usize = 3_000;

/// The mistakes that explain the first failure. Where some also explain the others, only those.
pub fn likely_mistakes(failures: &[(&Case, Answer)]) -> Vec<&'static str> {
    let mut explained = failures.iter().map(|(case, actual)| explain(case, actual));
    let mut likely = explained.next().unwrap_or_default();
    for others in explained {
        if likely.iter().any(|mistake| others.contains(mistake)) {
            likely.retain(|mistake| others.contains(mistake));
        }
    }
    likely
}

fn explain(case: &Case, actual: &Answer) -> Vec<&'static str> {
    if case.words.len() > MOST_WORDS {
        return Vec::new();
    }
    let gives_it =
        |(_, found): &&Mistake| Answer::of_words(case.judge, &found(case)).resembles(actual);
    let mut mistakes: Vec<&str> = MISTAKES.iter().filter(gives_it).map(|(text, _)| *text).collect();
    // Which of the longest words a solution meets first depends on the order of its search.
    let mut found = right(case);
    for (words, line) in found.iter_mut().zip(actual.items()) {
        words.sort_by_key(|word| Some(&word[..]) != line.split(' ').nth(1));
    }
    let is_tie = case.judge == Judge::Contest && Answer::of_words(case.judge, &found) == *actual;
    mistakes.extend(is_tie.then_some(OTHER_TIE));
    mistakes
}

fn right(case: &Case) -> Found {
    with_rules(case, |_| {})
}

fn with_rules(case: &Case, change: fn(&mut Rules)) -> Found {
    let mut rules = case.judge.rules();
    change(&mut rules);
    case.found(&rules)
}

/// `is_kept` gets a word, and the words of the boards before its own.
fn keeping(case: &Case, is_kept: impl Fn(&str, &[Vec<String>]) -> bool) -> Found {
    let found = right(case);
    let kept = |board: usize| {
        found[board].iter().filter(|word| is_kept(word, &found[..board])).cloned().collect()
    };
    (0..found.len()).map(kept).collect()
}

fn carried_over(case: &Case, is_a_set: bool) -> Found {
    let found = right(case);
    let so_far = |board: usize| {
        let mut words = found[..=board].concat();
        words.sort_unstable();
        words.dedup_by(|a, b| is_a_set && a == b);
        words
    };
    (0..found.len()).map(so_far).collect()
}

fn each_path(case: &Case) -> Found {
    let rules = case.judge.rules();
    let repeat = |(rows, words): (_, Vec<String>)| {
        let board = board_of(rows, &rules);
        let count = |word: &str| paths(&board, rules.movement, word, 5_000).len();
        words.into_iter().flat_map(|word| vec![word.clone(); count(&word)]).collect()
    };
    case.boards.iter().zip(right(case)).map(repeat).collect()
}
