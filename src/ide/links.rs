//! The included lists that can be opened from their `include` lines.

use std::path::Path;

use crate::analysis::Analysis;
use crate::span::Span;

pub fn links(analysis: &Analysis) -> Vec<(Span, &Path)> {
    analysis
        .vocabulary
        .lists()
        .filter_map(|(span, included)| Some((span, included.path.as_deref()?)))
        .collect()
}
