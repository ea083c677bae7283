//! The font that a file names.

use crate::analysis::{Analysis, Config, Lists, ParsedText};
use crate::base::{Code, Diagnostic, Span, excerpt};
use crate::render::Fonts;
use crate::syntax::table;

/// `None` for a built-in one.
pub fn load(
    parsed: &ParsedText,
    config: &Config,
    lists: &dyn Lists,
) -> Option<Result<Vec<u8>, Diagnostic>> {
    let is_built_in =
        |name: &str| ["sans", "school"].iter().any(|own| own.eq_ignore_ascii_case(name));
    let name = config.font.as_deref().filter(|name| !is_built_in(name))?;
    let checked = |file: Vec<u8>| {
        Fonts::is_font(&file).then_some(file).ok_or("it is no TrueType or OpenType font".to_owned())
    };
    Some(lists.bytes(name).and_then(checked).map_err(|cause| {
        let setting =
            parsed.syntax.file_section().and_then(|file| file.settings_for(&table::FONT).next());
        let span = setting.map_or(Span::default(), |setting| setting.value_span);
        let message = format!(
            "{} is neither sans nor school, and cannot be read as a font: {cause}",
            excerpt(name)
        );
        Diagnostic::new(Code::UnreadableInclude, span, message).curable_in(span)
    }))
}

impl Analysis {
    pub fn fonts(&self) -> Fonts<'_> {
        let is_for_school =
            self.config.font.as_ref().is_some_and(|name| name.eq_ignore_ascii_case("school"));
        Fonts::new(self.own_font.as_ref().and_then(|file| file.as_deref().ok()), is_for_school)
    }
}
