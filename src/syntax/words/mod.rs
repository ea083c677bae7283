//! Words, as they are written in a document and in the files that it includes.

pub mod hunspell;
pub mod list_file;
pub mod phrases;
pub mod split;
pub mod word_run;
