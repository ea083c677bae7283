//! Reads one board's text into tiles, or says what is wrong with it.

use super::board_text::BoardText;
use crate::syntax::judges::json_tokens::{JsonKind, tokens, unescape};
use crate::syntax::lines::lines;

use super::tab_rows;
use super::{ambiguity, bad_tiles, board_shape, lone_row, tiles};
use crate::base::{Code, Diagnostic, Span, limits};
use crate::engine::{Folding, Rules, Scoring, Tile, WordList};
use crate::syntax::{BoardSyntax, Layout, SectionId};

#[derive(Clone, Copy)]
pub struct BoardReader<'a> {
    pub text: &'a str,
    pub folding: &'a Folding,
    pub q_is_qu: bool,
    /// A lone row is a board as it stands, and is never taken for a square.
    pub takes_one_row: bool,
    /// `None` if the rules are not known.
    pub scoring: Option<&'a Scoring>,
}

impl<'a> BoardReader<'a> {
    pub fn new(text: &'a str, folding: &'a Folding, rules: &'a Rules) -> Self {
        Self {
            text,
            folding,
            q_is_qu: rules.q_is_qu,
            takes_one_row: rules.movement.lines.is_some(),
            scoring: Some(&rules.scoring),
        }
    }

    /// For a caller that wants a board's shape, and knows no rules.
    pub fn plain(text: &'a str, folding: &'a Folding) -> Self {
        Self { text, folding, q_is_qu: false, takes_one_row: false, scoring: None }
    }

    pub fn read(&self, syntax: &BoardSyntax) -> BoardText {
        let mut read = BoardText::default();
        self.read_into(syntax, &mut read);
        read
    }

    /// Reads all of the text as one board that stands in no document.
    pub fn read_alone(&self, layout: Layout) -> BoardText {
        let whole = Span::whole(self.text);
        self.read(&BoardSyntax { span: whole, rows: whole, section: SectionId::new(0), layout })
    }

    pub fn read_into(&self, syntax: &BoardSyntax, read: &mut BoardText) {
        read.clear();
        if syntax.layout == Layout::Json {
            self.read_json_rows(syntax.span, read);
        } else if !syntax.is_lone_row(self.text)
            && let Some(rows) = tiles::plain_slashed_rows(syntax.span.of(self.text))
        {
            rows.for_each(|row| self.read_row(row, read));
        } else {
            self.read_lines(syntax, read);
        }
        read.board.width = read.row_ends.first().copied().unwrap_or(0);
        self.scoring.inspect(|scoring| bad_tiles::check_values(scoring, read));
        let overruling = if read.is_too_large() {
            let message = format!(
                "the board has more than {} tiles, which is the limit",
                limits::BOARD_TILES
            );
            Some(Diagnostic::new(Code::LimitExceeded, Span::at(syntax.rows.start()), message))
        } else if read.tiles.is_empty() && read.problems.is_empty() {
            read.lack = Some("no rows yet".to_owned());
            Some(Diagnostic::new(Code::EmptyBoard, syntax.rows, "the board has no rows"))
        } else if read.size_line.is_none() {
            ambiguity::check(self.text, syntax, read, self.takes_one_row)
        } else {
            None
        };
        match overruling {
            Some(problem) => read.problems = vec![problem],
            // Such a tile also puts its row's width out, which is not worth a second error.
            None if read.has_marked_tile => {}
            None => board_shape::check(self.text, syntax, read),
        }
    }

