//! The boards that the form can show, sorted into the lists that they are copies of.

use crate::analysis::{Analysis, Round, WrittenBoard};
use crate::generate::writer::WrittenWord;
use crate::syntax::{Difficulty, table};

pub struct Sheet<'a> {
    pub board: WrittenBoard<'a>,
    pub words: Vec<WrittenWord>,
}

pub struct List<'a> {
    /// As the form shows it. Among several lists, one that has no name is given one.
    pub name: String,
    /// In a pack, which has each list at several levels.
    pub level: Option<Difficulty>,
    /// The first has the list's words. Another may have been changed by hand.
    pub sheets: Vec<Sheet<'a>>,
}

impl List<'_> {
    pub fn words(&self) -> &[WrittenWord] {
        &self.sheets[0].words
    }

    pub fn shared_with(&self, words: &[WrittenWord]) -> usize {
        words.iter().filter(|word| self.words().iter().any(|own| own.key == word.key)).count()
    }
}

pub fn lists(analysis: &Analysis) -> Vec<List<'_>> {
    let mut sheets = Vec::from_iter(analysis.boards().filter_map(sheet));
    let has_words = sheets.iter().any(|sheet| !sheet.words.is_empty());
    sheets.retain(|sheet| {
        !sheet.words.is_empty() || !(has_words || sheet.board.game().has_own_words)
    });
    let own_level = |sheet: &Sheet| {
        sheet
            .board
            .section()
            .settings_for(&table::DIFFICULTY)
            .next()
            .and(sheet.board.settings().page.difficulty)
    };
    let is_pack = sheets.iter().all(|sheet| own_level(sheet).is_some())
        && sheets.iter().any(|sheet| own_level(sheet) != own_level(&sheets[0]));
    let mut lists: Vec<List> = Vec::new();
    for sheet in sheets {
        let name = if has_words { topic_of(sheet.board) } else { "" };
        let level = own_level(&sheet).filter(|_| is_pack);
        let is_copy = |list: &&mut List| {
            let most = sheet.words.len().max(list.words().len());
            (&list.name[..], list.level) == (name, level)
                && (!name.is_empty() || 2 * list.shared_with(&sheet.words) > most || most == 0)
        };
        match lists.iter_mut().rev().find(is_copy) {
            Some(list) => list.sheets.push(sheet),
            None => lists.push(List { name: name.to_owned(), level, sheets: vec![sheet] }),
        }
    }
    let levels = Vec::from_iter(lists.iter().map(|list| list.level));
    for (at, list) in lists.iter_mut().enumerate().filter(|(_, list)| list.name.is_empty()) {
        let count = |levels: &[_]| levels.iter().filter(|&&level| level == list.level).count();
        if count(&levels) > 1 {
            list.name = format!("Puzzle {}", count(&levels[..=at]));
        }
    }
    lists
}

fn sheet(board: WrittenBoard) -> Option<Sheet> {
    let (section, text) = (board.section(), board.analysis.text());
    let has_own_rules = section.settings_for(&table::RULES).next().is_some();
    section.boards.only().filter(|_| !has_own_rules && !board.was_played())?;
    let (round, clues) = (board.round(), board.clues());
    let words = round.into_iter().flat_map(Round::of_setter).map(|claim| WrittenWord {
        spelling: claim.span.of(text).to_owned(),
        key: claim.key.clone(),
        clue: clues.get(&claim.key).cloned(),
        role: round.and_then(|round| round.roles.of(&claim.key)).map(|role| role.setting),
    });
    Some(Sheet { board, words: words.collect() })
}

/// Its name without the number of its copy.
pub fn topic_of(board: WrittenBoard<'_>) -> &str {
    let name = board.name().unwrap_or_default();
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let is_copy = |(_, number): &(&str, &str)| number.len() < 4 && number.parse::<u32>().is_ok();
    numbered.filter(is_copy).map_or(name, |(topic, _)| topic)
}
