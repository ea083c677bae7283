//! Gives a document's board sections the form's lists. Their tiles come later.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::sheets::{self, List, Sheet, topic_of};
use crate::analysis::Analysis;
use crate::base::{Edit, Span};
use crate::generate::writer::{WrittenWord, claim_lines, heading};
use crate::ide::add_lines::after_last_line;
use crate::ide::removal::remove_line;
use crate::syntax::lines::{Line, line_end};
use crate::syntax::list_file::group_key;
use crate::syntax::{Definition, Difficulty, table};

/// A list as the form has it now.
pub struct Wish {
    pub name: String,
    pub words: Vec<WrittenWord>,
    /// In a pack.
    pub level: Option<Difficulty>,
}

/// Each of the first two is `None` if the form has it as it was.
#[derive(Clone, Copy)]
pub struct Change {
    pub count: Option<u32>,
    pub first_day: Option<Option<NaiveDate>>,
    pub needs_new_tiles: bool,
    /// As the top of the file had it.
    pub old_level: Option<Difficulty>,
}

/// A board of the new text that needs tiles.
#[derive(Clone, Copy)]
pub struct Blank {
    pub board: usize,
    /// Which list it is for, and which of its copies it is, from 0.
    pub list: usize,
    pub copy: usize,
}

/// A section of the new text, without its blank lines at the end.
struct Written {
    text: String,
    blank: Option<(usize, usize)>,
}

/// Until a new board is laid, it is quick to search.
const FIRST_TILES: &str = "A A\nA A\n";

pub fn rewrite(analysis: &Analysis, wishes: &[Wish], change: Change) -> (String, Vec<Blank>) {
    let (text, lists) = (analysis.text(), sheets::lists(analysis));
    let matches = pair(&lists, wishes, change.old_level, analysis.config.file.page.difficulty);
    let last_day = analysis.boards().filter_map(|board| board.settings().page.date).max();
    let mut days = change
        .first_day
        .unwrap_or(last_day.and_then(|day| day.succ_opt()))
        .into_iter()
        .flat_map(|day| day.iter_days());
    // By the start of an old section: what takes its place, and the new sections after it.
    let mut places: HashMap<usize, Vec<Written>> = lists
        .iter()
        .flat_map(|list| &list.sheets)
        .map(|sheet| (start_of(sheet), Vec::new()))
        .collect();
    let mut place =
        matches.iter().flatten().next().map_or(0, |&list| start_of(&lists[list].sheets[0]));
    for (number, (wish, list)) in wishes.iter().zip(&matches).enumerate() {
        let list = list.map(|at| &lists[at]);
        let count =
            change.count.map_or(list.unwrap_or(&lists[0]).sheets.len(), |count| count as usize);
        let is_renamed =
            list.is_none_or(|list| heading(&list.name, 1, 1) != heading(&wish.name, 1, 1));
        let name = list
            .filter(|_| !is_renamed)
            .map_or(&wish.name[..], |list| topic_of(list.sheets[0].board));
        for copy in 0..count {
            let new_heading = heading(name, copy as u32 + 1, count as u32);
            let written = match list.and_then(|list| Some((list, list.sheets.get(copy)?))) {
                Some((list, sheet)) => {
                    place = start_of(sheet);
                    let words = with_own_changes(sheet, list, wish);
                    let is_numbered_anew =
                        (count > 1) != (list.sheets.len() > 1) && !words.is_empty();
                    let day = change
                        .first_day
                        .map(|_| (&table::DATE, days.next().map(|day| day.to_string())));
                    let level = (list.level != wish.level).then(|| {
                        (&table::DIFFICULTY, wish.level.map(|level| level.name().to_owned()))
                    });
                    let old_level = list.level.or(change.old_level);
                    let is_other_level =
                        old_level != wish.level.or(analysis.config.file.page.difficulty);
                    let keys = |words: &[WrittenWord]| {
                        HashMap::<_, _>::from_iter(
                            words.iter().map(|word| (word.key.clone(), word.role)),
                        )
                    };
                    let needs_tiles = change.needs_new_tiles
                        || is_other_level
                        || keys(&words) != keys(&sheet.words);
                    let text = revised(
                        sheet,
                        (is_renamed || is_numbered_anew).then_some(new_heading),
                        &words,
                        day.into_iter().chain(level),
                    );
                    Written { text, blank: needs_tiles.then_some((number, copy)) }
                }
                None => {
                    let date = String::from_iter(
                        days.next().map(|day| table::DATE.line(None, &day.to_string())),
                    );
                    let level = String::from_iter(
                        wish.level.map(|level| table::DIFFICULTY.line(None, level.name())),
                    );
                    let clues =
                        String::from_iter(wish.words.iter().filter_map(WrittenWord::clue_line));
                    let own = format!(
                        "{new_heading}\n{level}{date}{FIRST_TILES}{}{clues}",
                        claim_lines(&wish.words)
                    );
                    Written {
                        text: own.trim_end().replace('\n', line_end(text)),
                        blank: Some((number, copy)),
                    }
                }
            };
            places.entry(place).or_default().push(written);
        }
    }
    joined(analysis, places)
}