    fn read_lines(&self, syntax: &BoardSyntax, read: &mut BoardText) {
        let text = self.text;
        let is_lone_row = syntax.is_lone_row(text);
        let has_tabs = memchr::memchr(b'\t', syntax.span.of(text).as_bytes()).is_some();
        let rows = lines(text, syntax.span).filter(|line| {
            !line.is_blank(text)
                && !line.is_setting(text)
                && tiles::size_line(line.content.of(text)).is_none()
        });
        let columns = has_tabs.then(|| tab_rows::columns_with_holes(text, rows)).flatten();
        read.has_empty_cells = columns.is_some();
        for line in lines(text, syntax.span) {
            read.has_comments |= line.comment.is_some();
            let content = line.content.of(text);
            if line.is_blank(text) || line.is_setting(text) {
                continue;
            }
            if syntax.layout != Layout::Contest && tiles::size_line(content).is_some() {
                read.size_line = Some(line.content);
            } else if let Some(columns) = &columns {
                for cell in tab_rows::cells(text, &line).take(columns.end).skip(columns.start) {
                    self.read_cell(cell, read);
                }
                read.end_row(line.content);
            } else if is_lone_row {
                self.read_lone_row(syntax, content, read);
            } else if content.contains('/')
                && !matches!(syntax.layout, Layout::Lines | Layout::Words)
            {
                tiles::slashed_rows(content).for_each(|row| self.read_row(row, read));
            } else {
                self.read_row(content, read);
            }
        }
    }

    fn read_lone_row(&self, syntax: &BoardSyntax, line: &str, read: &mut BoardText) {
        let size = read.size_line.and_then(|size| tiles::size_line(size.of(self.text)));
        match lone_row::groups(line, size) {
            Some(groups) => groups.into_iter().for_each(|row| self.read_row(row, read)),
            None => self.read_row(line, read),
        }
        let stays_a_row = self.takes_one_row && size.is_none() && read.rows.len() == 1;
        if !read.is_too_large() && !stays_a_row {
            lone_row::shape(self.text, syntax, size, read);
        }
    }

    fn read_row(&self, row: &str, read: &mut BoardText) {
        let span = Span::locate(row, self.text);
        // Nearly every row is plain letters, and a file may hold millions.
        let is_plain = row.bytes().all(|byte| byte.is_ascii_alphabetic());
        if is_plain
            && !row.as_bytes().windows(2).any(|pair| pair == b"Qu")
            && self.folding.ascii_is_plain()
        {
            let room = (limits::BOARD_TILES + 1).saturating_sub(read.tiles.len());
            read.board
                .tiles
                .extend(row.bytes().take(room).map(|letter| self.with_qu(Tile::ascii(letter))));
            read.tiles
                .extend((span.start()..span.end()).take(room).map(|at| Span::new(at, at + 1)));
        } else {
            tiles::split_row(row).for_each(|tile| self.read_tile(tile, read));
            let first_row = read.rows.first().map_or(row, |first| first.of(self.text));
            if tiles::leading_commas(row) != tiles::leading_commas(first_row) {
                let message = "this row and the first begin with different numbers of empty fields; write a hole as .";
                read.complain(|| Diagnostic::new(Code::InvalidTile, span, message));
            }
        }
        read.end_row(span);
    }

    /// A tile in a form that writes a hole as nothing.
    fn read_cell(&self, written: &str, read: &mut BoardText) {
        if !written.trim().is_empty() {
            return self.read_tile(written, read);
        }
        if !read.is_too_large() {
            read.board.tiles.push(Tile::HOLE);
            read.tiles.push(Span::locate(written, self.text));
        }
    }

    fn read_tile(&self, written: &str, read: &mut BoardText) {
        if read.is_too_large() {
            return;
        }
        let written = match written.split_once(':') {
            Some((tile, mark)) if !tile.is_empty() => {
                bad_tiles::read_mark(
                    Span::locate(written, self.text),
                    tile,
                    mark,
                    self.scoring,
                    read,
                );
                tile
            }
            _ => written,
        };
        let span = Span::locate(written, self.text);
        let tile = match written.as_bytes() {
            b"." | b"_" => Some(Tile::HOLE),
            b"*" | b"?" => Some(Tile::WILDCARD),
            &[letter] if letter.is_ascii_alphabetic() && self.folding.ascii_is_plain() => {
                Some(Tile::ascii(letter))
            }
            _ => WordList::key_of(&unescape(written), self.folding)
                .ok()
                .filter(|(key, length)| {
                    *length <= limits::TILE_LETTERS && key.len() <= u8::MAX.into()
                })
                .map(|(key, _)| read.board.tile_of(&key)),
        };
        read.board.tiles.push(self.with_qu(tile.unwrap_or(Tile::HOLE)));
        read.tiles.push(span);
        if tile.is_none() {
            read.has_marked_tile |= bad_tiles::is_other_kind(written);
            read.complain(|| bad_tiles::diagnostic(written, span));
        }
    }

