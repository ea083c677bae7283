//! The included lists that can be opened from their `include` lines.

use std::path::Path;

use crate::analysis::Analysis;
use crate::base::Span;

pub fn links(analysis: &Analysis) -> Vec<(Span, &Path)> {
    analysis
        .vocabulary
        .lists()
        .filter_map(|(span, included)| Some((span, included.path.as_deref()?)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::analyze;

    #[test]
    fn only_lists_that_are_files_are_links() {
        let analysis = analyze("[dictionary]\ninclude = english\ninclude = pets.txt");
        let links: Vec<_> = links(&analysis)
            .into_iter()
            .map(|(span, path)| (span.of(analysis.text()), path))
            .collect();
        assert_eq!(links, [("pets.txt", Path::new("pets.txt"))]);
    }
}
