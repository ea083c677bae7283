//! Text in, structure and errors out. Reading a document never fails: it returns what it understood.
//!
//! [`Syntax::parse`] makes an outline: sections, settings, and where each board and run of words
//! lies. It does not look inside those, so it is quick on any document, and [`BoardReader`] and
//! [`WordRun`] read only the ones that an edit changed.

mod boards;
mod ids;
mod judges;
pub mod lines;
mod sections;
mod settings;
mod words;

pub use self::boards::ambiguity::join_double_spaced;
pub use self::boards::board_reader::BoardReader;
pub use self::boards::board_text::BoardText;
pub use self::boards::dice_file::read_dice;
pub use self::boards::marks::with_mark;
pub use self::boards::tiles;
pub use self::boards::word_lines::are_in_lines;
pub use self::ids::{BoardId, BoardIds, SectionId};
pub use self::judges::contest::check_count;
pub use self::settings::{
    Bank, DICE_SETS, Definition, Difficulty, Effect, FileSettings, Find, Level, ListRole,
    PAPER_SIZES, PAPERS, PageSettings, Place, Print, Setting, Skip, begins_setting, read_date,
    table,
};
pub use self::words::list_file::{self, ListFile, Note};
pub use self::words::split::{split_words, with_quotes};
pub use self::words::word_run::{WordRun, WordStyle, why_no_word};
pub use self::words::{hunspell, phrases};
use crate::base::{Code, Diagnostic, Span, limits};

#[derive(Debug, Default)]
pub struct Syntax {
    pub form: Form,
    /// In order, without overlap. Each form without headings has them too, with none of its own.
    pub sections: Vec<Section>,
    pub boards: Vec<BoardSyntax>,
    pub problems: Vec<Diagnostic>,
    /// It is JSON, in the form that programs for word searches write.
    pub is_word_search: bool,
    /// A line among boards that is left out, since it is a setting still being typed.
    half_typed: Option<Span>,
    /// Headings, settings and problems so far, held against [`limits::DOCUMENT_ITEMS`].
    items: usize,
    claims: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    Sections,
    #[default]
    BareBoards,
    Contest,
    LeetCode,
}

