//! Changes a document so that it has the form's new fields. All else in it stays as it is.

use super::fields::{Fields, given};
use super::read::read;
use super::sections::{self, Wish};
use super::sheets;
use super::tiles::lay_boards;
use crate::analysis::{Analysis, Language, describe, first_error};
use crate::base::{Edit, Phrase, Span, phrase};
use crate::engine::symbols;
use crate::generate::writer::WrittenWord;
use crate::generate::{
    self, Analyze, Failure, HiddenWord, NewDocument, Order, Plan, Report, TimeLimit, Topic,
};
use crate::ide::add_lines::after_last_line;
use crate::ide::file_edits::require_words;
use crate::ide::removal;
use crate::render::Drawing;
use crate::render::picture::Pictured;
use crate::syntax::lines::{Line, line_end, lines};
use crate::syntax::{Definition, Effect, table};

/// `order` is what the `fields` stand for.
pub fn revise(
    old: &Analysis,
    fields: &Fields,
    mut order: Order,
    analyze: Analyze,
    limit: TimeLimit,
    report: &mut Report,
) -> Result<NewDocument, Failure> {
    let before = read(old)?;
    order.seed = before.seed.map_or(order.seed, u64::from);
    if order.rules.rules().kind != old.config.file.rules.kind {
        order.settings.extend(settings_to_carry(old, fields, &before)?);
        return Ok(Plan::new(&order, analyze, report)?.make(limit.clock, limit.control));
    }
    let edited =
        |now: &Analysis, edits: &[Edit]| analyze(&Edit::apply_all(edits, now.text()), Some(now));
    let now = edited(old, &setting_edits(old, fields, &before, &order))?;
    let now = edited(&now, &language_edits(&now, old))?;
    let (topics, roles) = generate::topics(&order, &now, report)?;
    let now = edited(&now, &dictionary_edits(&now, &topics))?;
    let levels = if order.levels.len() > 1 {
        Vec::from_iter(order.levels.iter().copied().map(Some))
    } else {
        vec![None]
    };
    let wish = |topic: &Topic, level| {
        let words = topic.words.iter().map(|word| WrittenWord::new(word, topic, &roles));
        Wish { name: topic.name.clone(), words: words.collect(), level }
    };
    let has_changed = |new: &str, old: &str| new.trim() != old;
    let is_resized =
        has_changed(&fields.size, &before.size) || has_changed(&fields.shape, &before.shape);
    let (new, was) = (&now.config.file, &old.config.file);
    let is_folded_anew = |word: &HiddenWord| {
        !generate::hidden(word.spelling, old).is_ok_and(|was| was.key == word.key)
    };
    let has_other_words =
        now.vocabulary.language != old.vocabulary.language && !new.rules.kind.game().has_own_words;
    let change = sections::Change {
        count: (fields.count != before.count).then_some(order.count),
        first_day: has_changed(&fields.from, &before.from).then_some(order.first_day),
        needs_new_tiles: is_resized
            || has_other_words
            || topics.iter().flat_map(|topic| &topic.words).any(is_folded_anew)
            || (new.preset, &new.page.message) != (was.preset, &was.page.message),
        old_level: was.page.difficulty,
    };
    let (text, boards) = sections::rewrite(
        &now,
        &Vec::from_iter(
            topics.iter().flat_map(|topic| levels.iter().map(|&level| wish(topic, level))),
        ),
        change,
    );
    let now = analyze(&text, Some(&now))?;
    let now =
        edited(&now, &lay_boards(&now, &boards, &order, is_resized, limit, &mut report.notes)?)?;
    if first_error(old)?.is_none()
        && let Some(error) = describe(&now, first_error(&now)?.as_slice())?.pop()
    {
        return Err(phrase!("the text would have an error: {}", error.message).into());
    }
    let first_board = sheets::lists(&now).first().map(|list| list.sheets[0].board).map(|board| {
        Pictured::new(
            Drawing::of(&board.read().board, &now.config.folding, board.rules())
                .into_printed(now.config.print, &now.config.folding),
            board.game().look,
        )
    });
    Ok(NewDocument { text: Some(now.text().to_owned()), first_board, ..NewDocument::default() })
}

fn setting_edits(old: &Analysis, fields: &Fields, before: &Fields, order: &Order) -> Vec<Edit> {
    let is_changed = |(name, value): &(&String, &String)| {
        given(value) != before.settings.get(*name).map(|old| &old[..])
    };
    let changed =
        fields.settings.iter().filter(is_changed).filter_map(|(name, _)| table::from_outside(name));
    let value = |definition| {
        order.settings.iter().find(|(own, _)| *own == definition).map(|(_, value)| &value[..])
    };
    let rules = (order.rules != old.config.file.preset)
        .then_some((&table::RULES, Some(order.rules.name())));
    changed
        .map(|definition| (definition, value(definition)))
        .chain(rules)
        .filter_map(|(definition, value)| set(old, definition, value))
        .collect()
}

/// Another language brings its own list and its usual letters, where the old one's were in use.
fn language_edits(now: &Analysis, old: &Analysis) -> Vec<Edit> {
    let [new, was] = [now, old].map(|own| Language::or_english(own.config.folding.language()));
    let (text, rules) = (now.text(), now.config.file.preset.rules());
    let value = |language: &Language, definition| {
        language.usual(&rules).find(|(own, _)| *own == definition).map(|(_, value)| value)
    };
    let written = |definition| {
        Some(now.syntax().file_section()?.settings_for(definition).next()?.value?.of(text))
    };
    let settings = Language::SETTINGS
        .into_iter()
        .filter(|&own| written(own) == value(was, own) && written(own) != value(new, own))
        .filter_map(|own| set(now, own, value(new, own)));
    let lists = now.vocabulary.lists().filter(|(_, list)| list.built_in == Some(was) && new != was);
    settings.chain(lists.map(|(span, _)| Edit::replace(span, new.list))).collect()
}

