//! Parts a board's words into those that a player has to find and those that are a bonus.

use std::collections::{HashMap, HashSet};

use crate::analysis::{FoundWord, ScoredBoard};
use crate::base::Cancellable;

pub struct Words<'a> {
    pub to_find: Vec<FoundWord<'a>>,
    pub bonus: Vec<FoundWord<'a>>,
    /// The words that the setter claimed, whether or not they are all there is to find.
    pub hidden: Vec<FoundWord<'a>>,
    /// The board has other required words than those to find.
    pub is_selection: bool,
    /// The setter claimed each of the words to find.
    pub are_all_hidden: bool,
    /// How many more words there would be to find, were they not rude.
    pub left_out: usize,
}

impl<'a> Words<'a> {
    pub fn of(board: ScoredBoard<'a>, allows_rude: bool) -> Cancellable<Self> {
        // An editor masks rude words, but a page has to spell whatever it takes.
        let spelled = |words: ScoredBoard<'a>| -> Cancellable<Vec<FoundWord<'a>>> {
            let spell = |word: FoundWord<'a>| FoundWord {
                spelling: words.dictionary.spelling(word.id),
                ..word
            };
            let all = words.words()?.into_iter().map(spell);
            Ok(all.filter(|word| allows_rude || !board.is_rude(word.key)).collect())
        };
        let required = spelled(board)?;
        let bonus = board.bonus().map_or(Ok(Vec::new()), spelled)?;
        let hidden: Vec<_> = board.hidden_words()?.into_iter().map(|(word, _)| word).collect();
        // The setter's words are shown as the setter wrote them.
        let written: HashMap<_, _> = hidden.iter().map(|word| (word.key, *word)).collect();
        let (to_find, left_out): (Vec<_>, _) = match board.asks_for_all()? {
            true => (
                required.iter().map(|word| *written.get(word.key).unwrap_or(word)).collect(),
                board.tally.count as usize - required.len(),
            ),
            false => (hidden.clone(), 0),
        };
        let keys: HashSet<_> = to_find.iter().map(|word| word.key).collect();
        let is_selection = required.iter().any(|word| !keys.contains(word.key));
        let are_all_hidden = keys.iter().all(|key| written.contains_key(key));
        let others = required.into_iter().chain(bonus).filter(|word| !keys.contains(word.key));
        Ok(Self {
            bonus: others.collect(),
            to_find,
            hidden,
            is_selection,
            are_all_hidden,
            left_out,
        })
    }
}
