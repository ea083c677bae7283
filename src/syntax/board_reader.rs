//! Reads one board's text into tiles, or says what is wrong with it.

use super::board_text::BoardText;
use super::json_tokens::{JsonKind, tokens, unescape};
use super::lines::lines;
use super::{BoardSyntax, Layout, SectionId, ambiguity, board_shape, lone_row, tiles};
use crate::base::{Code, Diagnostic, Edit, Span, limits, quoted};
use crate::engine::{self, Folding, Rules, Tile, WordList};

#[derive(Clone, Copy)]
pub struct BoardReader<'a> {
    pub text: &'a str,
    pub folding: &'a Folding,
    pub q_is_qu: bool,
    /// A lone row is a board as it stands, and is never taken for a square.
    pub takes_one_row: bool,
}

impl<'a> BoardReader<'a> {
    pub fn new(text: &'a str, folding: &'a Folding, rules: &Rules) -> Self {
        Self {
            text,
            folding,
            q_is_qu: rules.q_is_qu,
            takes_one_row: rules.movement.lines.is_some(),
        }
    }

    /// For a caller that wants a board's shape, and knows no rules.
    pub fn plain(text: &'a str, folding: &'a Folding) -> Self {
        Self { text, folding, q_is_qu: false, takes_one_row: false }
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
        for line in lines(text, syntax.span) {
            read.has_comments |= line.comment.is_some();
            let content = line.content.of(text);
            if line.is_blank(text) || line.is_setting(text) {
                continue;
            }
            if syntax.layout != Layout::Contest && tiles::size_line(content).is_some() {
                read.size_line = Some(line.content);
            } else if is_lone_row {
                self.read_lone_row(syntax, content, read);
            } else if content.contains('/') && syntax.layout != Layout::Lines {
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

    fn read_tile(&self, written: &str, read: &mut BoardText) {
        if read.is_too_large() {
            return;
        }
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
            read.has_marked_tile |= is_either_or(written) || is_bonus_mark(written);
            read.complain(|| invalid_tile(written, span));
        }
    }

    /// Reads an array of rows, each an array of tiles or a string of them.
    fn read_json_rows(&self, array: Span, read: &mut BoardText) {
        let (text, mut row_start) = (self.text, None);
        for token in tokens(text, array).skip(1) {
            match (token.kind, row_start) {
                (JsonKind::OpenArray, None) => row_start = Some(token.span),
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

fn is_either_or(tile: &str) -> bool {
    tile.contains(['/', '|'])
}

fn is_bonus_mark(tile: &str) -> bool {
    tile.contains(|c: char| c.is_ascii_digit())
}

fn invalid_tile(written: &str, span: Span) -> Diagnostic {
    let shown = quoted(written);
    let (message, is_hole) = match written {
        "" => ("this field is empty; write a hole as .".to_owned(), true),
        "#" | "-" => (format!("{shown} is not a tile; write a hole as ."), true),
        _ if is_either_or(written) => (
            format!(
                "{shown} gives a choice of letters, but a tile has only one reading; choose one, or write ? for any letter"
            ),
            false,
        ),
        _ if is_bonus_mark(written) => (
            format!(
                "{shown} is not a tile; if the digit is a bonus mark, take it out, since words score by their length alone"
            ),
            false,
        ),
        _ if engine::is_word(written) => (
            format!(
                "{shown} is too long for a tile, which has at most {} letters",
                limits::TILE_LETTERS
            ),
            false,
        ),
        _ => (
            format!("{shown} is not a tile; a tile is letters, . for a hole, or ? for any letter"),
            false,
        ),
    };
    let problem = Diagnostic::new(Code::InvalidTile, span, message);
    if is_hole { problem.with_fix("Make it a hole", Edit::replace(span, ".")) } else { problem }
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
                error[invalid-tile] `H2`: "H2" is not a tile; if the digit is a bonus mark, take it out, since words score by their length alone
                ---
                error
                error[invalid-tile] `2`: "2" is not a tile; if the digit is a bonus mark, take it out, since words score by their length alone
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
                error[invalid-setting] `grid`: the grid has to be under the key "board", not "grid"
                ---
                error
                error[empty-board] ``: the board has no rows
                error[invalid-setting] `letters`: the grid has to be under the key "board", not "letters"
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
