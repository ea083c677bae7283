//! What is wrong with a Strands board as a whole.

use super::ScoredBoard;
use super::places::{cell_name, some_tiles};
use super::strands::Strands;
use crate::control::Cancellable;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Board, Cover, Path};
use crate::limits;
use crate::span::Span;
use crate::syntax::lines::Line;
use crate::wording::{plural, quoted, series};

pub fn faults(scored: ScoredBoard) -> Cancellable<Vec<Diagnostic>> {
    let written = scored.written;
    let at_board = |code, message: String| Diagnostic::new(code, written.first_line(), message);
    let Some(strands) = written.strands().filter(|strands| !strands.words.is_empty()) else {
        let message =
            "this board has no theme words; list them under it with words = and spangram =";
        return Ok(vec![
            at_board(Code::NoCover, message.to_owned()).curable_in(written.section().span),
        ]);
    };
    if strands.words.len() > limits::THEME_WORDS {
        let message = format!(
            "the board has more than {} theme words, which is the limit",
            limits::THEME_WORDS
        );
        return Ok(vec![at_board(Code::LimitExceeded, message)]);
    }
    let writer = Writer { text: written.analysis.text(), board: written.read().board, strands };
    let (letters, room) = (strands.letters(), writer.board.letter_count());
    let mut reasons: Vec<String> = letter_mismatch(letters, room).into_iter().collect();
    let mut faults = Vec::new();
    match &strands.cover {
        None if reasons.is_empty() => reasons
            .push("the board still has ? tiles; the action Fill lays the words out".to_owned()),
        None => {}
        Some(cover) if !cover.is_settled => {
            let message = "the search reached its limit on work before it knew in how many ways the words cover the board";
            faults.push(at_board(Code::SearchIncomplete, message.to_owned()));
        }
        Some(cover) => {
            faults
                .extend(writer.not_spanning(cover).into_iter().chain(writer.several_covers(cover)));
            if !cover.is_whole {
                reasons.extend(writer.why_left_out(scored, cover)?);
                let left = scored.dead_tiles()?;
                let verb = if left.len() == 1 { "is" } else { "are" };
                reasons.extend((!left.is_empty()).then(|| {
                    format!(
                        "{} {verb} left over: {}",
                        plural(left.len(), "tile"),
                        some_tiles(&writer.board, left)
                    )
                }));
            }
        }
    }
    if !reasons.is_empty() {
        // More letters may be on their way to the words, or more rows to the board.
        let lines = written.section().claim_lines().map(|line| line.span).reduce(Span::through);
        let below = |lines: Span| {
            lines.through(Line::around(writer.text, written.section().span.end()).whole)
        };
        let cure = if letters < room {
            lines.map(below)
        } else {
            Some(written.syntax().growing_end(writer.text)).filter(|_| letters > room)
        };
        faults.push(at_board(Code::NoCover, reasons.join("; ")).curable_in(cure));
    }
    Ok(faults)
}

/// How many letters to add or to remove, unless the words have as many as the board.
pub fn letter_mismatch(letters: usize, room: usize) -> Option<String> {
    let verb = if letters < room { "add" } else { "remove" };
    (letters != room).then(|| {
        format!(
            "the words have {} and the board has {room}, so {verb} {}",
            plural(letters, "letter"),
            plural(letters.abs_diff(room), "letter")
        )
    })
}

struct Writer<'a> {
    text: &'a str,
    board: Board,
    strands: &'a Strands,
}

