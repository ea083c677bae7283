//! The words that are claimed for a board, and who claims them.

use std::collections::HashMap;

use crate::analysis::{Config, ParsedText};
use crate::base::{Control, Span};
use crate::engine::{BadWord, Symbol, WordId, WordList};
use crate::engine::{Budget, Trace, Tracer};
use crate::games::Roles;
use crate::syntax::BoardReader;
use crate::syntax::{BoardId, phrases, split_words, table};

/// All that is claimed for one board.
#[derive(Debug)]
pub struct Round {
    pub board: BoardId,
    pub players: Vec<Player>,
    pub claims: Vec<Claim>,
    pub roles: Roles,
    /// The setter's claims are words of this board, whether or not the dictionary has them.
    pub adds_words: bool,
}

#[derive(Debug, Default)]
pub struct Player {
    /// `None` for the plain `words =` lines, which are the setter's and cancel nothing.
    pub name: Option<Span>,
    /// The name as it is compared, whatever its case and spacing.
    pub folded_name: Option<String>,
    pub lines: Vec<Span>,
    pub points: u64,
    /// The claims of required words that count.
    pub words: usize,
    /// The claims of bonus words that count.
    pub bonus_words: usize,
    /// The good claims that another player made too.
    pub shared: usize,
    /// Some claim could not be judged, so the figures are lower bounds.
    pub is_unsettled: bool,
}

#[derive(Debug)]
pub struct Claim {
    pub span: Span,
    pub player: usize,
    pub key: Vec<Symbol>,
    pub length: usize,
    pub verdict: Verdict,
    /// It is among the bonus words, which is also where the verdict's word is.
    pub is_bonus: bool,
    /// What it adds to its player's total.
    pub points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Scores(WordId),
    /// Good, but another player has it too.
    Shared(WordId),
    /// The same player claimed it before, at this place.
    Repeated(Span),
    NoWord(BadWord),
    Short,
    Unformable,
    /// On the board, but not in the dictionary.
    Unknown,
    /// The search for it ran out of budget.
    Unsettled,
    /// The board has no score.
    Unjudged,
}

/// One round for each board with claims, not yet judged.
pub fn read_all(parsed: &ParsedText, config: &Config) -> Vec<Round> {
    let sections = parsed.syntax.sections.iter();
    let with_claims = sections.filter(|section| section.claim_lines().next().is_some());
    let boards = with_claims.filter_map(|section| section.boards.only());
    boards.map(|board| Round::read(parsed, config, board)).collect()
}

impl Round {
    fn read(parsed: &ParsedText, config: &Config, board: BoardId) -> Self {
        let (text, folding) = (&parsed.text, &config.folding);
        let rules = &config.of_section(parsed.syntax.board(board).section).rules;
        let (kind, game) = (rules.kind, rules.kind.game());
        let mut round = Self {
            board,
            players: Vec::new(),
            claims: Vec::new(),
            roles: Roles::default(),
            adds_words: game.has_own_words,
        };
        let tracer = std::cell::LazyCell::new(|| {
            let read = BoardReader::new(text, folding, rules).read(parsed.syntax.board(board));
            read.problems.is_empty().then(|| Tracer::new(read.board, rules.movement))
        });
        let control = Control::default();
        let budget = std::cell::RefCell::new(Budget::new(Budget::WORD, &control));
        let is_on_board = |phrase: &str| {
            let key = WordList::key_of(&phrases::joined(phrase, folding), folding).ok();
            let trace = |(tracer, (key, _)): (&Tracer, (Vec<Symbol>, usize))| {
                tracer.trace(&key, &mut budget.borrow_mut())
            };
            matches!(tracer.as_ref().zip(key).map(trace), Some(Ok(Trace::Found(_))))
        };
        let mut players_by_name = HashMap::new();
        let mut firsts: HashMap<(usize, Vec<Symbol>), Span> = HashMap::new();
        for line in parsed.syntax.section_of(board).claim_lines() {
            let name = line.about.map(|name| {
                folding.fold(name.of(text)).split_whitespace().collect::<Vec<_>>().join(" ")
            });
            let player = *players_by_name.entry(name.clone()).or_insert(round.players.len());
            if player == round.players.len() {
                round.players.push(Player {
                    name: line.about,
                    folded_name: name,
                    ..Player::default()
                });
            }
            round.players[player].lines.push(line.span);
            let role = game.role(line.definition);
            let spans: Vec<Span> = if line.definition != &table::WORDS {
                line.value.into_iter().filter(|value| role.is_some() && !value.is_empty()).collect()
            } else if game.has_phrases {
                let entries = phrases::split(text, line.value_span).collect();
                phrases::join_between_commas(text, line.value_span, entries, is_on_board)
            } else {
                split_words(text, line.value_span).collect()
            };
            for span in spans {
                let mut claim = Claim {
                    span,
                    player,
                    key: Vec::new(),
                    length: 0,
                    verdict: Verdict::Unjudged,
                    is_bonus: false,
                    points: 0,
                };
                match WordList::key_of(&config.as_word(span.of(text), kind), folding) {
                    Ok((key, length)) => {
                        let first = *firsts.entry((player, key.clone())).or_insert(span);
                        if first != span {
                            claim.verdict = Verdict::Repeated(first);
                        }
                        role.inspect(|role| round.roles.give(role, &key));
                        claim.key = key;
                        claim.length = length;
                    }
                    Err(reason) => claim.verdict = Verdict::NoWord(reason),
                }
                round.claims.push(claim);
            }
        }
        round
    }

    pub fn player_of(&self, claim: &Claim) -> &Player {
        &self.players[claim.player]
    }

    pub fn claims_by_player(&self) -> impl Iterator<Item = (&Player, Vec<&Claim>)> {
        let mut claims = vec![Vec::new(); self.players.len()];
        for claim in &self.claims {
            claims[claim.player].push(claim);
        }
        self.players.iter().zip(claims)
    }

    /// The words on lines without a name, each once, whether or not they are on the board.
    pub fn of_setter(&self) -> impl Iterator<Item = &Claim> {
        let is_word =
            |claim: &&Claim| !matches!(claim.verdict, Verdict::Repeated(_) | Verdict::NoWord(_));
        self.claims.iter().filter(is_word).filter(|claim| self.player_of(claim).name.is_none())
    }

    /// The good claims on lines without a name: the words that the setter hid.
    pub fn hidden(&self) -> impl Iterator<Item = &Claim> {
        self.of_setter().filter(|claim| claim.is_good())
    }

    /// The good claims of required words, whoever made them, in ascending order and each once.
    pub fn good_words(&self) -> Vec<WordId> {
        let mut words: Vec<WordId> = self.claims.iter().filter_map(Claim::required_word).collect();
        words.sort_unstable();
        words.dedup();
        words
    }
}

impl Claim {
    pub fn is_good(&self) -> bool {
        matches!(self.verdict, Verdict::Scores(_) | Verdict::Shared(_))
    }

    /// The word, if the claim is good and no bonus word.
    pub fn required_word(&self) -> Option<WordId> {
        match self.verdict {
            Verdict::Scores(word) | Verdict::Shared(word) if !self.is_bonus => Some(word),
            _ => None,
        }
    }
}
