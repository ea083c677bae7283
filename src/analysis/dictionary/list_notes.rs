//! What a user should know about an included list.

use crate::analysis::{Config, Included, Language, ParsedText};
use crate::base::{Code, Diagnostic, Edit, Span, limits, printable};
use crate::syntax::table;
use crate::syntax::{Definition, Level};

/// `span` is where the document names the list, and is empty if it does not.
pub fn of_list(included: &Included, span: Span) -> Vec<Diagnostic> {
    let (name, list) = (printable(&included.name), &included.list);
    let (mut notes, usable) = (Vec::new(), list.usable(included.has_phrases));
    for remark in list.remarks.iter().filter(|remark| remark.applies(included.has_phrases)) {
        let code = if remark.is_doubt() { Code::AmbiguousList } else { Code::SkippedEntries };
        notes.push(Diagnostic::new(
            code,
            span,
            remark.message(&name).to_string() + &remark.advice(),
        ));
    }
    if list.hunspell.as_ref().is_some_and(|hunspell| hunspell.lacks_prefixes) {
        let message = format!(
            "{name} has too many forms to list, so a word with a prefix counts only if it is claimed or in the frequency list"
        );
        notes.push(Diagnostic::new(Code::StemsOnly, span, message));
    }
    if let Some(&(skipped, ref first)) = list.skipped(included.has_phrases) {
        let all = skipped + usable;
        let code = if skipped > usable { Code::InvalidWord } else { Code::SkippedEntries };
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

    let list = Language::of(language)
        .map_or("PATH, naming a word list or a Hunspell .aff file", |own| own.list);
    let message = format!(
        "language = {language} does not change the words, which are still English; for others, add a [dictionary] section with include = {list}"
    );
    let span = place_of(parsed, &table::LANGUAGE);
    Some(Diagnostic::new(Code::OtherLanguage, span, message).curable_in(span))
}

pub fn of_no_rude_list(parsed: &ParsedText, config: &Config, language: &str) -> Option<Diagnostic> {
    let message = format!(
        "skip = rude has no list for the language {language}; name your own in the dictionary section with exclude-file = PATH"
    );
    config
        .skip
        .rude
        .then(|| Diagnostic::new(Code::OtherLanguage, place_of(parsed, &table::SKIP), message))
}

/// For a document without a frequency list. `is_graded` if it plays the built-in list.
pub fn of_unused_level(
    parsed: &ParsedText,
    config: &Config,
    is_graded: bool,
) -> Option<Diagnostic> {
    let message = match config.level {
        Level::All => return None,
        Level::Easy | Level::Common if is_graded => return None,
        Level::Easy | Level::Common => {
            "level has no effect, since only the built-in lists are graded"
        }
        Level::First(_) => {
            "level has no effect, since nothing says which words are the most frequent"
        }
    };
    let message = format!("{message}; add frequency-list = PATH to the dictionary section");
    let span = place_of(parsed, &table::LEVEL);
    Some(Diagnostic::new(Code::UnusedLevel, span, message).curable_in(span))
}

pub fn of_frequency_list(
    order: &Included,
    span: Span,
    has_nothing_to_rank: bool,
) -> Option<Diagnostic> {
    const SAMPLED_WORDS: usize = 100;
    let (name, words) = (printable(&order.name), &order.list.words);
    let is_alphabetical = words.len() >= SAMPLED_WORDS / 5
        && (0..words.len().min(SAMPLED_WORDS)).map(|entry| words.key(entry)[0]).is_sorted();
    let message = match (has_nothing_to_rank, is_alphabetical) {
        (true, _) => format!(
            "{name} only ranks the words of included lists, and there are none; add include = PATH"
        ),
        (false, true) => format!(
            "{name} is in alphabetical order; sort it so that the most frequent words come first"
        ),
        (false, false) => return None,
    };
    Some(Diagnostic::new(Code::UnusedLevel, span, message))
}

/// Empty if the setting comes from the command line.
fn place_of(parsed: &ParsedText, definition: &'static Definition) -> Span {
    let setting =
        parsed.syntax.file_section().and_then(|file| file.settings_for(definition).next());
    setting.map(|setting| setting.span).unwrap_or_default()
}
