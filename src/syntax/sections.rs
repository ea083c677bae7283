//! The form with headings: splits it into sections, and reads those that hold no boards.

use memchr::{memchr, memchr2};

use super::boards::board_section;
use super::lines::{Line, is_separator, is_space, lines, lines_with, trim};
use super::settings::{Place, begins_setting, is_title};
use super::{Section, SectionKind, Syntax, TooMany};
use crate::base::{Code, Diagnostic, Edit, Span, excerpt, nearest};

pub fn heading_lines(text: &str) -> impl Iterator<Item = Line> {
    lines_with(text, Span::whole(text), |bytes| memchr(b'[', bytes))
        .filter(|line| line.content.of(text).starts_with('['))
}

pub fn is_valid_heading(text: &str, line: Line) -> bool {
    read_heading(text, heading_span(text, line)).is_some()
}

pub fn parse(
    syntax: &mut Syntax,
    text: &str,
    mut headings: std::iter::Peekable<impl Iterator<Item = Line>>,
) -> Result<(), TooMany> {
    let start_of = |next: Option<&Line>| next.map_or(text.len(), |line| line.whole.start());
    parse_preamble(syntax, text, Span::new(0, start_of(headings.peek())))?;
    while let Some(line) = headings.next() {
        let heading = heading_span(text, line);
        let end = start_of(headings.peek());
        syntax.count_item(heading)?;
        let body = Span::new(line.next, end);
        let (kind, name) = read_heading(text, heading).unwrap_or((SectionKind::Ignored, None));
        let mut section = Section {
            name,
            ..Section::new(kind, Span::new(line.whole.start(), end), Some(heading))
        };
        match kind {
            SectionKind::Boards => board_section::parse(syntax, text, section, body)?,
            SectionKind::Dictionary => {
                section.word_runs = split_word_runs(text, body, |line| {
                    syntax.add_setting(text, line, Place::Dictionary, &mut section)
                })?;
                syntax.add_section(section);
            }
            _ => {
                let (problem, meant) = bad_heading(text, line, heading);
                section.is_broken = meant == "dictionary";
                syntax.problems.push(problem);
                syntax.add_section(section);
            }
        }
    }
    Ok(())
}

/// Hands each setting line of `body` to `on_setting`, and returns the stretches between them.
pub fn split_word_runs(
    text: &str,
    body: Span,
    mut on_setting: impl FnMut(Span) -> Result<(), TooMany>,
) -> Result<Vec<Span>, TooMany> {
    let (mut runs, mut start) = (Vec::new(), body.start());
    for line in lines_with(text, body, |bytes| memchr2(b'=', b':', bytes))
        .filter(|line| line.is_setting(text))
    {
        on_setting(line.content)?;
        runs.push(Span::new(start, line.whole.start()));
        start = line.next;
    }
    runs.push(Span::new(start, body.end()));
    runs.retain(|run| !run.is_empty());
    Ok(runs)
}

impl Syntax {
    pub(super) fn add_stray_text(
        &mut self,
        text: &str,
        span: Span,
        reason: &str,
    ) -> Result<(), TooMany> {
        self.count_item(span)?;
        let problem =
            Diagnostic::new(Code::StrayText, span, format!("this line is ignored: {reason}"))
                .curable_in(begins_setting(span.of(text), Place::Preamble).then_some(span));
        self.problems.push(problem.with_fix("Make it a comment", Edit::insert(span.start(), "# ")));
        Ok(())
    }
}

fn parse_preamble(syntax: &mut Syntax, text: &str, span: Span) -> Result<(), TooMany> {
    let mut section = Section::new(SectionKind::Preamble, span, None);
    for line in lines(text, span).filter(|line| !line.is_blank(text)) {
        if line.is_setting(text) && !is_title(text, line.content, &section) {
            syntax.add_setting(text, line.content, Place::Preamble, &mut section)?;
        } else {
            syntax.add_stray_text(
                text,
                line.content,
                "only settings and # comments go above the first section",
            )?;
        }
    }
    syntax.add_section(section);
    Ok(())
}

fn heading_span(text: &str, line: Line) -> Span {
    Span::locate(line.content.of(text).trim_end_matches(is_separator), text)
}

