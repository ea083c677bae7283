//! Parts a board's words into those that a player has to find and those that are a bonus.

use std::collections::{HashMap, HashSet};

use crate::analysis::{FoundWord, ScoredBoard};
use crate::control::Cancellable;
use crate::syntax::Find;

pub struct Words<'a> {
    pub to_find: Vec<FoundWord<'a>>,
    pub bonus: Vec<FoundWord<'a>>,
    /// The words that the setter claimed, whether or not they are all there is to find.
    pub hidden: Vec<FoundWord<'a>>,
    /// The board has other required words than those to find.
    pub is_selection: bool,
}

impl<'a> Words<'a> {
    pub fn of(board: ScoredBoard<'a>) -> Cancellable<Self> {
        // An editor masks rude words, but a page has to spell whatever it takes.
        let spelled = |board: ScoredBoard<'a>| -> Cancellable<Vec<FoundWord<'a>>> {
            let spell = |word: FoundWord<'a>| FoundWord {
                spelling: board.dictionary.spelling(word.id),
                ..word
            };
            Ok(board.words()?.into_iter().map(spell).collect())
        };
        let required = spelled(board)?;
        let bonus = board.bonus().map_or(Ok(Vec::new()), spelled)?;
        let hidden: Vec<_> = board.hidden_words()?.into_iter().map(|(word, _)| word).collect();
        let usual = if hidden.is_empty() { Find::All } else { Find::Claimed };
        let to_find = match board.written.game().page.find.unwrap_or(usual) {
            Find::Claimed => hidden.clone(),
            Find::All => {
                // A phrase keeps its spaces.
                let written: HashMap<_, _> = hidden.iter().map(|word| (word.key, *word)).collect();
                required.iter().map(|word| *written.get(word.key).unwrap_or(word)).collect()
            }
        };
        let keys: HashSet<_> = to_find.iter().map(|word| word.key).collect();
        let is_selection = required.iter().any(|word| !keys.contains(word.key));
        let others = required.into_iter().chain(bonus).filter(|word| !keys.contains(word.key));
        Ok(Self { bonus: others.collect(), to_find, hidden, is_selection })
    }
}

pub fn why_none(board: ScoredBoard) -> String {
    let title = board.written.title();
    if board.written.game().page.find == Some(Find::Claimed) {
        format!("find is claimed, but {title} has no words = line that claims any")
    } else {
        format!("{title} has no words to find")
    }
}
