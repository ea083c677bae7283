//! The dice that a file names.

use crate::analysis::{Config, Lists, ParsedText};
use crate::base::{Code, Diagnostic, Span, excerpt};
use crate::games::making::DiceSet;
use crate::syntax::table;

pub fn load(
    parsed: &ParsedText,
    config: &Config,
    lists: &dyn Lists,
) -> Option<Result<DiceSet, Diagnostic>> {
    let name = config.dice.as_deref()?;
    let read = || DiceSet::read(&excerpt(name), &lists.text(name)?);
    Some(DiceSet::named(name).map_or_else(read, Ok).map_err(|cause| {
        let setting = parsed
            .syntax
            .file_section()
            .and_then(|section| section.settings_for(&table::DICE).next());
        let span = setting.map_or(Span::default(), |setting| setting.value_span);
        let message =
            format!("{} is no set's name, and cannot be read as dice: {cause}", excerpt(name));
        Diagnostic::new(Code::UnreadableInclude, span, message).curable_in(span)
    }))
}