fn read_heading(text: &str, heading: Span) -> Option<(SectionKind, Option<Span>)> {
    let inside = trim(heading.of(text).strip_prefix('[')?.strip_suffix(']')?);
    let (keyword, name) = inside.split_at(inside.find(is_space).unwrap_or(inside.len()));
    let name = Some(Span::locate(trim(name), text)).filter(|name| !name.is_empty());
    match keyword.to_ascii_lowercase().as_str() {
        "board" | "boards" => Some((SectionKind::Boards, name)),
        "dictionary" if name.is_none() => Some((SectionKind::Dictionary, None)),
        _ => None,
    }
}

/// The error for a heading, and the keyword that it was most likely meant to have, if any.
fn bad_heading(text: &str, line: Line, heading: Span) -> (Diagnostic, &'static str) {
    let written = heading.of(text);
    let inside = trim(written[1..].split(']').next().unwrap_or_default());
    let (keyword, rest) =
        inside.split_at(inside.find(|c: char| !c.is_alphabetic()).unwrap_or(inside.len()));
    let lower = keyword.to_lowercase();
    let is_word_list = lower.starts_with("dic") || lower.starts_with("word");
    let (edits, near) = nearest(keyword, ["board", "dictionary"])
        .filter(|_| !is_word_list)
        .unwrap_or((0, "dictionary"));
    let name = rest.trim_start_matches(|c| is_space(c) || c == ':');
    let mended = if near == "board" && !name.is_empty() {
        format!("[board {name}]")
    } else {
        format!("[{near}]")
    };

    let shown = excerpt(written);
    let cause = match written.rfind(']') {
        None if line.comment.is_some_and(|comment| comment.of(text).contains(']')) => {
            format!("{shown} has no closing ], because # after a space begins a comment")
        }
        None => format!("{shown} has no closing ]"),
        Some(at) if at + 1 < written.len() => {
            format!("{shown} has text after its ], which belongs on the next line")
        }
        Some(_) => format!("unknown section {shown}"),
    };
    let message =
        format!("{cause}; did you mean {}? The lines under it are ignored", excerpt(&mended));
    let after = written.split_once(']').map_or("", |(_, after)| trim(after));
    let replacement = if after.is_empty() {
        mended.clone()
    } else {
        [&mended, super::lines::line_end(text), after].concat()
    };
    let problem = Diagnostic::new(Code::UnknownSection, heading, message)
        .curable_in(heading_cure(text, heading, keyword))
        .with_fix(format!("Change to {}", excerpt(&mended)), Edit::replace(heading, replacement));
    (problem, if edits <= 3 { near } else { "" })
}

/// Where to type on, if the heading is only half typed.
fn heading_cure(text: &str, heading: Span, keyword: &str) -> Option<Span> {
    let (written, lower) = (heading.of(text), keyword.to_lowercase());
    let names = ["board", "boards", "dictionary"];
    if names.contains(&&lower[..]) {
        (!written.contains(']')).then_some(heading)
    } else if written == "[]" {
        // An editor that closes brackets has typed both at once.
        Some(heading)
    } else {
        names.iter().any(|name| name.starts_with(&lower)).then(|| Span::locate(keyword, text))
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn bad_settings_and_headings() {
        check_results(
            &[
                "Sunday: week 3\n2026\n[board]\nCA/TS",
                "rulez = big\nwrap = maybe\nwrap = no\ninclude = english\n[board]\nCA/TS",
                "[board]\nCA/TS\naccents = ignore\n[board]\nCA/TS\n[board No #1]\nCA/TS\n[board",
            ],
            expect![[r#"
            5: cats scat act cat sat
            warning[stray-text] `Sunday: week 3`: this line is ignored: only settings and # comments go above the first section
            warning[stray-text] `2026`: this line is ignored: only settings and # comments go above the first section
            ---
            error
            error[unknown-setting] `rulez`: unknown setting "rulez"; did you mean rules?
            error[invalid-setting] `maybe`: wrap takes yes or no, not "maybe"
            error[invalid-setting] `wrap`: wrap is set twice
            error[invalid-setting] `include`: include belongs in a [dictionary] section
            ---
            error
            5: cats scat act cat sat
            error[invalid-setting] `accents`: accents belongs above the first section, since it holds for the whole file
            error[unknown-section] `[board No`: [board No has no closing ], because # after a space begins a comment; did you mean [board No]? The lines under it are ignored
            error[unknown-section] `[board`: [board has no closing ]; did you mean [board]? The lines under it are ignored
        "#]],
        );
    }
}
