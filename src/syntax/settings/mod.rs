//! The settings. [`table`] has a row for each, from which parsing, checking, formatting, completion,
//! hover and `--set` all follow.

mod definition;
mod forms;
mod line;
mod print;
mod puzzle_forms;
mod puzzle_table;
pub mod table;

pub use self::definition::{Definition, Effect, FileSettings, ListRole, PageSettings, Place};
pub use self::forms::{Find, Level, Skip};
pub(super) use self::line::is_title;
pub use self::line::{Setting, begins_setting};
pub use self::print::{PAPER_SIZES, PAPERS, Print};
pub use self::puzzle_forms::{Bank, DICE_SETS, Difficulty, read_date};
