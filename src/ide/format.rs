//! Tidies a document line by line. It never changes a result, and leaves alone what has an error.

use std::collections::{HashMap, HashSet};

use crate::analysis::{Config, Forced, ParsedText};
use crate::base::{Code, Edit, Span};
use crate::render::grid;
use crate::syntax::lines::{Line, is_separator, line_end, lines, trim};
use crate::syntax::{
    BoardReader, BoardSyntax, Form, Layout, Section, SectionKind, Setting, tiles, with_mark,
};

/// What becomes of each line, by where its content starts. Any other line is only trimmed.
#[derive(Default)]
struct Plan {
    rewritten: HashMap<usize, String>,
    untouched: HashSet<usize>,
}

/// In order, and only for lines that change.
pub fn format(parsed: &ParsedText) -> Vec<Edit> {
    let (text, syntax) = (&parsed.text[..], &parsed.syntax);
    if syntax.form == Form::LeetCode || syntax.sections.is_empty() {
        return Vec::new();
    }
    let config = Config::new(parsed, &Forced::default(), None);
    let reader = BoardReader::plain(text, &config.folding);
    let mut plan = Plan::default();
    for section in &syntax.sections {
        plan.add_section(text, section, syntax.form);
        syntax.boards[section.boards.indices()]
            .iter()
            .for_each(|board| plan.add_board(&reader, board));
    }
    // A board whose reading is in doubt is seen to by `add_board`.
    for problem in syntax.problems.iter().filter(|problem| problem.code != Code::AmbiguousBoard) {
        plan.leave(text, Line::around(text, problem.span.start()).whole);
    }
    let mut edits: Vec<Edit> =
        lines(text, Span::whole(text)).filter_map(|line| plan.edit(text, line)).collect();
    let last_line = Line::around(text, text.len());
    if !trim(last_line.whole.of(text)).is_empty() {
        match edits.last_mut().filter(|edit| edit.span.end() == text.len()) {
            Some(edit) => edit.text.push_str(line_end(text)),
            None => edits.push(Edit::insert(text.len(), line_end(text))),
        }
    }
    edits
}

impl Plan {
    fn add_section(&mut self, text: &str, section: &Section, form: Form) {
        if section.kind == SectionKind::Ignored {
            return self.leave(text, section.span);
        }
        if let Some(heading) = section.heading.filter(|_| form == Form::Sections) {
            let keyword = trim(
                &text[heading.start() + 1..section.name.map_or(heading.end() - 1, Span::start)],
            )
            .to_ascii_lowercase();
            let name = section.name.map_or(String::new(), |name| format!(" {}", name.of(text)));
            self.rewritten.insert(heading.start(), format!("[{keyword}{name}]"));
        }
        // With a space before it, a value that begins with `#` would turn into a comment.
        for setting in
            section.settings.iter().filter(|setting| !setting.value_span.of(text).starts_with('#'))
        {
            self.rewritten.insert(setting.span.start(), tidy_setting(text, setting));
        }
    }

    fn add_board(&mut self, reader: &BoardReader, board: &BoardSyntax) {
        let (text, read) = (reader.text, reader.read(board));
        if !read.problems.is_empty() {
            return self.leave(text, board.span);
        }
        // Trimming an empty cell off a row would move its tiles.
        if read.has_empty_cells && board.span.of(text).contains('#') {
            return self.leave(text, board.span);
        }
        let width = read.board.width;
        if width < 2
            || read.is_reshaped
            || board.layout == Layout::OneLine
            || board.rows.of(text).contains('/') && board.layout == Layout::Contest
        {
            return;
        }
        let spaced = read
            .rows
            .iter()
            .zip(read.tiles.chunks(width))
            .filter(|(row, _)| read.has_empty_cells || !tiles::is_packed(row.of(text)));
        let (rows, cells): (Vec<Span>, Vec<&[Span]>) = spaced.unzip();
        let cells: Vec<&str> = cells
            .concat()
            .iter()
            .map(|tile| if tile.is_empty() { "." } else { with_mark(text, *tile).of(text) })
            .collect();
        for (row, aligned) in rows.iter().zip(grid::align(&cells, width, " ")) {
            // Without its trailing commas, a row and its comment could read as a row with a hole.
            if Line::around(text, row.start()).comment.is_none()
                || !row.of(text).ends_with(is_separator)
            {
                self.rewritten.insert(row.start(), aligned);
            }
        }
        // Empty leading fields are right only if every row keeps them, or none does.
        if rows.iter().any(|row| tiles::leading_commas(row.of(text)) > 0) {
            self.leave(text, board.rows);
        }
    }

    fn leave(&mut self, text: &str, span: Span) {
        self.untouched.extend(lines(text, span).map(|line| line.content.start()));
    }

    fn edit(&self, text: &str, line: Line) -> Option<Edit> {
        let start = line.content.start();
        if self.untouched.contains(&start) {
            return None;
        }
        let content = self.rewritten.get(&start).map_or(line.content.of(text), String::as_str);
        let comment = match line.comment {
            Some(comment) if content.is_empty() => comment.of(text),
            Some(comment) => &text[line.content.end()..comment.end()],
            None => "",
        };
        let mark =
            if line.whole.start() == 0 && text.starts_with('\u{FEFF}') { "\u{FEFF}" } else { "" };
        let is_same =
            line.whole.of(text).strip_prefix(mark).and_then(|rest| rest.strip_prefix(content))
                == Some(comment);
        // Emptying the line between a carriage return and a line feed would join them into one line end.
        let joins_line_ends = text[..line.whole.start()].ends_with('\r')
            && text[line.whole.end()..].starts_with('\n');
        let is_kept = is_same || (joins_line_ends && content.is_empty() && comment.is_empty());
        (!is_kept).then(|| Edit::replace(line.whole, [mark, content, comment].concat()))
    }
}

fn tidy_setting(text: &str, setting: &Setting) -> String {
    let written = setting.value_span.of(text);
    let value = if setting.value.is_some() {
        (setting.definition.spelling().tidy)(written)
    } else {
        written.to_owned()
    };
    let about = setting.about.map_or(String::new(), |about| format!(" {}", about.of(text)));
    format!("{}{about} = {value}", setting.name_span.of(text).to_ascii_lowercase())
        .trim_end_matches(' ')
        .to_owned()
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::Analysis;
    use crate::analysis::testing::snapshot::check;

    #[test]
    fn tidies_all_but_errors() {
        let formatted = |analysis: &Analysis, _| {
            Edit::apply_all(&format(&analysis.parsed), analysis.text()).replace('\r', "␍")
        };
        check(
            &[
                "RULES:Big  \npoints=1,2+3\n  [ BOARD   Sky ]  # c\n Qu,a,한\n  E\tth  B\nWORDS Ann=cat,dog",
                "[Board]\r\n  A  B\r\n C\r\n[bord]\r\n  x  \r\n[Board]\r\n wrap=maybe\r\nA  B",
            ],
            formatted,
            expect![[r#"
            rules = big
            points = 1 2 +3
            [board Sky]  # c
            Qu a  한
            E  th B
            words Ann = cat,dog
            ---
            [board]␍
              A  B␍
             C␍
            [bord]␍
              x  ␍
            [board]␍
             wrap=maybe␍
            A B␍
        "#]],
        );
    }
}
