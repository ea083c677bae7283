//! What a user should know about an included list.

use crate::analysis::{Config, Included, ParsedText};
use crate::base::{Code, Diagnostic, Edit, Span, limits, printable};
use crate::syntax::table;

/// `span` is where the document names the list, and is empty if it does not.
pub fn of_list(included: &Included, span: Span) -> Vec<Diagnostic> {
    let (name, list) = (printable(&included.name), &included.list);
    let mut notes = Vec::new();
    if let Some(first) = &list.first_skipped {
        let (skipped, all) = (list.skipped, list.skipped + list.words.len());
        let code =
            if skipped > list.words.len() { Code::InvalidWord } else { Code::SkippedEntries };
        let reason = if skipped == 1 {
            format!("is skipped, since it is not one word: {first}")
        } else {
            format!("are skipped, since they are not one word; the first is {first}")
        };
        notes.push(Diagnostic::new(
            code,
            span,
            format!("{skipped} of the {all} entries in {name} {reason}"),
        ));
    }
    if let Some(first) = &list.first_too_long {
        let message = format!(
            "{first} in {name} has more than {} letters, which is the limit",
            limits::WORD_LETTERS
        );
        notes.push(Diagnostic::new(Code::LimitExceeded, span, message));
    }
    if let Some(better) = &included.with_forms {
        let shown = printable(better);
        let message = format!(
            "{name} gives only stems, without plurals and other forms; {shown} gives them all"
        );
        let note = Diagnostic::new(Code::StemsOnly, span, message);
        notes.push(if span.is_empty() {
            note
        } else {
            note.with_fix(format!("Change to {shown}"), Edit::replace(span, better))
        });
    }
    notes
}

/// For a document whose only words are the built-in ones.
pub fn of_english_alone(parsed: &ParsedText, config: &Config) -> Option<Diagnostic> {
    let language = config.folding.language().filter(|&language| language != "en")?;
    let setting =
        parsed.syntax.file_section().and_then(|file| file.settings_for(&table::LANGUAGE).next());
    let message = format!(
        "language = {language} only sets how letters are compared, and the words are still English; for others, add a [dictionary] section with include = PATH, naming a word list or a Hunspell .aff file"
    );
    let span = setting.map(|setting| setting.span).unwrap_or_default();
    Some(Diagnostic::new(Code::OtherLanguage, span, message).curable_in(span))
}
