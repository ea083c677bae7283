//! The figures shown inside the text: for boards, claims, the dictionary and its words.

use super::prose::Prose;
use super::{summary, word_table};
use crate::analysis::{Analysis, Source};
use crate::engine::{Tally, WordId};
use crate::span::Span;
use crate::syntax::lines::Line;
use crate::syntax::{ListFile, SectionKind, with_quotes};
use crate::wording::plural;

#[derive(Debug)]
pub struct Hint {
    pub offset: usize,
    pub label: String,
    pub tooltip: Option<Prose>,
}

const MOST_WORD_HINTS: usize = 1_000;
const MOST_TOOLTIPS: usize = 200;
const TOOLTIP_WORDS: usize = 60;

/// The hints in `range`, in order.
pub fn inlay_hints(analysis: &Analysis, range: Span, with_words: bool) -> Vec<Hint> {
    let mut hints = board_hints(analysis, range);
    let mut add =
        |place: Span, label: String| hints.push(Hint { offset: place.end(), label, tooltip: None });
    for (round, tally) in
        analysis.rounds.iter().filter_map(|round| Some((round, analysis.tally(round.board)?)))
    {
        for player in &round.players {
            player.lines.iter().for_each(|&line| add(line, summary::player(player, tally)));
        }
    }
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
    if with_words && analysis.vocabulary.has_listed_words() {
        let listed =
            analysis.vocabulary.listed_in(range).filter(|listed| range.touches(listed.span.end()));
        let labelled = listed.filter_map(|listed| {
            Some((listed.span, word_label(analysis, listed.word?, Source::board_label)?))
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
    name: fn(&Source, usize) -> String,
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
        label.push_str(&name(&analysis.source, board));
        shown += 1;
    }
    Some(if boards.count > shown {
        format!("{label} and {} more", boards.count - shown)
    } else {
        label
    })
}

fn board_hints(analysis: &Analysis, range: Span) -> Vec<Hint> {
    let scored = analysis
        .syntax()
        .boards_in(range)
        .filter_map(|board| Some((board, analysis.tally(board)?)));
    let hint = |(nth, (board, tally)): (usize, (usize, Tally))| {
        let tooltip = (nth < MOST_TOOLTIPS && tally.count > 0).then(|| {
            let mut prose = Prose::default();
            word_table::add(
                &mut prose,
                analysis,
                board,
                &analysis.ranked_words(board),
                TOOLTIP_WORDS,
            );
            prose
        });
        let offset = analysis.syntax().boards[board].first_line(analysis.text()).end();
        Hint { offset, label: summary::board(analysis, tally), tooltip }
    };
    scored.enumerate().map(hint).collect()
}
