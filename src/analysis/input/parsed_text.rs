//! A document's text with its outline: all that can be known without a word list.

use std::sync::Arc;

use crate::syntax::Syntax;

#[derive(Debug)]
pub struct ParsedText {
    pub text: String,
    pub syntax: Syntax,
}

impl ParsedText {
    pub fn new(text: String) -> Arc<Self> {
        Arc::new(Self { syntax: Syntax::parse(&text), text })
    }

    /// For text that someone may be typing at `cursor`.
    pub fn while_typing(text: String, cursor: Option<usize>) -> Arc<Self> {
        let Some(cursor) = cursor else { return Self::new(text) };
        Arc::new(Self { syntax: Syntax::parse_while_typing(&text, cursor), text })
    }

    /// For a document whose text is past the limit, and was not kept.
    pub fn too_large() -> Arc<Self> {
        Arc::new(Self { syntax: Syntax::too_large(), text: String::new() })
    }
}
