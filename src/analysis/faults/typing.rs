//! Calm typing: which findings are only unfinished text at the cursor, and so should not shout.

use crate::analysis::Language;
use crate::analysis::{Analysis, Finding, OpenBoard, WordAt, WrittenBoard};
use crate::base::{Cancellable, Code, Severity, Span};
use crate::engine::{Face, Symbol, Trace, WordList, symbols};
use crate::syntax::lines::{Line, is_space};
use crate::syntax::{Effect, Form, Section, SectionKind, WordStyle, begins_setting, phrases};

/// What is being typed at the place of the last edit.
#[derive(Debug, Default)]
pub struct Typing {
    /// The cursor, less any spaces before it on its line.
    place: usize,
    section: Option<Span>,
    /// A word, path or setting's name that more letters could make right.
    half_typed: Option<Span>,
    /// The section of a board that is about to get more tiles, and so words that it lacks now.
    growing_board: Option<Span>,
    /// The rows of the board at the cursor, while it has too few for a tile to be called dead.
    thin_board: Option<Span>,
}

const ROWS_BEFORE_DIMMING: usize = 3;
const MOST_BOARDS: usize = 64;
const MOST_LONG_TILES: usize = 64;

impl Typing {
    /// `names_in` lists a folder, given as it would be written in the document.
    pub fn at(
        analysis: &Analysis,
        cursor: usize,
        names_in: &dyn Fn(&str) -> Vec<String>,
    ) -> Cancellable<Self> {
        let (text, syntax) = (analysis.text(), analysis.syntax());
        let Some(section) = syntax.section_at(cursor) else { return Ok(Self::default()) };
        let place =
            text[..cursor].trim_end_matches(|c| is_space(c) && c != '\n' && c != '\r').len();
        let half_typed = half_typed_setting(analysis, section, cursor)
            .or_else(|| half_typed_path(text, section, cursor, names_in))
            .or_else(|| half_typed_phrase(analysis, section, cursor))
            .or(half_typed_word(analysis, cursor)?);
        // A LeetCode case has no sections to speak of.
        let own_part = if syntax.form == Form::LeetCode { Span::whole(text) } else { section.span };
        let mut typing = Self { place, section: Some(own_part), half_typed, ..Self::default() };

        if let Some(board) = syntax.board_before(place).map(|id| analysis.board(id)) {
            let rows = board.syntax().rows;
            let end = board.syntax().growing_end(text);
            if rows.through(end).touches(place) {
                let read = board.read();
                typing.thin_board = (read.rows.len() < ROWS_BEFORE_DIMMING).then_some(rows);
                typing.growing_board =
                    (end.touches(place) && !read.looks_finished()).then_some(board.section().span);
            }
        }
        Ok(typing)
    }

    /// The level at which to show a finding for now. `None` holds it back altogether.
    pub fn severity_of(&self, finding: &Finding) -> Option<Severity> {
        let is_in = |span: Option<Span>| span.is_some_and(|span| span.contains(finding.span));
        let is_curable = match finding.code {
            Code::DeadTile if is_in(self.thin_board) => return None,
            Code::EmptyBoard => is_in(self.section),
            Code::UnformableWord => self.growing_board.is_some(),
            Code::UnformableClaim => is_in(self.growing_board),
            _ => finding.cure.is_some_and(|cure| cure.touches(self.place)),
        };
        Some(if is_curable || is_in(self.half_typed) { Severity::Hint } else { finding.severity })
    }
}

/// In a dictionary, `incl` is a word until its `=` arrives.
fn half_typed_setting(analysis: &Analysis, section: &Section, cursor: usize) -> Option<Span> {
    let line = Line::around(analysis.text(), cursor).content;
    let place = analysis.syntax().place_of(section)?;
    (section.kind == SectionKind::Dictionary && begins_setting(line.of(analysis.text()), place))
        .then_some(line)
}

fn half_typed_phrase(analysis: &Analysis, section: &Section, cursor: usize) -> Option<Span> {
    let line = Line::around(analysis.text(), cursor).content;
    let setting = section.settings.iter().find(|setting| setting.span == line);
    let words = setting.map_or(line, |setting| setting.value_span);
    let typed = Span::new(words.start().min(cursor), cursor);
    let has_phrases = analysis.config.word_style == WordStyle::Phrases;
    has_phrases.then(|| phrases::unclosed(analysis.text(), typed))?
}

