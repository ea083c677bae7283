//! Each word's best path, where letters have values.

use super::paths::find_paths;
use super::trace::Tracer;
use super::usage::each_path;
use super::walk::AfterWord;
use crate::base::{Cancellable, Control};
use crate::engine::{Dictionary, Path, Scoring, WordId, Worth};

#[derive(Debug)]
pub struct BestPaths {
    /// In ascending order of word, with the points before the bonus for length.
    pub found: Vec<(WordId, u64, Path)>,
    /// False when the search was cut short, so that there may be more words or better paths.
    pub complete: bool,
}

impl BestPaths {
    /// For rules under which any path will do.
    pub const NONE: Self = Self { found: Vec::new(), complete: true };

    pub fn new(
        dictionary: &Dictionary,
        tracer: &Tracer,
        scoring: &Scoring,
        control: &Control,
    ) -> Cancellable<Self> {
        let (Some(values), min_length) = (&scoring.values, scoring.min_length) else {
            return Ok(Self::NONE);
        };
        let worth = Worth::of(tracer.board(), values);
        let points = |path: &[u32]| worth.of_cells(path.iter().map(|&cell| cell as usize));
        // One path for each word comes first, since that search gets further on a hard board.
        let any = find_paths(dictionary, tracer, min_length, control)?;
        let mut found: Vec<_> =
            any.found.into_iter().map(|(word, path)| (word, points(&path), path)).collect();
        let is_blank = worth.0.iter().all(|&(value, _)| value == 0);
        let has_tried_all = is_blank
            || each_path(dictionary, tracer, min_length, control, |word, path| {
                if let Ok(at) = found.binary_search_by_key(&word, |own| own.0)
                    && points(path) > found[at].1
                {
                    found[at] = (word, points(path), path.to_vec());
                }
                AfterWord::FindOtherPaths
            })?;
        let is_exact = found.iter().all(|own| own.1 < Worth::MOST);
        Ok(Self { found, complete: any.complete && has_tried_all && is_exact })
    }

    pub fn of(&self, word: WordId) -> Option<(u64, &Path)> {
        let (_, points, path) =
            &self.found[self.found.binary_search_by_key(&word, |own| own.0).ok()?];
        Some((*points, path))
    }
}