/// Changes, adds or removes a line at the top of the file.
fn set(analysis: &Analysis, definition: &'static Definition, value: Option<&str>) -> Option<Edit> {
    let (text, file) = (analysis.text(), analysis.syntax().file_section());
    let line = value.map(|value| definition.line(None, value).trim_end().to_owned());
    match (file.and_then(|file| file.settings_for(definition).next()), line) {
        (Some(old), Some(line)) => Some(Edit::replace(old.span, line)),
        (Some(old), None) => Some(removal::remove_line(text, old.span)),
        // At the start of the next line, it cannot touch a line that is removed.
        (None, Some(line)) => {
            let end = file
                .filter(|file| !file.settings.is_empty())
                .map(|file| after_last_line(text, file.span, &[]).span.start());
            Some(Edit::insert(
                end.map_or(0, |end| Line::around(text, end).next),
                line + line_end(text),
            ))
        }
        (None, None) => None,
    }
}

/// Lets the new words count, and takes out those that were written only for the old ones.
fn dictionary_edits(now: &Analysis, topics: &[Topic]) -> Vec<Edit> {
    let words = Vec::from_iter(topics.iter().flat_map(|topic| topic.words.clone()));
    let shortest = words.iter().map(|word| symbols::letters(&word.key).count()).min();
    let shortest = shortest.filter(|&length| length < now.config.file.rules.scoring.min_length);
    let mut edits = Vec::from_iter(
        shortest.and_then(|length| set(now, &table::MIN_LENGTH, Some(&length.to_string()))),
    );
    let lists = sheets::lists(now);
    let is_dropped = |key: &[u8]| {
        lists.iter().flat_map(|list| list.words()).any(|word| word.key == key)
            && words.iter().all(|word| word.key != key)
    };
    let listed = now.vocabulary.listed_in(Span::whole(now.text()));
    let dropped =
        Vec::from_iter(listed.filter(|word| is_dropped(word.key())).map(|word| word.span));
    let removals = if dropped.is_empty() { Vec::new() } else { removal::remove(now, &dropped) };
    if !now.config.file.rules.kind.game().has_own_words {
        edits.extend(
            require_words(now, words).into_iter().map(|edit| clear_of(edit, &removals, now.text())),
        );
    }
    [edits, removals].concat()
}

/// Lines that were to follow one that is removed take its place.
fn clear_of(insertion: Edit, removals: &[Edit], text: &str) -> Edit {
    let at = insertion.span.start();
    match removals.iter().find(|removal| removal.span.start() < at && at < removal.span.end()) {
        Some(removal) => Edit::insert(
            removal.span.start(),
            insertion.text.trim_start().to_owned() + line_end(text),
        ),
        None => insertion,
    }
}

/// For another game, the document is made anew. That is refused if more than settings would be lost.
fn settings_to_carry(
    old: &Analysis,
    fields: &Fields,
    before: &Fields,
) -> Result<Vec<(&'static Definition, String)>, Phrase> {
    let (text, lists) = (old.text(), sheets::lists(old));
    let sheets = Vec::from_iter(lists.iter().flat_map(|list| &list.sheets));
    let is_shown = |definition: &Definition| {
        matches!(definition.effect, Effect::Claims { .. } | Effect::Clue)
            || [&table::DATE, &table::DIFFICULTY].contains(&definition)
    };
    let has_more = sheets.len() < old.boards().len()
        || lists.iter().any(|list| list.sheets.iter().any(|sheet| sheet.words != list.words()))
        || sheets
            .iter()
            .flat_map(|sheet| &sheet.board.section().settings)
            .any(|own| !is_shown(own.definition))
        || old
            .vocabulary
            .all_sources()
            .any(|source| source.included().is_some() && !source.is_built_in())
        || !old.vocabulary.exclusions.is_empty()
        || old.vocabulary.listed_in(Span::whole(text)).any(|listed| {
            lists.iter().flat_map(|list| list.words()).all(|word| word.key != listed.key())
        })
        || lines(text, Span::whole(text))
            .skip(usize::from(before.seed.is_some()))
            .any(|line| line.comment.is_some());
    if has_more {
        return Err(phrase!(
            "this puzzle's text has more in it than the form shows, which another game would lose; make a new puzzle for that game"
        ));
    }
    let is_of_game = |definition| {
        old.config.file.rules.kind.game().takes(definition)
            || [&table::LEVEL, &table::MIN_LENGTH].contains(&definition)
    };
    let others = before.settings.iter().filter(|(name, _)| !fields.settings.contains_key(*name));
    let others =
        others.filter_map(|(name, value)| Some((table::from_outside(name)?, value.clone())));
    // The new document gets those of its own language.
    let (language, rules) =
        (Language::or_english(old.config.folding.language()), old.config.file.preset.rules());
    let is_usual = |own, value: &str| language.usual(&rules).any(|usual| usual == (own, value));
    Ok(others.filter(|(own, value)| !is_of_game(*own) && !is_usual(*own, value)).collect())
}