fn half_typed_path(
    text: &str,
    section: &Section,
    cursor: usize,
    names_in: &dyn Fn(&str) -> Vec<String>,
) -> Option<Span> {
    let lists = section
        .settings
        .iter()
        .filter(|setting| matches!(setting.definition.effect, Effect::List(_)));
    let path = lists.filter_map(|setting| setting.value).find(|path| path.touches(cursor))?;
    let typed = &text[path.start()..cursor];
    let (folder, file) =
        typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let after = text[cursor..path.end()].split(std::path::is_separator).next()?;
    let others = Language::ALL.iter().map(|own| own.list).chain(["~/", "../"]).map(str::to_owned);
    let goes_on = |name: String| {
        name.strip_prefix(file).is_some_and(|rest| {
            rest.len() > after.len() && rest.trim_end_matches('/').ends_with(after)
        })
    };
    names_in(folder).into_iter().chain(others).any(goes_on).then_some(path)
}

fn half_typed_word(analysis: &Analysis, cursor: usize) -> Cancellable<Option<Span>> {
    let Some(word) = analysis.word_at(cursor) else { return Ok(None) };
    let span = word.span();
    let has_phrases = analysis.config.word_style == WordStyle::Phrases;
    let folding = &analysis.config.folding;
    let key_of = |start: usize, end: usize| match &analysis.text()[start..end] {
        "" => Some(Vec::new()),
        part if has_phrases => {
            WordList::key_of(&phrases::joined(part, folding), folding).ok().map(|(key, _)| key)
        }
        part => WordList::key_of(part, folding).ok().map(|(key, _)| key),
    };
    let Some((before, after)) = key_of(span.start(), cursor).zip(key_of(cursor, span.end())) else {
        return Ok(None);
    };
    if let WordAt::Claimed(round, _) = word {
        let Some(board) = analysis.board(round.board).scored() else { return Ok(None) };
        if round.adds_words && !word.is_players() {
            let open = board.open();
            return Ok((has_start(&open, &before)? && has_start(&open, &after)?).then_some(span));
        }
        let can_become = |key: &[Symbol]| {
            key.strip_prefix(&before[..])
                .is_some_and(|rest| rest.len() > after.len() && rest.ends_with(&after))
        };
        return Ok(board.words()?.iter().any(|found| can_become(found.key)).then_some(span));
    }
    // Any letters at all may follow, since writing a word here puts it in the dictionary.
    for open in analysis.boards().take(MOST_BOARDS).filter_map(WrittenBoard::open) {
        if has_start(&open, &before)? && has_start(&open, &after)? {
            return Ok(Some(span));
        }
    }
    Ok((!analysis.is_fully_searched()).then_some(span))
}

