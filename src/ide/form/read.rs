//! Fills the form's fields in from a document.

use super::fields::{Fields, MOST_BOARDS};
use super::sheets::{self, List};
use crate::analysis::Analysis;
use crate::base::{Phrase, limits, phrase};
use crate::engine::{Board, Folding};
use crate::generate::{BEFORE_THE_SEED, Request, Shape};
use crate::ide::generation::with_own_words;
use crate::syntax::list_file::read_entries;
use crate::syntax::{Form, table};

/// The error says why the form cannot show it.
pub fn read(analysis: &Analysis) -> Result<Fields, Phrase> {
    let (text, syntax) = (analysis.text(), analysis.syntax());
    let is_plain =
        syntax.form == Form::Sections && analysis.boards().len() <= 10 * limits::PAGE_BOARDS;
    let mut lists = if is_plain { sheets::lists(analysis) } else { Vec::new() };
    if analysis.config.is_broken || analysis.vocabulary.dictionaries.is_none() {
        return Err(phrase!("its settings or its dictionary have an error"));
    }
    let mut levels = Vec::new();
    for name in lists.iter().filter_map(|list| Some(list.level?.name())) {
        levels.extend((!levels.contains(&name)).then_some(name));
    }
    let first_level = lists.first().and_then(|list| list.level);
    let boards =
        Vec::from_iter(lists.iter().flat_map(|list| &list.sheets).map(|sheet| sheet.board));
    lists.retain(|list| list.level == first_level);
    let of_pack = first_level.map(|_| (table::DIFFICULTY.name().to_owned(), levels.join(",")));
    let Some(first) = lists.first().filter(|first| first.sheets.len() <= MOST_BOARDS as usize)
    else {
        return Err(phrase!(
            "the form shows 1 to {} copies of a puzzle, each under its own [board] heading",
            MOST_BOARDS as usize
        ));
    };
    let settings = syntax.file_section().into_iter().flat_map(|file| &file.settings);
    let settings =
        settings.filter(|setting| setting.definition != &table::RULES).filter_map(|setting| {
            let is_text = setting.definition.spelling().is_text;
            let value =
                if is_text { setting.prose(text)? } else { setting.value?.of(text).to_owned() };
            Some((setting.definition.name().to_owned(), value))
        });
    let board = first.sheets[0].board;
    let tiles = board.read().board;
    let shape = Shape::of(&tiles).filter(|_| board.game().least_side.is_some());
    let is_uniform = boards.iter().all(|other| other.read().board.width == tiles.width);
    let is_chosen = is_uniform
        && board.is_readable()
        && !lists.iter().all(|list| has_usual_size(list, &tiles, shape));
    let seed = text
        .trim_start_matches('\u{FEFF}')
        .strip_prefix(BEFORE_THE_SEED)
        .and_then(|rest| rest.lines().next());
    Ok(Fields {
        rules: analysis.config.file.preset.name().to_owned(),
        words: list_text(&lists).ok_or(phrase!("its words cannot be written as a list"))?,
        spangram: first
            .words()
            .iter()
            .filter(|word| word.role.is_some())
            .map(|word| &word.spelling[..])
            .collect(),
        size: if is_chosen {
            format!("{}x{}", shape.map_or(tiles.height(), |(_, rows)| rows), tiles.width)
        } else {
            String::new()
        },
        shape: shape.map_or("", |(shape, _)| shape.name()).to_owned(),
        from: board.settings().page.date.map(|day| day.to_string()).unwrap_or_default(),
        settings: settings.chain(of_pack).collect(),
        count: Some(first.sheets.len() as u32),
        seed: seed.and_then(|seed| seed.trim().parse().ok()),
        ..Fields::default()
    })
}

/// Whether Automatic could have given the list this board.
fn has_usual_size(list: &List, tiles: &Board, shape: Option<(Shape, usize)>) -> bool {
    let written = list.sheets[0].board;
    let Some((own, request)) =
        written.scored().and_then(|own| Some((own, Request::for_board(own, 0)?)))
    else {
        return true;
    };
    let (rows, columns) = written.settings().preset.size();
    let request = Request { template: Board::blank(rows, columns), ..with_own_words(own, request) };
    let side = written
        .game()
        .least_side
        .filter(|_| !request.hidden.is_empty())
        .map(|least| least(&request));
    let usual = match (shape, side) {
        (Some((shape, _)), side) => shape.holding(side.unwrap_or(0).pow(2)),
        (None, Some(side)) => Board::blank(side, side),
        (None, None) => request.template.clone(),
    };
    let mut all = (written.game().exact_boards)(&request).into_iter().chain([usual]);
    all.any(|board| (board.width, board.height()) == (tiles.width, tiles.height()))
}

/// As a person would type it if that reads back exactly, and else as a table.
fn list_text(lists: &[List]) -> Option<String> {
    let has_one_role = |word: &&_| lists.iter().all(|list| list.words().contains(word));
    let words = lists.iter().flat_map(|list| list.words().iter().map(move |word| (list, word)));
    let words = Vec::from_iter(words);
    if words.iter().any(|(_, word)| word.role.is_some() && !has_one_role(word)) {
        return None;
    }
    let rows = words.iter().filter(|(_, word)| word.role.is_none());
    let rows = Vec::from_iter(rows.map(|(list, word)| {
        [&list.name[..], &word.spelling, word.clue.as_deref().unwrap_or_default()]
    }));
    let (mut typed, mut table) = (String::new(), "group,word,clue\n".to_owned());
    for (at, &row) in rows.iter().enumerate() {
        let [group, word, clue] = row;
        if !group.is_empty() && (at == 0 || rows[at - 1][0] != group) {
            typed.extend([if at == 0 { "" } else { "\n" }, group, ":\n"]);
        }
        typed.extend([word, if clue.is_empty() { "" } else { " - " }, clue, "\n"]);
        let cell = |cell: &str| {
            if cell.contains([',', '"', '#', ';']) {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell.to_owned()
            }
        };
        table += &(row.map(cell).join(",") + "\n");
    }
    [typed, table].into_iter().find(|text| {
        let mut read = Vec::new();
        let reading = read_entries(text, &[], &Folding::default(), &mut |entry| {
            read.push([entry.group, entry.word, entry.clue].map(str::to_owned))
        });
        read == rows
            && reading.is_ok_and(|reading| reading.remarks.iter().all(|remark| remark.is_routine()))
    })
}
