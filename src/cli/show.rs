//! `show`: boards as pictures, in the terminal or on a printable sheet.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::input::{Inputs, Overrides};
use super::{Status, complain, has_color, report, tell};
use crate::analysis::{Analysis, Explainer};
use crate::engine::{Trace, WordList};
use crate::render::picture::{self, Page};
use crate::render::summary;
use crate::render::{Marks, grid, terminal};
use crate::wording::{quoted, some_of};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  boggle-lsp show puzzle.boggle --board Warm-up --word plates\n  boggle-lsp show puzzle.boggle --heat\n  boggle-lsp show puzzle.boggle --svg --answers > key.svg"
)]
pub struct Arguments {
    /// The document; `-` is standard input
    file: PathBuf,
    /// Only the board with this name or number
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// Mark this word's path, on each board that has it
    #[arg(long, conflicts_with = "heat")]
    word: Option<String>,
    /// Shade each tile by how many words use it
    #[arg(long)]
    heat: bool,
    /// Write a printable puzzle sheet, as SVG, to standard output
    #[arg(long)]
    svg: bool,
    /// Add each board's words
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let input = Inputs::new(&arguments.overrides)?.open(&arguments.file, None)?;
    let analysis = &input.analysis;
    let chosen = choose_boards(analysis, arguments.board.as_deref())?;
    let status = report::misreadings(&input);
    let key = match arguments
        .word
        .as_deref()
        .map(|word| (word, WordList::key_of(word, &analysis.config.folding)))
    {
        Some((word, Err(_))) => bail!("--word takes one word, not {}", quoted(word)),
        word => word.and_then(|(_, key)| key.ok()).map(|(key, _)| key),
    };
    // A sheet is measured before it is written, so only what its pages are made from is kept.
    let mut sheet: Vec<(usize, Marks)> = Vec::new();
    let (mut shown, mut most_columns, mut is_certain) = (0, 0, true);
    for open in chosen.iter().filter_map(|&board| analysis.open_board(board)) {
        let marks = match key.as_ref().map(|key| open.trace(key)) {
            Some(Trace::Found(path)) => Marks::Path(path),
            Some(missing) => {
                is_certain &= missing == Trace::Absent;
                continue;
            }
            None if arguments.heat => heat(analysis, open.index),
            None => Marks::None,
        };
        if arguments.svg {
            most_columns = most_columns.max(open.board().width);
            sheet.push((open.index, marks));
        } else {
            let page = page(analysis, open.index, marks, arguments.answers);
            write_page(analysis, open.index, &page, shown > 0, out)?;
        }
        shown += 1;
    }
    if let (Some(key), Some(word), 0) = (&key, &arguments.word, shown) {
        let explainer = if let [only] = chosen[..] {
            Explainer::for_board(analysis, only)
        } else {
            Explainer::for_document(analysis)
        };
        complain(&match explainer.explain(key).filter(|_| is_certain) {
            Some(explanation) => {
                format!("{} cannot be formed: {}", quoted(word), explanation.reason)
            }
            None => format!("no path was found for {}", quoted(word)),
        });
        return Ok(Status::InputHasErrors);
    }
    if arguments.svg {
        let pages = sheet
            .iter()
            .map(|(board, marks)| page(analysis, *board, marks.clone(), arguments.answers));
        picture::write_sheet(pages, most_columns, out)?;
    }
    Ok(status)
}

fn choose_boards(analysis: &Analysis, wanted: Option<&str>) -> Result<Vec<usize>> {
    let all = 0..analysis.board_count();
    let Some(wanted) = wanted else { return Ok(all.collect()) };
    let is_wanted = |name: &str| name.to_lowercase() == wanted.to_lowercase();
    let has_name = |&board: &usize| {
        let name = analysis.syntax().section_of(board).name;
        name.is_some_and(|name| is_wanted(name.of(analysis.text())))
            || is_wanted(&analysis.parsed.board_label(board))
    };
    let mut chosen: Vec<usize> = all.clone().filter(has_name).collect();
    if chosen.is_empty() {
        chosen.extend(
            wanted
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .filter(|board| all.contains(board)),
        );
    }
    if chosen.is_empty() {
        let labels: Vec<String> =
            all.clone().take(10).map(|board| analysis.parsed.board_label(board)).collect();
        bail!(
            "there is no board {}; the boards are: {}",
            quoted(wanted),
            some_of(&labels, all.len())
        );
    }
    Ok(chosen)
}

fn heat(analysis: &Analysis, board: usize) -> Marks {
    let heat = analysis
        .tile_use(board)
        .map(|tiles| Marks::Heat(tiles.using.iter().map(Vec::len).collect()));
    if heat.is_none() && analysis.tally(board).is_some() {
        tell(
            "note",
            &format!("{} has too many paths for a heat map", analysis.parsed.board_title(board)),
        );
    }
    heat.unwrap_or(Marks::None)
}

fn page(analysis: &Analysis, board: usize, marks: Marks, with_answers: bool) -> Page {
    let answers = if with_answers { analysis.ranked_words(board) } else { Vec::new() };
    let answer = |word| format!("{} {}", analysis.spelling(word), analysis.points(board, word));
    Page {
        title: summary::heading(analysis, board),
        caption: summary::goal(analysis, board),
        tiles: grid::labels(&analysis.read_board(board).board, &analysis.config.folding),
        marks,
        answers: answers.into_iter().map(answer).collect(),
    }
}

fn write_page(
    analysis: &Analysis,
    board: usize,
    page: &Page,
    is_after_another: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let result = analysis
        .tally(board)
        .map_or("no score".to_owned(), |tally| summary::board(analysis, tally));
    let gap = if is_after_another { "\n" } else { "" };
    write!(
        out,
        "{gap}{}: {result}\n{}",
        page.title,
        terminal::draw(&page.tiles, &page.marks, has_color(&io::stdout()))
    )?;
    out.write_all(grid::columns(&page.answers, 80).as_bytes())
}
