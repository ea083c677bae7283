//! The figures shown inside the text: for boards, claims, the dictionary and its words.

use super::prose::Prose;
use super::word_table;
use crate::analysis::{Analysis, ParsedText};
use crate::engine::WordId;
use crate::render::summary;
use crate::span::Span;
use crate::syntax::lines::Line;
use crate::syntax::{Form, ListFile, SectionKind, with_quotes};
use crate::wording::plural;

#[derive(Debug)]
pub struct Hint {
    pub offset: usize,
    pub label: String,
    pub tooltip: Option<Prose>,
    /// It stands early on a long line, with text straight after it.
    pub is_before_text: bool,
}

/// The kinds of hint that a client can choose.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub dictionary_words: bool,
    pub unfinished_boards: bool,
}

const MOST_WORD_HINTS: usize = 1_000;
const MOST_TOOLTIPS: usize = 200;
const TOOLTIP_WORDS: usize = 60;
/// After more characters than this, a result would run off a screen of 80 columns.
const LAST_COLUMN: usize = 40;

/// The hints in `range`, in order.
pub fn inlay_hints(analysis: &Analysis, range: Span, wanted: Wanted) -> Vec<Hint> {
    let mut hints = board_hints(analysis, range, wanted);
    for round in &analysis.rounds {
        let Some(tally) = analysis.tally(round.board) else { continue };
        for player in &round.players {
            for &line in &player.lines {
                let sign = line.of(analysis.text()).find(['=', ':']).unwrap_or(0);
                let hint = Hint::new(line.end(), summary::player(player, tally));
                hints.push(hint.in_view(analysis.text(), line.start() + sign + 1));
            }
        }
    }
    let mut add = |place: Span, label: String| hints.push(Hint::new(place.end(), label));
    if let Some(label) = dictionary_label(analysis) {
        let headings = analysis
            .syntax()
            .sections_of_kind(SectionKind::Dictionary)
            .filter_map(|section| section.heading);
        headings.for_each(|heading| add(heading, label.clone()));
    }
    for (path, included) in analysis.vocabulary.lists() {
        add(Line::around(analysis.text(), path.start()).content, list_label(&included.list));
    }
    if wanted.dictionary_words && analysis.vocabulary.has_listed_words() {
        let listed =
            analysis.vocabulary.listed_in(range).filter(|listed| range.touches(listed.span.end()));
        let labelled = listed.filter_map(|listed| {
            Some((listed.span, word_label(analysis, listed.word?, ParsedText::board_label)?))
        });
        for (span, label) in labelled.take(MOST_WORD_HINTS) {
            add(with_quotes(analysis.text(), span), label);
        }
    }
    hints.retain(|hint| range.touches(hint.offset));
    hints.sort_by_key(|hint| hint.offset);
    hints
}

/// `5 words · contest rules`, unless an error leaves either in doubt.
pub fn dictionary_label(analysis: &Analysis) -> Option<String> {
    let dictionary = analysis.dictionary().filter(|_| !analysis.config.is_broken)?;
    Some(format!("{} · {}", plural(dictionary.len(), "word"), analysis.config.file.name()))
}

pub fn list_label(list: &ListFile) -> String {
    let skipped =
        if list.skipped > 0 { format!(" · {} skipped", list.skipped) } else { String::new() };
    format!("{}{skipped}", plural(list.words.len(), "word"))
}

/// `+5 on Warm-up, 3`, for a word that is on some board.
pub fn word_label(
    analysis: &Analysis,
    word: WordId,
    name: fn(&ParsedText, usize) -> String,
) -> Option<String> {
    let boards = analysis.occurrences().of(word)?;
    let (mut label, mut points_so_far, mut shown) = (String::new(), None, 0);
    for board in boards.first() {
        let points = analysis.points(board, word);
        match points_so_far.replace(points) {
            Some(same) if same == points => label.push_str(", "),
            Some(_) => label.push_str(&format!(" · +{points} on ")),
            None => label.push_str(&format!("+{points} on ")),
        }
        label.push_str(&name(&analysis.parsed, board));
        shown += 1;
    }
    Some(if boards.count > shown {
        format!("{label} and {} more", boards.count - shown)
    } else {
        label
    })
}

fn board_hints(analysis: &Analysis, range: Span, wanted: Wanted) -> Vec<Hint> {
    let (text, syntax) = (analysis.text(), analysis.syntax());
    let is_leetcode = syntax.form == Form::LeetCode;
    // A LeetCode case's hint may stand before its board, and so in a range that the board is not in.
    let boards = if is_leetcode { 0..syntax.boards.len() } else { syntax.boards_in(range) };
    let mut hints = Vec::new();
    for board in boards {
        let first_line = syntax.boards[board].first_line(text);
        let mut hint = match analysis.tally(board) {
            Some(tally) => Hint::new(first_line.end(), summary::board(analysis, tally)),
            None if wanted.unfinished_boards && !analysis.is_readable(board) => {
                let Some(lack) = analysis.read_board(board).lack else { continue };
                Hint::new(first_line.end(), lack)
            }
            None => continue,
        };
        if hints.len() < MOST_TOOLTIPS && analysis.tally(board).is_some_and(|tally| tally.count > 0)
        {
            let mut prose = Prose::default();
            word_table::add(
                &mut prose,
                analysis,
                board,
                &analysis.ranked_words(board),
                TOOLTIP_WORDS,
            );
            hint.tooltip = Some(prose);
        }
        if is_leetcode {
            hint = hint.in_view(text, after_first_token(text, first_line.start()));
        }
        hints.push(hint);
    }
    hints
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
        Self { offset, label, tooltip: None, is_before_text: false }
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
