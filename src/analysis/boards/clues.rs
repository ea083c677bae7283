//! A board's clues: which word each is for, and which are missing or for no word.

use std::collections::{HashMap, HashSet};

use crate::analysis::{Round, ScoredBoard, WrittenBoard};
use crate::base::{Cancellable, Code, Diagnostic, Edit, quoted};
use crate::engine::{Symbol, WordList};
use crate::syntax::lines::{Line, line_end, unquote};
use crate::syntax::{Bank, Setting, table};

impl<'a> WrittenBoard<'a> {
    /// For a word's key, its first clue.
    pub fn clues(self) -> HashMap<Vec<Symbol>, String> {
        let mut clues = HashMap::new();
        for (setting, key) in self.clue_lines() {
            if let Some(clue) = setting.prose(self.analysis.text()) {
                clues.entry(key).or_insert(clue);
            }
        }
        clues
    }

    /// What the file asks for, by its `bank` or by having clues.
    pub fn bank(self) -> Option<Bank> {
        let has_clues = self.section().settings_for(&table::CLUE).next().is_some();
        self.settings().page.bank.or(has_clues.then_some(Bank::Clues))
    }

    /// The key is empty if the line names no word.
    pub fn clue_lines(self) -> impl Iterator<Item = (&'a Setting, Vec<Symbol>)> {
        let (config, text) = (&self.analysis.config, self.analysis.text());
        self.section().settings_for(&table::CLUE).filter_map(move |setting| {
            let word = config.as_word(unquote(setting.about?.of(text)), self.rules().kind);
            let key = WordList::key_of(&word, &config.folding).map(|(key, _)| key);
            Some((setting, key.unwrap_or_default()))
        })
    }
}

/// For all the boards of this one's section.
pub fn faults(board: ScoredBoard) -> Cancellable<Vec<Diagnostic>> {
    let written = board.written;
    let (text, section) = (written.analysis.text(), written.section());
    let Some(bank) = written.bank() else { return Ok(Vec::new()) };
    let hidden = board.hidden_words()?;
    // A claim that is not on the board has an error of its own.
    let claims = written.round().into_iter().flat_map(Round::of_setter).map(|claim| &claim.key[..]);
    let known: HashSet<&[Symbol]> = claims.chain(hidden.iter().map(|(word, _)| word.key)).collect();
    let (mut faults, mut with_clues) = (Vec::new(), HashSet::new());
    for (setting, key) in written.clue_lines() {
        let fault = if !known.contains(&key[..]) {
            "is not claimed for this board"
        } else if !with_clues.insert(key) {
            "has a clue already"
        } else {
            continue;
        };
        let word = setting.about.unwrap_or(setting.span);
        let message =
            format!("{} {fault}, so this one is not shown", quoted(unquote(word.of(text))));
        let line = Line::around(text, word.start()).with_line_end();
        let problem = Diagnostic::new(Code::UnusedClue, word, message).curable_in(word);
        faults.push(problem.with_fix("Remove the clue", Edit::replace(line, "")));
    }
    let last = section.settings.last().map_or(written.syntax().rows, |setting| setting.span);
    let end = Line::around(text, last.end()).whole.end();
    for (word, span) in hidden.iter().filter(|_| bank.has_clues()) {
        if !with_clues.contains(word.key) {
            let message = format!(
                "{} has no clue, so the player is shown the word itself",
                quoted(word.spelling)
            );
            let line = format!("{}clue {} = ", line_end(text), word.spelling);
            let problem =
                Diagnostic::new(Code::MissingClue, *span, message).curable_in(section.span);
            faults.push(problem.with_fix("Add a line for its clue", Edit::insert(end, line)));
        }
    }
    Ok(faults)
}