    /// Reads an array of rows, each an array of tiles or a string of them.
    fn read_json_rows(&self, array: Span, read: &mut BoardText) {
        let (text, mut row_start) = (self.text, None);
        for token in tokens(text, array).skip(1) {
            match (token.kind, row_start) {
                (JsonKind::OpenArray, None) => row_start = Some(token.span),
                (JsonKind::Text, Some(_)) if self.takes_one_row => {
                    self.read_cell(token.inner.of(text), read)
                }
                (JsonKind::Text, Some(_)) => self.read_tile(token.inner.of(text), read),
                (JsonKind::Text, None) => self.read_row(token.inner.of(text), read),
                (JsonKind::CloseArray, Some(start)) => {
                    read.end_row(start.through(token.span));
                    row_start = None;
                }
                (JsonKind::CloseArray, None) => return,
                _ => {
                    let message =
                        "a board has to be an array of rows, and each row an array of tiles";
                    return read
                        .complain(|| Diagnostic::new(Code::InvalidTile, token.span, message));
                }
            }
        }
    }

    fn with_qu(&self, tile: Tile) -> Tile {
        if self.q_is_qu && tile == Tile::ascii(b'Q') { Tile::QU } else { tile }
    }
}

#[cfg(test)]
mod tests {
    use crate::analysis::testing::analyze;
    use crate::analysis::testing::snapshot::check_same;

    #[test]
    fn a_board_reads_the_same_however_it_is_typed() {
        check_same(
            "5: cats scat act cat sat\n",
            &[
                "CA\nTS",
                "c a\nt s\n",
                "CA/TS",
                "C A / T S",
                "c,a\r\nt,s\r\n",
                "C;A;\rT;S;\r;;\r",
                "\u{FEFF}  C\tA \n\u{A0}T\u{A0}S",
                "2 2\nCA\nTS",
                "2x2\n\nCA\nTS",
                "\"C\",\"A\"\n\"T\",\"S\"",
                ",C,A\n,T,S",
                "CA # top row\n# a note\nwrap: no\nTS",
                "[ BOARDS ]\nCA\nTS",
            ],
        );
    }

    #[test]
    fn an_empty_cell_between_tabs_is_a_hole() {
        let rows = |text: &str| {
            let analysis = analyze(text);
            let tidied = analyze(&crate::base::Edit::apply_all(
                &crate::ide::format::format(&analysis.parsed),
                text,
            ));
            [analysis, tidied].map(|analysis| {
                let board = analysis.boards().next().unwrap().open().unwrap();
                let tiles: Vec<String> = board.board().faces().map(|face| face.text()).collect();
                tiles.chunks(board.board().width).map(<[_]>::concat).collect::<Vec<_>>().join("/")
            })
        };
        for (text, expected) in [
            ("C\tA\t\tT\nD\t\tO\tG", "CA.T/D.OG"),
            ("\tC\tA\t\t\r\n\t\tO\tG\t\r\n", "CA./.OG"),
            ("\tA\t\nC\tQu\tT\n\tS\t\n", ".A./CQUT/.S."),
            ("C\t\tA\nT\t\tS", "CA/TS"),
            ("C\tA\n\tT\tS", "CA/TS"),
        ] {
            assert_eq!(rows(text), [expected; 2], "{text:?}");
        }
    }

    #[test]
    fn a_first_row_with_a_colon_is_no_title() {
        for (first, is_row) in
            [("O:DW S E S", true), ("Day: 3", false), ("Monday: a hard one", false)]
        {
            let analysis = analyze(&format!("{first}\nC A T S\nD O G S\nS E A T"));
            assert_eq!(analysis.boards().next().unwrap().scored().is_none(), is_row, "{first}");
        }
        assert!(analyze("O:SES\nCATS\nDOGS").boards().next().unwrap().scored().is_none());
    }

