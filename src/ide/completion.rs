//! Sections, settings and their values, include paths, and the words still to claim.

use crate::analysis::Language;
use crate::analysis::{Analysis, BoardSettings, FoundWord};
use crate::base::{Cancellable, Span, plural};
use crate::engine::{Mark, Preset, letters};
use crate::syntax::lines::{Line, is_quote, is_separator, is_space, lines, trim};
use crate::syntax::phrases;
use crate::syntax::{Definition, Effect, Form, Place, Section, table};

#[derive(Debug)]
pub struct Completions {
    /// The text that an item replaces.
    pub span: Span,
    /// Best first.
    pub items: Vec<Item>,
    /// The client may narrow the list by itself as more is typed, with no need to ask again.
    pub is_complete: bool,
}

#[derive(Debug)]
pub struct Item {
    pub label: String,
    pub text: String,
    pub kind: ItemKind,
    pub detail: Option<String>,
    /// What the client should match the typed text against, where the label would not match.
    pub filter: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Section,
    /// Its text has tab stops, in the protocol's syntax for them.
    Snippet,
    Setting,
    Value,
    File,
    Folder,
    Word,
}

const MOST_WORDS: usize = 200;

/// Each has a label, a description and a text.
const SNIPPETS: [(&str, &str, &str); 3] = [
    (
        "board",
        "A named board of four by four",
        "[board ${1:Name}]\n${2:P E R S}\n${3:L A T G}\n${4:S I N E}\n${5:T E R S}\n$0",
    ),
    (
        "blank",
        "A board of ? tiles, to fill so that chosen words fit",
        "[board ${1:Name}]\n? ? ? ?\n? ? ? ?\n? ? ? ?\n? ? ? ?\nwords = ${0:winter, snow}",
    ),
    (
        "dictionary",
        "A dictionary section with the built-in list",
        "[dictionary]\ninclude = ${1:english}\n$0",
    ),
];

/// `names_in` lists a folder, given as it would be written in the document.
pub fn completions(
    analysis: &Analysis,
    offset: usize,
    names_in: &dyn Fn(&str) -> Vec<String>,
) -> Cancellable<Option<Completions>> {
    let text = analysis.text();
    let line = Line::around(text, offset);
    let Some(section) = analysis.syntax().section_at(offset) else { return Ok(None) };
    if matches!(analysis.syntax().form, Form::Contest | Form::LeetCode)
        || offset > line.whole.end()
        || line.comment.is_some_and(|comment| comment.start() < offset)
    {
        return Ok(None);
    }
    let typed = text[line.whole.start()..offset].trim_start_matches(is_space);
    let after = &text[offset..line.content.end().max(offset)];
    // From the start of `part`, which ends at the cursor, to the end of the word there.
    let span_from = |part: &str| {
        let rest = after.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(after.len());
        Span::new(offset - part.len(), offset + rest)
    };
    if let Some(keyword) = typed.strip_prefix('[') {
        let span = span_from(typed);
        let rest = &after[span.end() - offset..];
        let is_bare = keyword.chars().all(char::is_alphabetic) && matches!(rest, "" | "]");
        let span = Span::new(span.start(), span.end() + rest.len());
        return Ok(is_bare.then(|| Completions { span, items: sections(), is_complete: false }));
    }
    if let Some((before, mark)) =
        typed.rsplit_once(':').filter(|(_, mark)| mark.len() < 3 && !mark.contains(is_space))
        && !before.contains('=')
        && before
            .rsplit(|c| is_separator(c) || c == '/')
            .next()
            .is_some_and(|tile| (1..=2).contains(&tile.chars().count()))
        && section
            .boards
            .get(0)
            .map_or(&analysis.config.file.rules, |board| analysis.board(board).rules())
            .scoring
            .goes_by_path()
    {
        let items =
            Mark::ALL.map(|own| item(own.name(), ItemKind::Value, Some(own.meaning().to_owned())));
        return Ok(Some(Completions {
            span: span_from(mark),
            items: items.into(),
            is_complete: false,
        }));
    }
    let Some((name, value)) = typed.split_once(['=', ':']) else {
        let has_value = after.contains(['=', ':']);
        let place = analysis.syntax().place_of(section);
        let is_empty = line.content.is_empty();
        // Elsewhere, letters at the start of a line are far more often a row or a word.
        let is_setting =
            is_empty || has_value || typed.contains('-') || place == Some(Place::Preamble);
        let mut items = match place {
            Some(place) if is_setting => settings(section, place, typed, has_value),
            _ => Vec::new(),
        };
        if is_empty {
            items.extend(sections().into_iter().chain(snippets(analysis)));
        }
        return Ok(Some(Completions { span: span_from(typed), items, is_complete: is_empty }));
    };
    let Some(definition) = trim(name).split(is_space).next().and_then(table::named) else {
        return Ok(None);
    };
    let (span, items) = match definition.effect {
        Effect::Claims { .. } => {
            let word = value.rsplit(|c| is_separator(c) || is_quote(c)).next().unwrap_or(value);
            (span_from(word), unclaimed_words(analysis, section, word, offset)?)
        }
        Effect::List(_) => {
            let path = value.trim_start_matches(|c| is_space(c) || is_quote(c));
            let (folder, file) =
                path.split_at(path.rfind(std::path::is_separator).map_or(0, |at| at + 1));
            let rest =
                after.find(|c| std::path::is_separator(c) || is_quote(c)).unwrap_or(after.len());
            (Span::new(offset - file.len(), offset + rest), paths(folder, file, names_in))
        }
        Effect::Preset
        | Effect::Rule { .. }
        | Effect::File(_)
        | Effect::Page(_)
        | Effect::Clue
        | Effect::Words(_) => {
            let item = definition.spelling().last_item(value.trim_start_matches(is_space));
            (span_from(item), values(definition))
        }
    };
    Ok(Some(Completions { span, items, is_complete: false }))
}