impl Writer<'_> {
    fn name(&self, word: usize) -> String {
        quoted(self.strands.words[word].span.of(self.text))
    }

    fn why_left_out(&self, scored: ScoredBoard, cover: &Cover) -> Cancellable<Option<String>> {
        if let Some(clash) = &cover.clash {
            let (word, other) = (self.name(clash.word), self.name(clash.other));
            let (tile, place) =
                (self.board.face(clash.cell as usize).text(), cell_name(&self.board, clash.cell));
            return Ok(Some(match clash.is_crossing {
                true => format!("{word} would cross {other} next to the {tile} at {place}"),
                false => format!("{word} and {other} compete for the {tile} at {place}"),
            }));
        }
        let Some(word) = cover.paths.iter().position(Path::is_empty) else { return Ok(None) };
        let is_absent = scored.open().path(&self.strands.words[word].key)?.is_none();
        Ok(Some(format!(
            "{} {}",
            self.name(word),
            if is_absent { "is not on the board" } else { "has no place" }
        )))
    }

    fn not_spanning(&self, cover: &Cover) -> Option<Diagnostic> {
        let word =
            self.strands.words.iter().position(|word| word.is_spangram).filter(|_| !cover.spans)?;
        let message = format!(
            "the spangram {} has to touch two opposite sides of the board, and does not",
            self.name(word)
        );
        let span = self.strands.words[word].span;
        Some(
            Diagnostic::new(Code::NotSpanning, span, message)
                .curable_in((!cover.is_whole).then_some(span)),
        )
    }

    fn several_covers(&self, cover: &Cover) -> Option<Diagnostic> {
        let rival = cover.rival.as_ref()?;
        let only_in = |one: &Path, other: &Path| -> Path {
            one.iter().copied().filter(|cell| !other.contains(cell)).collect()
        };
        let moved: Vec<usize> = (0..rival.len())
            .filter(|&word| !only_in(&cover.paths[word], &rival[word]).is_empty())
            .collect();
        let names: Vec<String> = moved.iter().take(6).map(|&word| self.name(word)).collect();
        let (own, other) = (&cover.paths[moved[0]], &rival[moved[0]]);
        let message = format!(
            "{} can share out their tiles in more than one way: {} can use {}, or else {}",
            series(&names, "and"),
            names[0],
            some_tiles(&self.board, &only_in(own, other)),
            some_tiles(&self.board, &only_in(other, own)),
        );
        Some(Diagnostic::new(Code::SeveralCovers, self.strands.words[moved[0]].span, message))
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::snapshot::check_results;

    #[test]
    fn a_missing_cover_is_explained() {
        check_results(
            &[
                "rules = strands\nCATS\nDOGE\nwords = cats\nspangram = doge",
                "rules = strands\nCATS\nDOGE\nwords = cats",
                "rules = strands\nCATS\nDOGE\nwords = cats, doge, goats",
                "rules = strands\nCATS\nDOGE\nwords = cats, dogs",
                "rules = strands\nCATS\nDOGE\nwords = cats, frog",
                "rules = strands\nABGH\nEFCD\nwords = abcd, efgh",
                "rules = strands\nCATS\nDOGE",
                "rules = strands\n????\n????\nwords = cats, doge",
            ],
            expect![[r#"
                2: cats doge
                  bonus: coat taco
                  2 of 2 pts · 2 of 2 words
                ---
                1: cats
                  bonus: coat taco
                  1 of 1 pt · 1 of 1 word
                error[no-cover] `CATS`: the words have 4 letters and the board has 8, so add 4 letters; 4 tiles are left over: D (row 2, column 1), O (row 2, column 2), G (row 2, column 3), E (row 2, column 4)
                ---
                3: goats cats doge
                  bonus: coat taco
                  3 of 3 pts · 3 of 3 words
                error[no-cover] `CATS`: the words have 13 letters and the board has 8, so remove 5 letters; "goats" and "doge" compete for the G at row 2, column 3
                ---
                2: cats dogs
                  bonus: coat taco
                  2 of 2 pts · 2 of 2 words
                error[no-cover] `CATS`: "dogs" and "cats" compete for the S at row 1, column 4; 4 tiles are left over: D (row 2, column 1), O (row 2, column 2), G (row 2, column 3), E (row 2, column 4)
                ---
                1: cats
                  bonus: coat taco
                  1 of 1 pt · 1 of 1 word
                error[no-cover] `CATS`: "frog" is not on the board; 4 tiles are left over: D (row 2, column 1), O (row 2, column 2), G (row 2, column 3), E (row 2, column 4)
                error[unformable-claim] `frog`: "frog" cannot be formed: board 1 has no F
                ---
                2: abcd efgh
                  2 of 2 pts · 2 of 2 words
                error[no-cover] `ABGH`: "efgh" would cross "abcd" next to the F at row 2, column 2; 4 tiles are left over: G (row 1, column 3), H (row 1, column 4), E (row 2, column 1), F (row 2, column 2)
                ---
                3: cats coat taco
                error[no-cover] `CATS`: this board has no theme words; list them under it with words = and spangram =
                ---
                2: cats doge
                  2 of 2 pts · 2 of 2 words
                error[no-cover] `????`: the board still has ? tiles; the action Fill lays the words out
            "#]],
        );
    }

    #[test]
    fn the_spangram_spans_and_the_cover_is_the_only_one() {
        check_results(
            &[
                "rules = strands\nABEF\nDCHG\nIJKL\nwords = efgh, ijkl\nspangram = abcd",
                "rules = strands\nCATS\nDOGS\nwords = cats\nspangram = \"dog s\"",
                "rules = strands\nABC.\n.SS.\nGFE.\nwords = abcs, gfes",
                "rules = strands\nBOOK\nwords = book",
            ],
            expect![[r#"
                3: abcd efgh ijkl
                  3 of 3 pts · 3 of 3 words
                error[not-spanning] `abcd`: the spangram "abcd" has to touch two opposite sides of the board, and does not
                ---
                2: cats dogs
                  bonus: coat taco
                  2 of 2 pts · 2 of 2 words
                ---
                2: abcs gfes
                  2 of 2 pts · 2 of 2 words
                warning[several-covers] `abcs`: "abcs" and "gfes" can share out their tiles in more than one way: "abcs" can use S (row 2, column 2), or else S (row 2, column 3)
                ---
                1: book
                  1 of 1 pt · 1 of 1 word
            "#]],
        );
    }
}