/// Whether a path spells `start`, or would with the rest of a long tile, as Q begins Qu.
fn has_start(open: &OpenBoard, start: &[Symbol]) -> Cancellable<bool> {
    let mut endings: Vec<&[Symbol]> = vec![&[]];
    for face in open.board().faces() {
        let Face::Letters(mut rest) = face else { continue };
        while symbols::letter_width(rest) < rest.len() {
            rest = &rest[symbols::letter_width(rest)..];
            if !endings.contains(&rest) && endings.len() < MOST_LONG_TILES {
                endings.push(rest);
            }
        }
    }
    for ending in endings {
        if start.is_empty() || open.trace(&[start, ending].concat())? != Trace::Absent {
            return Ok(true);
        }
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{analyze, analyze_parsed, results};
    use crate::analysis::{ParsedText, diagnostics_near};

    /// The analysis and the diagnostics after each key, when `keys` are typed at `$0`.
    fn type_into(document: &str, keys: &str) -> Vec<(Analysis, Vec<(Code, Severity)>)> {
        let (head, tail) = document.split_once("$0").unwrap();
        let after_key = |(at, key): (usize, char)| {
            let typed = &keys[..at + key.len_utf8()];
            let cursor = head.len() + typed.len();
            let analysis = analyze_parsed(
                ParsedText::while_typing([head, typed, tail].concat(), Some(cursor)),
                None,
            );
            let typing = Typing::at(&analysis, cursor, &|_| vec!["pets.txt".to_owned()]).unwrap();
            let shown = diagnostics_near(&analysis, cursor, 100, Some(&typing)).unwrap();
            (analysis, shown.iter().map(|found| (found.code, found.severity)).collect())
        };
        keys.char_indices().map(after_key).collect()
    }

    /// The keys after which something is underlined.
    fn loud_keys(document: &str, keys: &str) -> String {
        let is_loud = |shown: &[(Code, Severity)]| {
            shown.iter().any(|found| found.1 < Severity::Hint && found.0 != Code::SkippedEntries)
        };
        let states = keys.chars().zip(type_into(document, keys));
        states.filter(|(_, (_, shown))| is_loud(shown)).map(|(key, _)| key).collect()
    }

    #[test]
    fn correct_text_is_never_underlined_on_its_way_in() {
        for (document, keys) in [
            ("$0", "pers\nlatg\nsine\nters\n"),
            ("$0", "P E R S\nL A Qu G\n"),
            ("$0", "pers/latg/sine/ters"),
            ("$0", "abcdefghij\nabcdefghij"),
            ("$0", "rules = big\nmin-length = 3\naccents = ignore except ñ\npoints = 1 +2\nCA\nTS"),
            ("$0", "2x2\nCA\nTS"),
            (
                "$0",
                "level = common\nskip = rude, names\nfold = ä ae, german\nletters = ' ·\nCA\nTS",
            ),
            ("$0", "abcdefghijklmnopqr\nabcdefghijklmnopqr"),
            ("$0", "3 4\nstoprenaoxal"),
            ("$0", "[board Sky]\n3 2\nCA\nTS\nXX\nwrap = true\nwords Red = cats, scat"),
            (
                "$0",
                "[dictionary]\ninclude = english\ninclude = pets.txt\nexclude-file = pets.txt\n",
            ),
            ("$0", "2\nCAT\nSEA\n\n1\nCATS\nSEAT\nXXXX\nXXXX"),
            ("[$0]", "board Sky"),
            ("$0\n[board]\nCA/TS", "language = tr"),
            ("rules = boggle\n[dictionary]\ncat\n$0\n[board]\nCA/TS/QI", "cats quit"),
            ("[dictionary]\ncat\n[board]\n$0", "cxx\nxat"),
            ("[board]\nCA\n$0\nXX", "TS"),
            ("CA/TS\nwords = c$0t", "a"),
            ("{$0", "\"board\": [[\"a\",\"b\"],[\"c\",\"d\"]], \"words\": [\"ab\"]}"),
        ] {
            assert_eq!(loud_keys(document, keys), "", "{keys:?} in {document:?}");
        }
    }

    #[test]
    fn what_no_further_key_can_save_is_underlined_at_once() {
        for (document, keys, loud) in [
            ("CA/TS\nwords = $0", "cazs", "zs"),
            ("CA/TS\nwords = $0", "ca, ", ", "),
            ("CA/TS\nwords = $0", "sac", "c"),
            ("[dictionary]\ncat $0\n[board]\nCA/TS", "saz", "z"),
            ("CA\n$0", "TSX", "X"),
            ("CAT\n$0", "SE\n", "\n"),
            ("CA\nT$0", "!", "!"),
            ("rules = $0\nCA/TS", "bx", "x"),
            ("$0", "[bx", "x"),
            ("[dictionary]\ninclude = $0", "pex", "x"),
            ("CAX\nTSX\nXX$0\nwords = dog", "X", "X"),
        ] {
            assert_eq!(loud_keys(document, keys), loud, "{keys:?} in {document:?}");
        }
    }

    #[test]
    fn a_calmed_diagnostic_keeps_its_code() {
        let last = |document, keys| type_into(document, keys).pop().unwrap().1;
        assert_eq!(last("$0", "pers\nla"), [(Code::RaggedBoard, Severity::Hint)]);
        assert_eq!(last("CA/TS\nwords = $0", "ca"), [(Code::ShortWord, Severity::Hint)]);
        assert!(last("CA\nTS\n$0", "words Red").contains(&(Code::InvalidTile, Severity::Hint)));
    }

    #[test]
    fn a_finished_board_keeps_its_score_beside_a_half_typed_setting() {
        for document in [
            "cats\nxxxx\nxxxx\nxxxx\n$0",
            "C A T S\nX X X X\nX X X X\n$0\n# a note",
            "[board]\nCA/TS\nwords Blue = cat\n\n$0",
            "[board]\n$0\nca\nts",
        ] {
            let finished = results(&analyze(&document.replace("$0", "")));
            for (analysis, _) in type_into(document, "words Red ") {
                assert_eq!(results(&analysis), finished, "{:?}", analysis.text());
            }
        }
    }

    #[test]
    fn a_row_that_begins_like_a_setting_is_a_row_of_an_unfinished_board() {
        let heights: Vec<usize> = type_into("pers\nlatg\nsine\n$0", "word")
            .iter()
            .map(|(analysis, _)| analysis.boards().next().unwrap().read().rows.len())
            .collect();
        assert_eq!(heights, [4; 4]);
    }

    #[test]
    fn no_tile_is_dimmed_before_the_third_row() {
        let is_dimmed = |(_, shown): &(Analysis, Vec<(Code, Severity)>)| {
            shown.iter().any(|found| found.0 == Code::DeadTile)
        };
        assert_eq!(type_into("$0", "xx\nxx\nxx").iter().position(is_dimmed), Some(7));
        assert!(type_into("xx\nxx\n\n$0", "#").iter().all(is_dimmed));
    }
}
