//! The games. Each keeps its own search, checks, messages, fixes and generator behind a [`Game`].

mod cover;
mod game;
mod lines;
pub mod making;
mod message;
#[cfg(test)]
mod naive_tests;
mod paths;
pub mod places;
mod review;
mod role;

pub use self::game::{Game, Look};
pub use self::message::Message;
pub use self::review::{Arrangement, Checked, Cure, Fault, NearMiss, SetterWord, Setup};
pub use self::role::Roles;
use crate::engine::GameKind;

pub static ALL: [&Game; 3] = [&paths::GAME, &lines::GAME, &cover::GAME];

impl GameKind {
    /// The one place that asks which game it is.
    pub fn game(self) -> &'static Game {
        match self {
            Self::Paths => &paths::GAME,
            Self::Lines => &lines::GAME,
            Self::Cover => &cover::GAME,
        }
    }
}
