//! A board's words by length, longest first, with their points.

use super::prose::Prose;
use crate::analysis::{Analysis, FoundWord, ScoredBoard};
use crate::base::{Cancellable, at_least, plural};
use crate::render::grid;

const WORDS_WIDTH: usize = 48;

/// Adds the first `most` of some ranked words, apart for each list if there are several.
pub fn add(prose: &mut Prose, analysis: &Analysis, words: &[FoundWord], most: usize) {
    let Some(names) = analysis.vocabulary.list_names() else { return add_some(prose, words, most) };
    for &name in &names {
        let from_list: Vec<FoundWord> =
            words.iter().copied().filter(|word| word.list == Some(name)).collect();
        prose.paragraph(format!("From {name}: {}", plural(from_list.len(), "word")));
        add_some(prose, &from_list, most.div_ceil(names.len()));
    }
}

/// The same for all of a board's words, of which it looks up only those that it shows.
pub fn add_longest(prose: &mut Prose, board: ScoredBoard, most: usize) -> Cancellable<()> {
    let analysis = board.written.analysis;
    if analysis.vocabulary.list_names().is_some() {
        add(prose, analysis, &board.words()?, most);
    } else {
        let all = board.word_ids()?;
        add_first(prose, &board.first_of(&all, most)?, all.len());
    }
    Ok(())
}

/// Adds a board's bonus words under a title of their own, if it has any.
pub fn add_bonus(prose: &mut Prose, board: ScoredBoard, most: usize) -> Cancellable<()> {
    let words = board.bonus_words()?;
    if let Some(bonus) = board.bonus().filter(|_| !words.is_empty()) {
        prose.title("Bonus words", format!("{}{}", at_least(bonus.tally.complete), words.len()));
        add_some(prose, &words, most);
    }
    Ok(())
}

fn add_some(prose: &mut Prose, words: &[FoundWord], most: usize) {
    add_first(prose, &words[..words.len().min(most)], words.len());
}

fn add_first(prose: &mut Prose, shown: &[FoundWord], count: usize) {
    if !shown.is_empty() {
        prose.preformatted(lines(shown));
    }
    if count > shown.len() {
        prose.paragraph(format!("and {} not shown", plural(count - shown.len(), "more word")));
    }
}

fn lines(words: &[FoundWord]) -> String {
    let mut cells: Vec<String> = Vec::new();
    for alike in words.chunk_by(|a, b| (a.length, a.points) == (b.length, b.points)) {
        let mut labels = [plural(alike[0].length, "letter"), plural(alike[0].points, "pt")];
        for line in grid::wrap(alike.iter().map(|word| word.spelling), WORDS_WIDTH) {
            cells.extend(std::mem::take(&mut labels).into_iter().chain([line]));
        }
    }
    grid::align(&cells, 3, "  ").iter().flat_map(|line| [line, "\n"]).collect()
}
