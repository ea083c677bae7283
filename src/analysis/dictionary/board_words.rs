//! Which dictionaries each board is played with. That depends on the board's own game and claims,
//! and never on another board.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::cache::{Dictionaries, DictionaryCache, Ingredients};
use super::ranking::unlisted_word;
use crate::analysis::{Claim, Included};
use crate::analysis::{Config, ParsedText, Round};
use crate::base::limits;
use crate::engine::Dictionary;
use crate::engine::{GameKind, Symbol};
use crate::syntax::BoardId;

#[derive(Debug, Default)]
pub struct BoardWords {
    by_kind: BTreeMap<GameKind, Arc<Dictionaries>>,
    /// For the boards that claim a rude word or a compound, which then counts there alone.
    by_board: HashMap<BoardId, Arc<Dictionaries>>,
}

impl BoardWords {
    /// The error names the limit that the document is past.
    pub fn new(
        parsed: &ParsedText,
        config: &Config,
        document: &Dictionaries,
        ingredients: impl Fn(GameKind) -> Ingredients,
        rounds: &[Round],
        judges: &[&Included],
        cache: &DictionaryCache,
    ) -> Result<Self, String> {
        let mut words = Self::default();

        let build = |made_from| {
            cache.get_or_build(made_from, Some(document)).map_err(|error| error.to_string())
        };
        for &kind in config.kinds.iter().chain([&config.file.rules.kind]) {
            words.by_kind.insert(kind, build(ingredients(kind))?);
        }
        let mut variants: HashMap<_, Arc<Dictionaries>> = HashMap::new();
        for round in rounds {
            let kind = config.of_section(parsed.syntax.board(round.board).section).rules.kind;
            let usual = &words.by_kind[&kind];
            let rude = round.of_setter().filter(|claim| usual.rude.find(&claim.key).is_some());
            let mut claimed: Vec<Vec<Symbol>> = rude.map(|claim| claim.key.clone()).collect();
            let is_unknown = |claim: &&Claim| {
                let has = |words: &Dictionary| words.find(&claim.key).is_some();
                !claim.key.is_empty()
                    && !has(&usual.required)
                    && !usual.bonus.as_ref().is_some_and(has)
            };
            let judge = |claim: &Claim| {
                let spelling = unlisted_word(
                    judges.iter().copied(),
                    claim.span.of(&parsed.text),
                    config.skip,
                    &config.folding,
                );
                Some((claim.key.clone(), spelling?))
            };
            let unknown = round
                .claims
                .iter()
                .filter(|_| !judges.is_empty() && !round.adds_words)
                .filter(is_unknown);
            let compounds: Vec<_> = unknown.filter_map(judge).collect();
            if claimed.is_empty() && compounds.is_empty() {
                continue;
            }
            claimed.sort_unstable();
            let name = (kind, claimed.clone(), compounds.clone());
            if !variants.contains_key(&name) {
                if variants.len() == limits::RUDE_CLAIM_SETS {
                    let most = limits::RUDE_CLAIM_SETS;
                    return Err(format!(
                        "the boards claim more than {most} different sets of rude words or compounds, which is the limit; write those words in the dictionary"
                    ));
                }
                let made = build(Ingredients { claimed, compounds, ..usual.made_from.clone() })?;
                variants.insert(name.clone(), made);
            }
            words.by_board.insert(round.board, Arc::clone(&variants[&name]));
        }
        Ok(words)
    }

    pub fn of_kind(&self, kind: GameKind) -> Option<&Dictionaries> {
        self.by_kind.get(&kind).map(Arc::as_ref)
    }

    pub fn of_board(&self, board: BoardId, kind: GameKind) -> Option<&Dictionaries> {
        self.by_board.get(&board).map(Arc::as_ref).or_else(|| self.of_kind(kind))
    }
}
