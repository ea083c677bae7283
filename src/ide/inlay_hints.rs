//! The figures shown inside the text: for boards, claims, the dictionary and its words.

use std::fmt::Write;

use super::prose::Prose;
use super::word_table;
use crate::analysis::{Analysis, Included, ListedWord, Standings, WrittenBoard, summary};
use crate::base::{Cancellable, Span, plural};
use crate::engine::WordId;
use crate::syntax::lines::Line;
use crate::syntax::{Form, SectionKind, with_quotes};

#[derive(Debug)]
pub struct Hint {
    pub offset: usize,
    pub label: String,
    /// It can have a tooltip.
    pub has_words: bool,
    pub tooltip: Option<Prose>,
    /// It stands early on a long line, with text straight after it.
    pub is_before_text: bool,
}

/// The kinds of hint that a client can choose.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub dictionary_words: bool,
    pub unfinished_boards: bool,
    /// Without these, the client asks for each when it is to be shown.
    pub tooltips: bool,
}

const MOST_WORD_HINTS: usize = 1_000;
const MOST_TOOLTIPS: usize = 200;
const TOOLTIP_WORDS: usize = 60;
/// After more characters than this, a result would run off a screen of 80 columns.
const LAST_COLUMN: usize = 40;

/// The hints in `range`, in order.
pub fn inlay_hints(analysis: &Analysis, range: Span, wanted: Wanted) -> Cancellable<Vec<Hint>> {
    let mut hints = board_hints(analysis, range, wanted)?;
    for round in &analysis.rounds {
        let Some(board) = analysis.board(round.board).scored() else { continue };
        // The hint of a Strands board already says all there is to say of its theme words.
        for player in round
            .players
            .iter()
            .filter(|player| player.name.is_some() || board.written.arrangement().is_none())
        {
            for &line in &player.lines {
                let sign = line.of(analysis.text()).find(['=', ':']).unwrap_or(0);
                let hint = Hint::new(line.end(), summary::player(player, board.tally));
                hints.push(hint.in_view(analysis.text(), line.start() + sign + 1));
            }
        }
    }
    let mut add = |place: Span, label: String| hints.push(Hint::new(place.end(), label));
    let mut boards = analysis.rounds.iter().map(|round| analysis.board(round.board));
    let last_round = boards.rfind(|board| board.was_played());
    if let Some(heading) = last_round.and_then(|board| board.section().heading)
        && range.touches(heading.end())
        && let Some(label) = summary::standings(&Standings::of(analysis))
    {
        add(heading, label);
    }
    if let Some(label) = dictionary_label(analysis) {
        let headings = analysis
            .syntax()
            .sections_of_kind(SectionKind::Dictionary)
            .filter_map(|section| section.heading);
        headings.for_each(|heading| add(heading, label.clone()));
    }
    for (path, included) in analysis.vocabulary.lists() {
        add(Line::around(analysis.text(), path.start()).content, list_label(included));
    }
    if wanted.dictionary_words && analysis.vocabulary.has_listed_words() {
        for listed in found_in(analysis, range)? {
            if let Some(label) = word_label(analysis, listed, |board| board.label())? {
                add(with_quotes(analysis.text(), listed.span), label);
            }
        }
    }
    hints.retain(|hint| range.touches(hint.offset));
    hints.sort_by_key(|hint| hint.offset);
    Ok(hints)
}

/// The first written words in `range` that are on some board.
fn found_in(analysis: &Analysis, range: Span) -> Cancellable<Vec<ListedWord<'_>>> {
    let (vocabulary, occurrences) = (&analysis.vocabulary, analysis.occurrences()?);
    let is_in_range = |listed: &ListedWord| range.touches(listed.span.end());
    // Some clients ask for the whole of a long list, of which few words are found.
    if occurrences.words().len() < (range.len() / 64).min(4 * MOST_WORD_HINTS) {
        let listings = vocabulary.listings_of(occurrences.words());
        return Ok(listings.filter(is_in_range).take(MOST_WORD_HINTS).collect());
    }
    let is_found = |word: Option<WordId>| word.is_some_and(|word| occurrences.of(word).is_some());
    Ok(vocabulary.listed_where(range, is_found).filter(is_in_range).take(MOST_WORD_HINTS).collect())
}

