//! The edit that adds whole lines to a part of the document.

use crate::base::{Edit, Span};
use crate::syntax::lines::{Line, line_end, lines};

/// Adds lines after the last one in `span` that is more than a comment, or else at its start.
pub fn after_last_line(text: &str, span: Span, new_lines: &[String]) -> Edit {
    let end = line_end(text);
    match lines(text, span).filter(|line| !line.is_blank(text)).last() {
        Some(last) => {
            let whole_line = Line::around(text, last.whole.start()).whole;
            Edit::insert(
                whole_line.end(),
                new_lines.iter().flat_map(|line| [end, line]).collect::<String>(),
            )
        }
        None => Edit::insert(
            span.start(),
            new_lines
                .iter()
                .skip_while(|line| line.is_empty())
                .flat_map(|line| [line, end])
                .collect::<String>(),
        ),
    }
}
