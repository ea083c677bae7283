//! One board of an analysis, as the features see it.

pub mod better_letters;
pub mod clues;
pub mod masking;
pub mod open;
pub mod review;
pub mod scored;
pub mod summary;
pub mod unwanted;
pub mod written;