#[derive(Clone, Debug)]
pub struct Section {
    pub kind: SectionKind,
    /// The heading and the body.
    pub span: Span,
    /// The bracketed heading; or a contest count, or the label of a LeetCode array.
    pub heading: Option<Span>,
    pub name: Option<Span>,
    pub settings: Vec<Setting>,
    /// In a dictionary section, the text between its settings.
    pub word_runs: Vec<Span>,
    pub boards: BoardIds,
    /// An error here puts in doubt every result that depends on the section.
    pub is_broken: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionKind {
    /// What stands above the first heading.
    Preamble,
    Dictionary,
    Boards,
    /// Under a bad heading. It is broken if that heading was probably meant to be `[dictionary]`.
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSyntax {
    /// All that decides how the board is read: its size line, its rows and the comments touching it.
    pub span: Span,
    /// From the start of the first row to the end of the last.
    pub rows: Span,
    pub section: SectionId,
    pub layout: Layout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    Lines,
    /// Rows with `/` between them.
    OneLine,
    /// One row, in a section that has others of its width.
    DoubleSpaced,
    /// The lines under a grid, which look like its words.
    Words,
    /// Has to be four rows of four.
    Contest,
    Json,
}

/// The document is past a limit, and parsing has stopped at this place.
struct TooMany(Span, &'static str, usize);

impl Syntax {
    pub fn parse(text: &str) -> Self {
        Self::parse_without(text, None)
    }

    /// The same, except that a setting being typed at `cursor` is not taken for a row.
    pub fn parse_while_typing(text: &str, cursor: usize) -> Self {
        let plain = Self::parse(text);
        boards::half_typed::reparse(text, &plain, cursor).unwrap_or(plain)
    }

    fn parse_without(text: &str, half_typed: Option<Span>) -> Self {
        if text.len() > limits::FILE_BYTES {
            return Self::too_large();
        }
        let mut syntax = Self { half_typed, ..Self::default() };
        match syntax.parse_form(text) {
            Ok(()) => syntax,
            Err(TooMany(span, what, limit)) => Self::refused(
                span,
                format!("the document has more than {limit} {what}, which is the limit"),
            ),
        }
    }

    pub fn too_large() -> Self {
        let limit = limits::FILE_BYTES >> 20;
        Self::refused(
            Span::at(0),
            format!("the document is larger than {limit} MiB, which is the limit"),
        )
    }

    pub fn board_ids(&self) -> BoardIds {
        BoardIds::new(0..self.boards.len())
    }

    #[inline]
    pub fn board(&self, board: BoardId) -> &BoardSyntax {
        &self.boards[board.index()]
    }

    #[inline]
    pub fn section_of(&self, board: BoardId) -> &Section {
        &self.sections[self.board(board).section.index()]
    }

    /// The last board that begins at or before `offset`.
    pub fn board_before(&self, offset: usize) -> Option<BoardId> {
        let after = self.boards.partition_point(|board| board.rows.start() <= offset);
        self.board_ids().get(after.checked_sub(1)?)
    }

    pub fn section_at(&self, offset: usize) -> Option<&Section> {
        let after = self.sections.partition_point(|section| section.span.start() <= offset);
        self.sections[..after].last().filter(|section| section.span.touches(offset))
    }

    pub fn sections_of_kind(&self, kind: SectionKind) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(move |section| section.kind == kind)
    }

    /// Which settings a section takes. `None` if it takes none.
    pub fn place_of(&self, section: &Section) -> Option<Place> {
        match (self.form, section.kind) {
            (Form::Contest | Form::LeetCode, _) | (_, SectionKind::Ignored) => None,
            (Form::BareBoards, _) => Some(Place::BareBoards),
            (Form::Sections, SectionKind::Preamble) => Some(Place::Preamble),
            (Form::Sections, SectionKind::Dictionary) => Some(Place::Dictionary),
            (Form::Sections, SectionKind::Boards) => Some(Place::Boards),
        }
    }

    /// The section whose settings hold for the whole file.
    pub fn file_section(&self) -> Option<&Section> {
        self.sections
            .first()
            .filter(|first| first.kind == SectionKind::Preamble || self.form == Form::BareBoards)
    }

    /// The boards whose rows meet `span`.
    pub fn boards_in(&self, span: Span) -> BoardIds {
        let start = self.boards.partition_point(|board| board.rows.end() < span.start());
        let count = self.boards[start..].partition_point(|board| board.rows.start() <= span.end());
        BoardIds::new(start..start + count)
    }

    fn refused(span: Span, message: String) -> Self {
        Self {
            problems: vec![Diagnostic::new(Code::LimitExceeded, span, message)],
            ..Self::default()
        }
    }

    fn parse_form(&mut self, text: &str) -> Result<(), TooMany> {
        let first = lines::lines(text, Span::whole(text)).find(|line| !line.is_blank(text));
        let first = first.map_or(Span::at(text.len()), |line| line.content);
        let mut headings = sections::heading_lines(text).peekable();
        if judges::leetcode::begins_at(text, first.start()) {
            self.form = Form::LeetCode;
            judges::leetcode::parse(self, text, first.start());
            return Ok(());
        }
        // A title may well be a number, so a real heading further down outweighs one.
        let is_count = lines::number(first.of(text)).is_some()
            && !judges::contest::is_square_board(text, first);
        if is_count
            && !sections::heading_lines(text).any(|line| sections::is_valid_heading(text, line))
        {
            self.form = Form::Contest;
            judges::contest::parse(self, text, first)
        } else if headings.peek().is_some() {
            self.form = Form::Sections;
            sections::parse(self, text, headings)
        } else {
            let section = Section::new(SectionKind::Boards, Span::whole(text), None);
            boards::board_section::parse(self, text, section, Span::whole(text))
        }
    }

    fn count_item(&mut self, span: Span) -> Result<(), TooMany> {
        self.items += 1;
        if self.items > limits::DOCUMENT_ITEMS {
            return Err(TooMany(
                span,
                "headings, settings and stray lines",
                limits::DOCUMENT_ITEMS,
            ));
        }
        Ok(())
    }

    /// Adds a board to the section that is being parsed.
    fn add_board(&mut self, span: Span, rows: Span, layout: Layout) -> Result<(), TooMany> {
        if self.boards.len() == limits::DOCUMENT_BOARDS {
            return Err(TooMany(rows, "boards", limits::DOCUMENT_BOARDS));
        }
        self.boards.push(BoardSyntax {
            span,
            rows,
            section: SectionId::new(self.sections.len()),
            layout,
        });
        Ok(())
    }

    /// Adds a finished section, which takes the boards added since the one before.
    fn add_section(&mut self, mut section: Section) {
        let first = self.sections.last().map_or(0, |last| last.boards.indices().end);
        section.boards = BoardIds::new(first..self.boards.len());
        self.sections.push(section);
    }
}

impl Section {
    fn new(kind: SectionKind, span: Span, heading: Option<Span>) -> Self {
        Self {
            kind,
            span,
            heading,
            name: None,
            settings: Vec::new(),
            word_runs: Vec::new(),
            boards: BoardIds::default(),
            is_broken: false,
        }
    }

    /// The `words` lines, and those that give one word a role.
    pub fn claim_lines(&self) -> impl Iterator<Item = &Setting> {
        self.settings
            .iter()
            .filter(|setting| matches!(setting.definition.effect, Effect::Claims { .. }))
    }

    pub fn settings_for(&self, definition: &'static Definition) -> impl Iterator<Item = &Setting> {
        self.settings.iter().filter(move |setting| setting.definition == definition)
    }
}

impl BoardSyntax {
    /// Whether all its tiles stand on one line, with no slashes to part them into rows.
    pub fn is_lone_row(&self, text: &str) -> bool {
        matches!(self.layout, Layout::Lines | Layout::DoubleSpaced)
            && memchr::memchr3(b'\n', b'\r', b'/', self.rows.of(text).as_bytes()).is_none()
    }

    /// Where typing makes the board larger: from the end of its last row to the next line's start.
    pub fn growing_end(&self, text: &str) -> Span {
        Span::new(self.rows.end(), lines::Line::around(text, self.rows.end()).next)
    }

    /// The first line of the board, without its comment.
    pub fn first_line(&self, text: &str) -> Span {
        lines::lines(text, self.rows).next().map_or(self.rows, |line| line.content)
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;

    /// A line for each part of the outline, with the text that it covers.
    fn outline(text: &str) -> String {
        let syntax = Syntax::parse(text);
        let mut lines = vec![format!("{:?}", syntax.form)];
        for section in &syntax.sections {
            let heading = section.heading.map_or("", |heading| heading.of(text));
            let state = if section.is_broken { " broken" } else { "" };
            lines.push(format!("  {:?}{state} {heading:?}", section.kind));
            for setting in &section.settings {
                lines.push(format!(
                    "    setting {} {:?}",
                    setting.definition.name(),
                    setting.value_span.of(text)
                ));
            }
            lines.extend(
                section.word_runs.iter().map(|run| format!("    words {:?}", run.of(text))),
            );
            for board in &syntax.boards[section.boards.indices()] {
                lines.push(format!("    board {:?} {:?}", board.layout, board.span.of(text)));
            }
        }
        for problem in &syntax.problems {
            lines.push(format!("  {} {:?}", problem.code.name(), problem.span.of(text)));
        }
        lines.join("\n") + "\n"
    }

    #[test]
    fn sections() {
        expect![[r#"
            Sections
              Preamble ""
                setting rules "big"
              Dictionary "[dictionary]"
                setting include "\"a #1\""
                words "cat\n"
                words "dog\n"
              Boards "[board Sky]"
                setting wrap "no"
                setting words "cat"
                board Lines "2 2\nCA\nwrap = no\nTS"
              Ignored "[bord]"
              stray-text "Title"
              unknown-section "[bord]"
        "#]].assert_eq(&outline("Title\nrules: big\n[dictionary]\ncat\ninclude = \"a #1\" # note\ndog\n[board Sky]\n2 2\nCA\nwrap = no\nTS\nwords Ann = cat\n[bord]\nAB"));
    }

    #[test]
    fn bare_boards() {
        expect![[r##"
            BareBoards
              Boards broken ""
                setting wrap "maybe"
                board Lines "# above\nCA\nTS"
                board OneLine "AB/CD"
                board DoubleSpaced "CAT"
                board DoubleSpaced "DOG"
              invalid-setting "maybe"
        "##]]
        .assert_eq(&outline("# above\nCA\nTS\nAB/CD\n\nCAT\n\nDOG\nwrap = maybe"));
    }

    #[test]
    fn contest_input() {
        expect![[r#"
            Contest
              Dictionary "2"
                words "CAT\nDOG\n\n"
              Boards "3"
                board Contest "AAAA\nBBBB\nCCCC\nDDDD"
                board Contest "EEEE"
              count-mismatch "3"
        "#]]
        .assert_eq(&outline("2\nCAT\nDOG\n\n3\nAAAA\nBBBB\nCCCC\nDDDD\nEEEE\n"));
    }

    #[test]
    fn a_leetcode_case() {
        expect![[r#"
            LeetCode
              Dictionary "words"
                words "['a']"
              Boards "board"
                board Json "[['a']]"
              stray-text "Input"
        "#]]
        .assert_eq(&outline(
            "Input: words = ['a'], board = [['a']]\nOutput: ['a']\nInput: board = []",
        ));
    }
}