fn item(label: &str, kind: ItemKind, detail: Option<String>) -> Item {
    Item { label: label.to_owned(), text: label.to_owned(), kind, detail, filter: None }
}

fn sections() -> Vec<Item> {
    let all = [("[board]", "Rows of tiles"), ("[dictionary]", "Words and included lists")];
    all.map(|(heading, detail)| item(heading, ItemKind::Section, Some(detail.to_owned()))).into()
}

fn snippets(analysis: &Analysis) -> Vec<Item> {
    // Settings for the whole file can only stand at the top, so that is where a snippet has them.
    let is_new_file =
        lines(analysis.text(), Span::whole(analysis.text())).all(|line| line.content.is_empty());
    let top = if is_new_file { "level = common\nskip = rude\n\n" } else { "" };
    let snippet = |(label, detail, text): (&str, &str, &str)| Item {
        text: [top, text].concat(),
        ..item(label, ItemKind::Snippet, Some(detail.to_owned()))
    };
    SNIPPETS.map(snippet).into()
}

fn settings(section: &Section, place: Place, typed: &str, has_value: bool) -> Vec<Item> {
    let mut items = Vec::new();
    for definition in table::all() {
        let is_unset =
            definition.is_repeatable() || section.settings_for(definition).next().is_none();
        if is_unset && definition.is_allowed(place) && definition.name().starts_with(typed) {
            let text = [definition.name(), if has_value { "" } else { " = " }].concat();
            items.push(Item {
                text,
                ..item(definition.name(), ItemKind::Setting, Some(definition.help.to_owned()))
            });
        }
    }
    items
}

fn values(definition: &Definition) -> Vec<Item> {
    let spelling = definition.spelling();
    let detail = |value| Preset::named(value).map(|preset| BoardSettings::of(preset).description());
    spelling
        .choices
        .iter()
        .chain(spelling.examples)
        .map(|value| item(value, ItemKind::Value, detail(value)))
        .collect()
}

fn paths(folder: &str, file: &str, names_in: &dyn Fn(&str) -> Vec<String>) -> Vec<Item> {
    let built_in = Language::ALL.iter().filter(|_| folder.is_empty());
    let built_in =
        built_in.map(|own| item(own.list, ItemKind::Value, Some("A built-in list".to_owned())));
    let visible =
        names_in(folder).into_iter().filter(|name| !name.starts_with('.') || file.starts_with('.'));
    built_in
        .chain(visible.map(|name| {
            item(&name, if name.ends_with('/') { ItemKind::Folder } else { ItemKind::File }, None)
        }))
        .collect()
}