fn joined(analysis: &Analysis, mut places: HashMap<usize, Vec<Written>>) -> (String, Vec<Blank>) {
    let (old, mut text, mut blanks, mut board) = (analysis.text(), String::new(), Vec::new(), 0);
    let sections = &analysis.syntax().sections;
    text += &old[..sections.first().map_or(0, |first| first.span.start())];
    for (at, section) in sections.iter().enumerate() {
        let end = sections.get(at + 1).map_or(old.len(), |next| next.span.start());
        let Some(new) = places.remove(&section.span.start()).filter(|_| !section.span.is_empty())
        else {
            text += &old[section.span.start()..end];
            board += section.boards.len();
            continue;
        };
        let after = &old[content_of(old, section.span).end()..end];
        for (nth, Written { text: own, blank }) in new.iter().enumerate() {
            text += &line_end(old).repeat(if nth > 0 { 2 } else { 0 });
            text += own;
            blanks.extend(blank.map(|(list, copy)| Blank { board, list, copy }));
            board += 1;
        }
        // A comment above the next heading stays when this section goes.
        text += if new.is_empty() { after.trim_start() } else { after };
    }
    if old.trim_end().len() + line_end(old).len() >= old.len() {
        text = text.trim_end().to_owned() + &old[old.trim_end().len()..];
    }
    (text, blanks)
}

/// For each wish, the list that it continues: by its name, or else its words, or else its place, and if it can at its level.
/// `old` and `new` are the levels at the top of the file.
fn pair(
    lists: &[List],
    wishes: &[Wish],
    old: Option<Difficulty>,
    new: Option<Difficulty>,
) -> Vec<Option<usize>> {
    let has_name = |list: &List, wish: &Wish| {
        let key = |name| group_key(&heading(name, 1, 1));
        !wish.name.is_empty() && key(&list.name) == key(&wish.name)
    };
    let has_words = |list: &List, wish: &Wish| 2 * list.shared_with(&wish.words) > wish.words.len();
    type Test<'a> = &'a dyn Fn(&List, &Wish) -> bool;
    let tests: [Test; 3] = [&has_name, &has_words, &|_, _| true];
    let (mut matches, mut is_taken) = (vec![None; wishes.len()], vec![false; lists.len()]);
    let passes = [(0, true), (1, true), (0, false), (1, false), (2, true), (2, false)];
    for (test, is_strict) in passes {
        let has_level =
            |list: &List, wish: &Wish| !is_strict || list.level.or(old) == wish.level.or(new);
        for (found, wish) in matches.iter_mut().zip(wishes).filter(|(found, _)| found.is_none()) {
            *found = (0..lists.len()).find(|&at| {
                !is_taken[at] && has_level(&lists[at], wish) && tests[test](&lists[at], wish)
            });
            found.inspect(|&at| is_taken[at] = true);
        }
    }
    matches
}

/// The wish's words, with whatever was changed by hand on this copy alone.
fn with_own_changes(sheet: &Sheet, list: &List, wish: &Wish) -> Vec<WrittenWord> {
    let find = |words: &'_ [WrittenWord], word: &WrittenWord| {
        words.iter().find(|own| own.key == word.key).cloned()
    };
    let wished = wish.words.iter().filter_map(|word| match find(list.words(), word) {
        // The form has no place for the clue of a word with a role.
        Some(old)
            if old == *word
                || (word.role.is_some()
                    && old.role == word.role
                    && old.spelling == word.spelling) =>
        {
            find(&sheet.words, word)
        }
        _ => Some(word.clone()),
    });
    let own = sheet
        .words
        .iter()
        .filter(|word| find(list.words(), word).is_none() && find(&wish.words, word).is_none());
    wished.chain(own.cloned()).collect()
}

/// The section's text. A setting without a value is removed.
fn revised(
    sheet: &Sheet,
    heading: Option<String>,
    words: &[WrittenWord],
    settings: impl Iterator<Item = (&'static Definition, Option<String>)>,
) -> String {
    let (text, section) = (sheet.board.analysis.text(), sheet.board.section());
    let (mut edits, mut more) = (Vec::new(), Vec::new());
    let mut change = |mut old: Vec<Span>, new: Option<String>| {
        let new = new
            .filter(|lines| !lines.is_empty())
            .map(|lines| lines.trim_end().replace('\n', line_end(text)));
        match (old.is_empty(), new) {
            (true, new) => more.extend(new),
            (false, Some(new)) => edits.push(Edit::replace(old.remove(0), new)),
            (false, None) => {}
        }
        edits.extend(old.into_iter().map(|line| remove_line(text, line)));
    };
    if heading.is_some() {
        change(Vec::from_iter(section.heading), heading);
    }
    for (definition, value) in settings {
        let old = section.settings_for(definition).map(|setting| setting.span).collect();
        change(old, value.map(|value| definition.line(None, &value)));
    }
    if claim_lines(words) != claim_lines(&sheet.words) {
        change(
            section.claim_lines().map(|setting| setting.span).collect(),
            Some(claim_lines(words)),
        );
    }
    let dropped = sheet.words.iter().filter(|old| words.iter().all(|word| word.key != old.key));
    let changed = words
        .iter()
        .filter(|word| !sheet.words.contains(word))
        .map(|word| (word, word.clue_line()));
    for (word, line) in dropped.map(|word| (word, None)).chain(changed) {
        let old = sheet.board.clue_lines().filter(|(_, key)| *key == word.key);
        change(old.map(|(setting, _)| setting.span).collect(), line);
    }
    let content = content_of(text, section.span);
    let local = |edit: Edit| Edit::replace(edit.span.moved(-(content.start() as isize)), edit.text);
    let whole = Span::new(content.start(), Line::around(text, content.end()).next);
    let edited = Edit::apply_all(&Vec::from_iter(edits.into_iter().map(local)), whole.of(text));
    let edited = content_of(&edited, Span::whole(&edited)).of(&edited);
    [edited.to_owned()].into_iter().chain(more).collect::<Vec<_>>().join(line_end(text))
}

fn start_of(sheet: &Sheet) -> usize {
    sheet.board.section().span.start()
}

/// A section up to the end of its last line that is more than a comment.
fn content_of(text: &str, section: Span) -> Span {
    Span::new(section.start(), after_last_line(text, section, &[]).span.start())
}
