//! The parts that single words of the setter's play in a game.

use crate::engine::Symbol;
use crate::syntax::Definition;

#[derive(Debug, PartialEq)]
pub struct Role {
    /// It names the word, and its own name is the role's.
    pub setting: &'static Definition,
    /// A sentence for the player.
    pub instruction: &'static str,
    /// How the answer key lists the word, which it draws in black.
    pub in_key: &'static str,
}

/// The key of the word that has each role on one board.
#[derive(Clone, Debug, Default)]
pub struct Roles(pub Vec<(&'static Role, Vec<Symbol>)>);

impl Roles {
    pub fn of(&self, key: &[Symbol]) -> Option<&'static Role> {
        self.0.iter().find(|(_, own)| own == key).map(|&(role, _)| role)
    }

    /// The first word to be given a role keeps it.
    pub fn give(&mut self, role: &'static Role, key: &[Symbol]) {
        if self.0.iter().all(|(own, _)| *own != role) {
            self.0.push((role, key.to_vec()));
        }
    }
}
