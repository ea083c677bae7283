//! The guard before every output that is meant to be passed on.

use super::refusal::{Permission, Refusal};
use crate::analysis::Analysis;
use crate::base::{phrase, printable, series};

/// A document whose words may go into a page, a picture or another file.
///
/// A board of `?` tiles spells all the words of a list. So a puzzle from a stranger could copy any
/// file of the user's into such an output, or betray its words by excluding them.
#[derive(Clone, Copy)]
pub struct Shareable<'a>(&'a Analysis);

impl<'a> Shareable<'a> {
    pub fn new(analysis: &'a Analysis, allows_outside_lists: bool) -> Result<Self, Refusal> {
        let outside = analysis.vocabulary.lists().flat_map(|(_, list)| &list.outside);
        let mut names: Vec<String> =
            outside.map(|path| printable(&path.to_string_lossy()).into()).collect();
        if names.is_empty() || allows_outside_lists {
            return Ok(Self(analysis));
        }
        names.sort();
        names.dedup();
        let reason = phrase!(
            "it could reveal the words of {}, which is hidden or outside the puzzle's folder|it could reveal the words of {}, which are hidden or outside the puzzle's folder",
            series(&names, "and"),
            names.len()
        );
        Err(Refusal { reason, needs: Some(Permission::OutsideLists) })
    }

    pub fn analysis(self) -> &'a Analysis {
        self.0
    }
}
