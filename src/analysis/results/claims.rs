//! Judges the words claimed for a board, and scores the players.

use std::collections::HashMap;

use super::outcomes::{BoardResult, Outcome, OwnWords};
use super::puzzle::Puzzle;
use crate::analysis::{Config, ParsedText};
use crate::base::control::Cancellable;
use crate::base::parallel;
use crate::base::span::Span;
use crate::engine::symbols::Symbol;
use crate::engine::{BadWord, Budget, Trace, Tracer, WordId, WordList};
use crate::syntax::{BoardId, phrases, split_words, table};

/// All that is claimed for one board.
#[derive(Debug)]
pub struct Round {
    pub board: BoardId,
    pub players: Vec<Player>,
    pub claims: Vec<Claim>,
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
    player: usize,
    pub key: Vec<Symbol>,
    pub length: usize,
    pub verdict: Verdict,
    /// It is among the bonus words, which is also where the verdict's word is.
    pub is_bonus: bool,
    pub is_spangram: bool,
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

pub fn judge_all(puzzle: Puzzle, outcomes: &[Outcome], rounds: &mut [Round]) -> Cancellable<()> {
    let is_heavy = rounds.len() > 256;
    parallel::try_for_each(rounds, is_heavy, |round| {
        let Some(result) = outcomes[round.board.index()].result() else { return Ok(()) };
        let own_words = match puzzle.settings(round.board).rules.kind.game().has_own_words {
            true => result
                .details()
                .own_words
                .get_or_try_init(|| round.own_words(puzzle, result))?
                .as_deref(),
            false => None,
        };
        round.judge(puzzle, result, own_words)?;
        round.add_up();
        Ok(())
    })
}

impl Round {
    fn read(parsed: &ParsedText, config: &Config, board: BoardId) -> Self {
        let (text, folding) = (&parsed.text, &config.folding);
        let mut round = Self { board, players: Vec::new(), claims: Vec::new() };
        let kind = config.of_section(parsed.syntax.board(board).section).rules.kind;
        let mut players_by_name = HashMap::new();
        let mut firsts: HashMap<(usize, Vec<Symbol>), Span> = HashMap::new();
        for line in parsed.syntax.section_of(board).claim_lines() {
            let name = line.player.map(|name| {
                folding.fold(name.of(text)).split_whitespace().collect::<Vec<_>>().join(" ")
            });
            let player = *players_by_name.entry(name.clone()).or_insert(round.players.len());
            if player == round.players.len() {
                round.players.push(Player {
                    name: line.player,
                    folded_name: name,
                    ..Player::default()
                });
            }
            round.players[player].lines.push(line.span);
            let is_spangram = line.definition == &table::SPANGRAM;
            let spans: Vec<Span> = match (is_spangram, kind.game().has_own_words) {
                (true, _) if kind.game().takes(&table::SPANGRAM) => {
                    line.value.into_iter().filter(|value| !value.is_empty()).collect()
                }
                (true, _) => Vec::new(),
                (false, false) => split_words(text, line.value_span).collect(),
                (false, true) => phrases::split(text, line.value_span).collect(),
            };
            for span in spans {
                let mut claim = Claim {
                    span,
                    player,
                    key: Vec::new(),
                    length: 0,
                    verdict: Verdict::Unjudged,
                    is_bonus: false,
                    is_spangram,
                    points: 0,
                };
                match WordList::key_of(&config.as_word(span.of(text), kind), folding) {
                    Ok((key, length)) => {
                        let first = *firsts.entry((player, key.clone())).or_insert(span);
                        if first != span {
                            claim.verdict = Verdict::Repeated(first);
                        }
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

    /// A spangram that is also on a words line is one word, wherever it stands first.
    pub fn spangram(&self) -> Option<&[Symbol]> {
        let claim = self.claims.iter().find(|claim| claim.is_spangram)?;
        Some(&claim.key[..]).filter(|key| !key.is_empty())
    }

    fn own_words(
        &self,
        puzzle: Puzzle,
        result: &BoardResult,
    ) -> Cancellable<Option<Box<OwnWords>>> {
        let (config, kind) = (puzzle.config, puzzle.settings(self.board).rules.kind);
        let Some(words) = puzzle.words_for(self.board) else {
            return Ok(None);
        };
        let mut claimed = WordList::default();
        for claim in self.of_setter().filter(|claim| !words.excludes(&claim.key)) {
            claimed
                .push(&config.as_word(claim.span.of(&puzzle.parsed.text), kind), &config.folding)
                .ok();
        }
        Ok(OwnWords::new(puzzle, self.board, result, claimed)?.map(Box::new))
    }

    fn judge(
        &mut self,
        puzzle: Puzzle,
        result: &BoardResult,
        own: Option<&OwnWords>,
    ) -> Cancellable<()> {
        let board = self.board;
        let (dictionary, bonus, result) = match (own, puzzle.dictionary_for(board)) {
            (Some(own), _) => (&own.dictionary, own.bonus.as_ref(), &own.result),
            (None, Some(dictionary)) => (dictionary, puzzle.bonus_for(board), result),
            (None, None) => return Ok(()),
        };
        let rules = &puzzle.settings(board).rules;
        let required = (dictionary, result, result.words(puzzle, board, dictionary)?);
        let bonus = match bonus.zip(result.bonus.as_deref()) {
            Some((words, result)) => Some((words, result, result.words(puzzle, board, words)?)),
            None => None,
        };
        let tracer =
            std::cell::LazyCell::new(|| Tracer::new(puzzle.read(board).board, rules.movement));
        let mut budget = Budget::for_board(puzzle.control);
        for claim in self.claims.iter_mut().filter(|claim| claim.verdict == Verdict::Unjudged) {
            let Some(points) = rules.scoring.worth(claim.length) else {
                claim.verdict = Verdict::Short;
                continue;
            };
            let as_bonus = bonus.as_ref().filter(|(words, ..)| words.find(&claim.key).is_some());
            let (dictionary, result, found) = as_bonus.unwrap_or(&required);
            claim.is_bonus = as_bonus.is_some();
            claim.verdict = match dictionary.find(&claim.key) {
                Some(word) if found.binary_search(&word).is_ok() => {
                    claim.points = points;
                    Verdict::Scores(word)
                }
                Some(_) if result.tally.complete => Verdict::Unformable,
                Some(_) => Verdict::Unsettled,
                None => {
                    match budget.portion(Budget::WORD, |budget| tracer.trace(&claim.key, budget))? {
                        Trace::Found(_) => Verdict::Unknown,
                        Trace::Absent => Verdict::Unformable,
                        Trace::Unknown => Verdict::Unsettled,
                    }
                }
            };
        }
        Ok(())
    }

    /// Cancels the words that several named players have, and totals the rest.
    fn add_up(&mut self) {
        let mut claimants: HashMap<(WordId, bool), usize> = HashMap::new();
        for claim in self.claims.iter().filter(|claim| self.player_of(claim).name.is_some()) {
            if let Verdict::Scores(word) = claim.verdict {
                *claimants.entry((word, claim.is_bonus)).or_default() += 1;
            }
        }
        for claim in &mut self.claims {
            let player = &mut self.players[claim.player];
            match claim.verdict {
                Verdict::Scores(word)
                    if player.name.is_some() && claimants[&(word, claim.is_bonus)] > 1 =>
                {
                    claim.verdict = Verdict::Shared(word);
                    claim.points = 0;
                    player.shared += 1;
                }
                Verdict::Scores(_) => {
                    player.points += claim.points;
                    player.words += usize::from(!claim.is_bonus);
                    player.bonus_words += usize::from(claim.is_bonus);
                }
                Verdict::Unsettled => player.is_unsettled = true,
                _ => {}
            }
        }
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

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn claims_and_players() {
        check_results(
            &[
                "CA/TS\nwords = cats, at, dog, tac, Cats, c4t\nwords Ann = cat act\nwords Bob = cat sat\nwords ann = scat",
                "CA/TS\nSE/AT\nwords = cat",
            ],
            expect![[r#"
            5: cats scat act cat sat
              1 of 5 pts · 1 of 5 words
              2 of 5 pts · 2 of 5 words · 1 shared
              1 of 5 pts · 1 of 5 words · 1 shared
            error[short-word] `at`: "at" has 2 letters, and min-length is 3
            error[unformable-claim] `dog`: "dog" cannot be formed: board 1 has no D
            error[unknown-claim] `tac`: "tac" is on the board, but not in the dictionary
            hint[duplicate-word] `Cats`: "Cats" is already listed, and counts once
            warning[invalid-word] `c4t`: "c4t" is left out: "4" is not a letter
            ---
            error
            error
            error[invalid-setting] `words`: words needs a section with exactly one board, and this one has 2; give each its own [board] heading
        "#]],
        );
    }
}
