//! A board's words by length, longest first, with their points.

use super::prose::Prose;
use crate::analysis::Analysis;
use crate::engine::WordId;
use crate::render::grid;
use crate::wording::plural;

const WORDS_WIDTH: usize = 48;

/// Adds the first `most` of some ranked words, apart for each list if there are several.
pub fn add(prose: &mut Prose, analysis: &Analysis, board: usize, words: &[WordId], most: usize) {
    let Some(lists) = analysis.vocabulary.count_by_list(words) else {
        return add_some(prose, analysis, board, words, most);
    };
    let share = most.div_ceil(lists.len());
    for (name, count) in lists {
        prose.paragraph(format!("From {name}: {}", plural(count, "word")));
        let from_list: Vec<WordId> = words
            .iter()
            .copied()
            .filter(|&word| analysis.vocabulary.list_of(word) == name)
            .collect();
        add_some(prose, analysis, board, &from_list, share);
    }
}

pub fn lines(analysis: &Analysis, board: usize, words: &[WordId]) -> String {
    let mut cells: Vec<String> = Vec::new();
    for (length, group) in by_length(analysis, words) {
        let mut labels = [plural(length, "letter"), plural(analysis.points(board, group[0]), "pt")];
        for line in grid::wrap(group.iter().map(|&word| analysis.spelling(word)), WORDS_WIDTH) {
            cells.extend(std::mem::take(&mut labels).into_iter().chain([line]));
        }
    }
    grid::align(&cells, 3, "  ").iter().flat_map(|line| [line, "\n"]).collect()
}

/// Cuts ranked words into runs of one length.
pub fn by_length<'a>(
    analysis: &'a Analysis,
    words: &'a [WordId],
) -> impl Iterator<Item = (usize, &'a [WordId])> {
    let length = |word| analysis.dictionary().map_or(0, |dictionary| dictionary.length(word));
    words.chunk_by(move |&a, &b| length(a) == length(b)).map(move |group| (length(group[0]), group))
}

fn add_some(prose: &mut Prose, analysis: &Analysis, board: usize, words: &[WordId], most: usize) {
    let (shown, left_out) = words.split_at(words.len().min(most));
    if !shown.is_empty() {
        prose.preformatted(lines(analysis, board, shown));
    }
    if !left_out.is_empty() {
        prose.paragraph(format!("and {} not shown", plural(left_out.len(), "more word")));
    }
}
