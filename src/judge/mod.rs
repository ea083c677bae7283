//! The two online judges: what input they allow, what answer they expect, and cases to try on a
//! solution. Nothing here runs a program.

mod answer;
mod case;
mod mistakes;
mod random_case;
mod shrink;

pub use self::answer::Answer;
pub use self::case::{Case, Judge, Rows};
pub use self::mistakes::likely_mistakes;
pub use self::random_case::{Size, random_case};
pub use self::shrink::{Trial, shrink};
