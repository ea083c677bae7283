//! Small things that every other folder uses.

mod control;
mod diagnostic;
mod difference;
pub mod limits;
mod lock;
pub mod parallel;
mod phrase;
#[cfg(test)]
pub mod property;
mod span;
mod wording;

pub use self::control::{Cancellable, Cancelled, Control};
pub use self::diagnostic::{Code, Diagnostic, Fix, Severity};
pub use self::difference::common_ends;
pub use self::lock::lock;
pub(crate) use self::phrase::phrase;
pub use self::phrase::{Phrase, Phrases};
pub use self::span::{Edit, Span};
pub use self::wording::{
    at_least, excerpt, is_right_to_left, is_unprintable, markup, nearest, plural, printable,
    printable_json, quoted, series, some_of, spelled_out,
};
