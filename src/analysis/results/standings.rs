//! The named players' points over all the rounds of a game.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::analysis::Analysis;

/// A round is a board on which some named player has claims.
#[derive(Debug, Default)]
pub struct Standings {
    pub rounds: usize,
    /// An error leaves some round without a score, so that no total is known.
    pub has_unscored_round: bool,
    players: Vec<Standing>,
    by_name: HashMap<String, usize>,
}

#[derive(Debug, Default)]
pub struct Standing {
    /// As it is first written.
    pub name: String,
    pub total: u64,
    /// Some claim could not be judged, so the total is a lower bound.
    pub is_unsettled: bool,
    /// The number of each round that the player took part in, with the points won there.
    played: Vec<(usize, u64)>,
}

impl Standings {
    pub fn of(analysis: &Analysis) -> Self {
        let mut standings = Self::default();
        standings.add(analysis);
        standings
    }

    /// Adds a document's rounds after those so far.
    pub fn add(&mut self, analysis: &Analysis) {
        for round in &analysis.rounds {
            let board = analysis.board(round.board);
            if !board.was_played() {
                continue;
            }
            self.has_unscored_round |= board.scored().is_none();
            for player in &round.players {
                let (Some(name), Some(folded)) = (player.name, &player.folded_name) else {
                    continue;
                };
                let index = *self.by_name.entry(folded.clone()).or_insert(self.players.len());
                if index == self.players.len() {
                    let name = name.of(analysis.text()).to_owned();
                    self.players.push(Standing { name, ..Standing::default() });
                }
                let standing = &mut self.players[index];
                standing.total += player.points;
                standing.is_unsettled |= player.is_unsettled;
                standing.played.push((self.rounds, player.points));
            }
            self.rounds += 1;
        }
    }

    /// Best first, and ties in the order in which the players appear. Nobody, if a total is unknown.
    pub fn ranked(&self) -> Vec<&Standing> {
        let mut ranked: Vec<&Standing> =
            self.players.iter().filter(|_| !self.has_unscored_round).collect();
        ranked.sort_by_key(|standing| Reverse(standing.total));
        ranked
    }
}

impl Standing {
    /// 0 for a round that the player missed.
    pub fn points_in(&self, round: usize) -> u64 {
        let found = self.played.binary_search_by_key(&round, |(round, _)| *round);
        found.map_or(0, |at| self.played[at].1)
    }
}