fn unclaimed_words(
    analysis: &Analysis,
    section: &Section,
    typed: &str,
    offset: usize,
) -> Cancellable<Vec<Item>> {
    let Some(board) = section.boards.only().and_then(|board| analysis.board(board).scored()) else {
        return Ok(Vec::new());
    };
    // A word is offered whether or not its accents were typed.
    let folding = analysis.config.folding.without_accents("");
    let start = folding.fold(typed);
    let begins_so = |word: &str| match word.get(..start.len()) {
        Some(own) if word.is_ascii() && folding.ascii_is_plain() => {
            own.eq_ignore_ascii_case(&start)
        }
        _ => folding.fold(word).starts_with(&start),
    };
    let claims = board.written.round().into_iter().flat_map(|round| &round.claims);
    let others = claims.filter(|claim| !claim.span.touches(offset));
    let claimed: std::collections::HashSet<_> =
        others.filter(|claim| claim.is_good()).map(|claim| &claim.key[..]).collect();
    let mut words = Vec::new();
    for (mut some, remark) in [(board.words()?, ""), (board.bonus_words()?, ", bonus")] {
        some.retain(|word| {
            !word.is_masked && !claimed.contains(word.key) && begins_so(word.spelling)
        });
        some.sort_by_key(|word| std::cmp::Reverse(word.points));
        words.extend(some.into_iter().map(|word| (word, remark)));
    }
    let word_item = |&(FoundWord { spelling, points, .. }, remark)| {
        let filter = (!spelling.is_ascii() || !typed.is_ascii()).then(|| {
            let rest: String = letters(spelling).skip(letters(typed).count()).collect();
            typed.to_owned() + &folding.lower(&folding.fold(&rest))
        });
        let text = phrases::as_entry(spelling).into_owned();
        Item { filter, text, ..item(spelling, ItemKind::Word, Some(plural(points, "pt") + remark)) }
    };
    Ok(words.iter().take(MOST_WORDS).map(word_item).collect())
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::testing::snapshot::check;

    #[test]
    fn what_is_offered_where() {
        let shown = |item: &Item| match (&item.filter, item.kind) {
            (Some(filter), _) => format!("{} (as {filter})", item.text),
            (None, ItemKind::Snippet) => format!("snippet {}", item.label),
            (None, _) => item.text.clone(),
        };
        let complete = |analysis: &Analysis, offset| {
            let names_in = |folder: &str| {
                vec![format!("in {folder:?}.txt"), ".hidden".to_owned(), "sub/".to_owned()]
            };
            completions(analysis, offset, &names_in).unwrap().map_or("none".to_owned(), |found| {
                format!(
                    "`{}`: {}",
                    found.span.of(analysis.text()),
                    found.items.iter().map(shown).collect::<Vec<_>>().join(" | ")
                )
            })
        };
        check(
            &[
                "[b$0]",
                "rules = big\n$0\n[board]",
                "[board]\nw$0",
                "[board]\nRE$0",
                "rules = b$0",
                "[dictionary]\ninclude = $0",
                "[dictionary]\ninclude = lists/a$0",
                "CA/TS\nwords = cats, $0",
                "CA/TS\nwords = S$0",
                "# w$0",
                "p$0",
                "pers\nla$0",
                "[dictionary]\nin$0",
                "[board]\nmin-$0",
                "mi$0\n[board]",
                "[dictionary]\ninclude = wo$0rds.txt # ours",
                "[dictionary]\ninclude = french.txt\n[board]\nÉCO/XEL\nwords = ec$0",
            ],
            complete,
            expect![[r#"
                `[b]`: [board] | [dictionary]
                ---
                ``: neighbors =  | directions =  | min-length =  | q =  | wrap =  | reuse =  | points =  | accents =  | language =  | fold =  | letters =  | level =  | skip =  | title =  | instructions =  | find =  | values =  | dice =  | difficulty =  | message =  | bank =  | date =  | timer =  | closing =  | book =  | paper =  | per-page =  | large-print =  | lower-case =  | font =  | author =  | [board] | [dictionary] | snippet board | snippet blank | snippet dictionary
                ---
                `w`:
                ---
                `RE`:
                ---
                `b`: contest | leetcode | boggle | big | super-big | word-hunt | ruzzle | word-blitz | spellcast | word-search | strands
                ---
                ``: english | spanish | french | german | italian | dutch | portuguese | in "".txt | sub/
                ---
                `a`: in "lists/".txt | sub/
                ---
                ``: scat | act | cat | sat
                ---
                `S`: scat | sat
                ---
                none
                ---
                `p`:
                ---
                `la`:
                ---
                `in`:
                ---
                `min-`: min-length =
                ---
                `mi`: min-length =
                ---
                `words.txt`: english | spanish | french | german | italian | dutch | portuguese | in "".txt | sub/
                ---
                `ec`: école (as ecole)
            "#]],
        );
    }
}