    #[test]
    fn qu_is_one_tile_of_a_lone_row_that_is_then_a_square() {
        for text in ["quitxxxxxxxxxxxxx", "QUITXXXXXXXXXXXXX", "4x4\nquitxxxxxxxxxxxxx"] {
            let analysis = analyze(text);
            let board = analysis.boards().next().unwrap();
            assert_eq!(
                (board.read().rows.len(), board.scored().unwrap().longest()),
                (4, Some("quit"))
            );
        }
    }

    #[test]
    fn the_json_of_a_word_search_is_one() {
        let rest = r#": [["C", "A", ""], ["X", "T", "O"], ["D", "O", "G"]], "words": ["CAT", "DOG", "CTG"], "key": {"DOG": {"direction": "E"}}}"#;
        for key in ["puzzle", "board"] {
            let results =
                crate::analysis::testing::results(&analyze(&format!("{{\"{key}\"{rest}")));
            assert_eq!(results, "2: CTG DOG\n");
        }
    }

    #[test]
    fn between_commas_a_phrase_that_is_on_the_board_needs_no_quotes() {
        for (words, expected) in [
            ("sea lion, crab", "2: sea lion crab"),
            ("sea crab, lion", "3: crab lion sea"),
            ("sea lion", "2: lion sea"),
        ] {
            let text = format!("rules = word-search\nSEALION\nCRABXXX\nwords = {words}");
            assert_eq!(
                crate::analysis::testing::results(&analyze(&text)).lines().next(),
                Some(expected)
            );
        }
    }

    #[test]
    fn what_a_board_cannot_hold_is_named_and_no_part_is_scored() {
        crate::analysis::testing::snapshot::check_results(
            &[
                "S T O/A P\nR E N A\nO X A L",
                "RENA\nSTO/AP\nOXAL",
                "C A T\nS H2 E",
                "CAT\nSH2E",
                "CAT\nS E\nDOG",
                "  C A\nS E A T",
                "C A   T\nS   E A",
                r#"{"grid": [["c","a"],["t","s"]], "words": ["cat"]}"#,
                r#"{"letters": ["ca", "ts"]}"#,
            ],
            expect_test::expect![[r#"
                error
                error[invalid-tile] `O/A`: "O/A" gives a choice of letters, but a tile has only one reading; choose one, or write ? for any letter
                ---
                error
                error[invalid-tile] `/`: "/" gives a choice of letters, but a tile has only one reading; choose one, or write ? for any letter
                ---
                error
                error[invalid-tile] `H2`: "H2" is not a tile; a bonus mark is written as in E:DL or E:3W
                ---
                error
                error[invalid-tile] `2`: "2" is not a tile; a bonus mark is written as in E:DL or E:3W
                ---
                error
                error[ragged-board] `S E`: row 2 has 2 tiles, but other rows have 3; spaces make no hole, so write one as .
                ---
                error
                error[ragged-board] `S E A T`: row 2 has 4 tiles, but other rows have 2; spaces make no hole, so write one as .
                ---
                error
                error[ambiguous-board] `C A   T`: the gap in this row looks like a hole, but spaces only part tiles; write a hole as .
                ---
                error
                error[empty-board] ``: the board has no rows
                error[invalid-setting] `grid`: the grid has to be under the key "board" for LeetCode's rules, or "puzzle" for a word search, not "grid"
                ---
                error
                error[empty-board] ``: the board has no rows
                error[invalid-setting] `letters`: the grid has to be under the key "board" for LeetCode's rules, or "puzzle" for a word search, not "letters"
            "#]],
        );
    }

    #[test]
    fn qu_is_one_tile_only_among_capitals() {
        let width = |row: &str| {
            analyze(&format!("rules = contest\n{row}")).boards().next().unwrap().read().board.width
        };
        assert_eq!(["EQuTT", "Quit", "EQUTT", "equtt", "Qu", "Th,"].map(width), [4, 4, 5, 5, 1, 1]);
    }
}