/// `5 words · contest rules`, unless an error or a sieve leaves either in doubt.
pub fn dictionary_label(analysis: &Analysis) -> Option<String> {
    let dictionary = analysis.vocabulary.dictionary().filter(|_| !analysis.config.is_broken)?;
    let bonus = analysis
        .vocabulary
        .bonus()
        .map_or(String::new(), |bonus| format!(" · {} bonus", bonus.len()));
    Some(format!("{}{bonus} · {}", plural(dictionary.len(), "word"), analysis.config.file.name()))
}

/// `980 words · 3 skipped · 20 dropped by skip`.
pub fn list_label(Included { list, words, has_phrases, .. }: &Included) -> String {
    let more = |count, what| if count > 0 { format!(" · {count} {what}") } else { String::new() };
    plural(words.len(), "word")
        + &more(list.skipped(*has_phrases).map_or(0, |skipped| skipped.0), "skipped")
        + &more(list.usable(*has_phrases) - words.len(), "dropped by skip")
}

/// `+5 on Warm-up, 3`, for a word that is on some board.
pub fn word_label(
    analysis: &Analysis,
    listed: ListedWord,
    name: fn(WrittenBoard) -> String,
) -> Cancellable<Option<String>> {
    let Some(word) = listed.word else { return Ok(None) };
    let Some(boards) = analysis.occurrences()?.of(word) else { return Ok(None) };
    let mut label = String::with_capacity(32);
    let mut points_so_far = None;
    for board in boards.first().iter().map(|&board| analysis.board(board)) {
        let Some(scored) = board.scored() else { continue };
        let Some(points) = scored.points_of(listed)? else { continue };
        match points_so_far.replace(points) {
            Some(same) if same == points => label.push_str(", "),
            Some(_) => _ = write!(label, " · +{points} on "),
            None => _ = write!(label, "+{points} on "),
        }
        label.push_str(&name(board));
    }
    let more = boards.count - boards.first().len();
    Ok(Some(if more > 0 { format!("{label} and {more} more") } else { label }))
}

fn board_hints(analysis: &Analysis, range: Span, wanted: Wanted) -> Cancellable<Vec<Hint>> {
    let (text, syntax) = (analysis.text(), analysis.syntax());
    let is_leetcode = syntax.form == Form::LeetCode;
    // A LeetCode case's hint may stand before its board, and so in a range that the board is not in.
    let boards = if is_leetcode { syntax.board_ids() } else { syntax.boards_in(range) };
    let mut hints = Vec::new();
    for board in boards.map(|board| analysis.board(board)) {
        let first_line = board.first_line();
        let label = match board.scored() {
            Some(scored) => Some(summary::board(scored)),
            None if wanted.unfinished_boards && !board.is_readable() => board.read().lack,
            None => None,
        };
        let Some(mut hint) = label.map(|label| Hint::new(first_line.end(), label)) else {
            continue;
        };
        let scored = board.scored().filter(|scored| scored.tally.count > 0);
        hint.has_words = scored.is_some();
        if let Some(scored) = scored.filter(|_| wanted.tooltips && hints.len() < MOST_TOOLTIPS) {
            let mut prose = Prose::default();
            word_table::add_longest(&mut prose, scored, TOOLTIP_WORDS)?;
            hint.tooltip = Some(prose);
        }
        if is_leetcode {
            hint = hint.in_view(text, after_first_token(text, first_line.start()));
        }
        hints.push(hint);
    }
    Ok(hints)
}

/// Just after the bracket or the `Input:` that begins a line. Emacs draws no hint before all text.
fn after_first_token(text: &str, offset: usize) -> usize {
    let line = Line::around(text, offset).content;
    let written = line.of(text);
    let end = written.find(['{', '[', ':', '=']).filter(|&at| at < LAST_COLUMN);
    line.start() + end.map_or(0, |at| at + 1)
}

