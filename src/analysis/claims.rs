//! Judges the words claimed for a board, and scores the players.

use std::collections::HashMap;

use super::Analysis;
use crate::engine::symbols::Symbol;
use crate::engine::{BadWord, Budget, Trace, WordId, WordList};
use crate::parallel;
use crate::span::Span;
use crate::syntax::{Key, Section, Value, split_words};

/// All that is claimed for one board.
#[derive(Debug)]
pub struct Round {
    pub board: usize,
    pub players: Vec<Player>,
    pub claims: Vec<Claim>,
}

#[derive(Debug, Default)]
pub struct Player {
    /// `None` for the plain `words =` lines, which are the setter's and cancel nothing.
    pub name: Option<Span>,
    pub lines: Vec<Span>,
    pub points: u64,
    /// The claims that count.
    pub words: usize,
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

pub fn judge_all(analysis: &Analysis) -> Vec<Round> {
    let has_claims = |section: &&Section| {
        section.boards.len() == 1 && section.settings_for(Key::Words).next().is_some()
    };
    let sections: Vec<&Section> = analysis.syntax().sections.iter().filter(has_claims).collect();
    parallel::map(sections.len(), sections.len() > 256, |(), index| {
        let mut round = Round::read(analysis, sections[index]);
        round.judge(analysis);
        round.score(analysis);
        round
    })
}

impl Round {
    fn read(analysis: &Analysis, section: &Section) -> Self {
        let (text, folding) = (analysis.text(), &analysis.config.folding);
        let mut round =
            Self { board: section.boards.start, players: Vec::new(), claims: Vec::new() };
        let mut players_by_name = HashMap::new();
        let mut firsts: HashMap<(usize, Vec<Symbol>), Span> = HashMap::new();
        for line in section.settings.iter().filter(|setting| setting.value == Value::Words) {
            let name = line.player.map(|name| {
                folding.fold(name.of(text)).split_whitespace().collect::<Vec<_>>().join(" ")
            });
            let player = *players_by_name.entry(name).or_insert(round.players.len());
            if player == round.players.len() {
                round.players.push(Player { name: line.player, ..Player::default() });
            }
            round.players[player].lines.push(line.span);
            for span in split_words(text, line.value_span) {
                let (key, length, verdict) = match WordList::key_of(span.of(text), folding) {
                    Ok((key, length)) => {
                        let first = *firsts.entry((player, key.clone())).or_insert(span);
                        (
                            key,
                            length,
                            if first == span {
                                Verdict::Unjudged
                            } else {
                                Verdict::Repeated(first)
                            },
                        )
                    }
                    Err(reason) => (Vec::new(), 0, Verdict::NoWord(reason)),
                };
                round.claims.push(Claim { span, player, key, length, verdict });
            }
        }
        round
    }

    fn judge(&mut self, analysis: &Analysis) {
        let board = self.board;
        let Some((tally, dictionary)) = analysis.tally(board).zip(analysis.dictionary()) else {
            return;
        };
        let found = analysis.words(board);
        let open = std::cell::LazyCell::new(|| analysis.open_board(board));
        let mut budget = Budget::new(Budget::BOARD, analysis.control());
        for claim in self.claims.iter_mut().filter(|claim| claim.verdict == Verdict::Unjudged) {
            claim.verdict = match dictionary.find(&claim.key) {
                _ if claim.length < analysis.rules(board).min_length => Verdict::Short,
                Some(word) if found.binary_search(&word).is_ok() => Verdict::Scores(word),
                Some(_) if tally.complete => Verdict::Unformable,
                Some(_) => Verdict::Unsettled,
                None => match open.as_ref().map(|open| {
                    budget.portion(Budget::WORD, |budget| open.tracer.trace(&claim.key, budget))
                }) {
                    Some(Trace::Found(_)) => Verdict::Unknown,
                    Some(Trace::Absent) => Verdict::Unformable,
                    _ => Verdict::Unsettled,
                },
            };
        }
        analysis.control().unwind_if_cancelled();
    }

    fn score(&mut self, analysis: &Analysis) {
        let mut claimants: HashMap<WordId, usize> = HashMap::new();
        for claim in self.claims.iter().filter(|claim| self.players[claim.player].name.is_some()) {
            if let Verdict::Scores(word) = claim.verdict {
                *claimants.entry(word).or_default() += 1;
            }
        }
        for claim in &mut self.claims {
            let player = &mut self.players[claim.player];
            match claim.verdict {
                Verdict::Scores(word) if player.name.is_some() && claimants[&word] > 1 => {
                    claim.verdict = Verdict::Shared(word);
                    player.shared += 1;
                }
                Verdict::Scores(word) => {
                    player.points += analysis.points(self.board, word);
                    player.words += 1;
                }
                Verdict::Unsettled => player.is_unsettled = true,
                _ => {}
            }
        }
    }

    /// The good claims, whoever made them, in ascending order and each once.
    pub fn good_words(&self) -> Vec<WordId> {
        let mut words: Vec<WordId> =
            self.claims.iter().filter_map(|claim| claim.verdict.word()).collect();
        words.sort_unstable();
        words.dedup();
        words
    }
}

impl Verdict {
    /// The word, if the claim is good.
    pub fn word(self) -> Option<WordId> {
        match self {
            Self::Scores(word) | Self::Shared(word) => Some(word),
            _ => None,
        }
    }
}
