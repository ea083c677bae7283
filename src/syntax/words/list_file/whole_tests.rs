//! Whatever a list's shape, none of its text is lost in silence.

use proptest::prelude::*;

use super::*;
use crate::base::property;

/// Each `@` becomes a word of its own, each `^` one with a capital, and each `%` a year.
const CELLS: [&str; 24] = [
    "@",
    "@",
    "@",
    "^",
    "@ @",
    "a @ of @",
    "^ is @ @ @.",
    "%",
    "",
    "1. @",
    "Week 1",
    "Week 2",
    "@/@",
    "@ / @",
    "@ (@)",
    "\"@, @\"",
    "\"@\n@\"",
    "\"@\" @",
    "¿^ @?",
    "@ %",
    "word",
    "clue",
    "Birds",
    "^ #1",
];
const BETWEEN: [&str; 9] = [",", ", ", ";", "\t", "\t", " - ", ": ", " | ", " "];
const LINES: [&str; 10] = ["", "", "^", "^:", "## ^", "# @", "@ # @", "Total,%", "^ 3: ^", "7"];

fn lists() -> impl Strategy<Value = String> {
    let cell = || prop::sample::select(&CELLS[..]);
    let usual = (prop::collection::vec(cell(), 1..5), prop::sample::select(&BETWEEN[..]));
    usual.prop_flat_map(move |(cells, between)| {
        let line = prop_oneof![
            4 => Just(cells.join(between)),
            2 => prop::collection::vec(cell(), 1..5).prop_map(move |cells| cells.join(between)),
            2 => prop::sample::select(&LINES[..]).prop_map(str::to_owned),
        ];
        prop::collection::vec(line, 1..10).prop_map(|lines| lines.join("\n"))
    })
}

/// The text, and each word or year in it with its line.
fn written_out(pattern: &str) -> (String, Vec<(String, usize)>) {
    let (mut text, mut tokens) = (String::new(), Vec::new());
    // Before a colon, a number is the line's own.
    for c in pattern.replace("%:", "5:").chars() {
        let letters = [tokens.len() / 26, tokens.len() % 26].map(|at| char::from(b'a' + at as u8));
        let token = match c {
            '@' => format!("zq{}{}x", letters[0], letters[1]),
            '^' => format!("Zq{}{}x", letters[0], letters[1]),
            // At the start of a line it is the line's number.
            '%' if !text.is_empty() && !text.ends_with('\n') => (1600 + tokens.len()).to_string(),
            '%' => "5".to_owned(),
            _ => c.to_string(),
        };
        text += &token;
        tokens.extend((token.len() > 3).then(|| (token, text.matches('\n').count() + 1)));
    }
    (text, tokens)
}

proptest! {
    #![proptest_config(property::cases(3000))]

    #[test]
    fn each_piece_is_a_word_a_clue_or_a_group_or_is_named_with_its_line(
        pattern in lists(),
        roles in prop::sample::select(&["word", "group,word,clue", "-,clue,word"][..]).prop_map(|roles| Role::list(roles).unwrap()),
        has_roles in prop::bool::weighted(0.2),
    ) {
        let (text, tokens) = written_out(&pattern);
        let mut used = String::new();
        let roles = if has_roles { &roles[..] } else { &[] };
        let reading = read_entries(&text, roles, &Folding::default(), &mut |entry| {
            used.extend([entry.word, " ", entry.clue, " ", entry.group, " "]);
        });
        let remarks = reading.unwrap().remarks;
        let named = remarks.iter().filter(|remark| !remark.is_doubt()).flat_map(|remark| &remark.pieces);
        for (token, line) in tokens {
            // A row with line breaks in its cells is named by its first line.
            let is_named = named.clone().any(|(piece, own)| piece.contains(&token) && (*own == line || (*own < line && text.contains('"'))));
            prop_assert!(used.contains(&token) || is_named, "{token} of {text:?}: {used:?} {remarks:?}");
        }
    }
}