impl Hint {
    fn new(offset: usize, label: String) -> Self {
        Self { offset, label, has_words: false, tooltip: None, is_before_text: false }
    }

    /// Moves the hint to `early` on its line, if it would be out of view where it is.
    fn in_view(self, text: &str, early: usize) -> Self {
        let line_start = Line::around(text, early).whole.start();
        if text[line_start..self.offset].chars().nth(LAST_COLUMN).is_none() {
            return self;
        }
        Self { offset: early, is_before_text: !text[early..].starts_with(' '), ..self }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::testing::snapshot::{PUZZLE, check};
    use crate::base::Edit;

    #[test]
    fn boards_players_and_words() {
        let hinted = |with_words| {
            move |analysis: &Analysis, _| {
                let hints = inlay_hints(
                    analysis,
                    Span::whole(analysis.text()),
                    Wanted {
                        dictionary_words: with_words,
                        unfinished_boards: true,
                        tooltips: true,
                    },
                )
                .unwrap();
                Edit::apply_all(
                    &hints
                        .iter()
                        .map(|hint| Edit::insert(hint.offset, format!(" ‹{}›", hint.label)))
                        .collect::<Vec<_>>(),
                    analysis.text(),
                )
            }
        };
        check(
            &[PUZZLE, "[dictionary]\ncat\n[board]\nCAT\n[board]\nCA\nT"],
            hinted(true),
            expect![[r#"
                [dictionary] ‹4 words · contest rules›
                include = pets.txt ‹2 words · 1 skipped›
                cats ‹+1 on Sky›, at ‹+0 on Sky, 2› # ours

                [board Sky]
                C A ‹2 pts · cats · 3 words›
                T S
                words = cat ‹1 of 2 pts · 1 of 3 words›

                [board]
                AT/XX ‹0 pts · at · 1 word›
                XX/XX ‹0 pts · no words›
                ---
                [dictionary] ‹1 word · contest rules›
                cat ‹+1 on 1›
                [board]
                CAT ‹1 pt · cat · 1 word›
                [board]
                CA ‹row 2 has 1 of 2 tiles›
                T
            "#]],
        );
        check(
            &[
                "pers\nla",
                "[board]\n\n[board]\n4 4\npers\nlatg\n[board]\npers/lat\n[board]\nAB\nC!",
                "CA/TS\nwords Ann = cat, cats, scat, act, sat, at, as, ta",
                r#"{"board": [["c","a","x","x"],["s","t","x","x"]], "words": ["cat"]}"#,
                r#"Input: board = [["c","a","x","x"],["s","t","x","x"]], words = ["cat"]"#,
            ],
            hinted(false),
            expect![[r#"
                pers ‹row 2 has 2 of 4 tiles›
                la
                ---
                [board] ‹no rows yet›

                [board]
                4 4
                pers ‹2 of 4 rows›
                latg
                [board]
                pers/lat ‹row 2 has 3 of 4 tiles›
                [board]
                AB
                C!
                ---
                CA/TS ‹5 pts · cats · 5 words›
                words Ann = ‹5 of 5 pts · 5 of 5 words› cat, cats, scat, act, sat, at, as, ta
                ---
                { ‹1 pt · cat · 1 word›"board": [["c","a","x","x"],["s","t","x","x"]], "words" ‹1 word · leetcode rules›: ["cat"]}
                ---
                Input: ‹1 pt · cat · 1 word› board = [["c","a","x","x"],["s","t","x","x"]], words ‹1 word · leetcode rules› = ["cat"]
            "#]],
        );
        check(
            &["[dictionary]\ncat\n[board]\nCAT"],
            hinted(false),
            expect![[r#"
            [dictionary] ‹1 word · contest rules›
            cat
            [board]
            CAT ‹1 pt · cat · 1 word›
        "#]],
        );
    }
}
