//! `show`: boards as pictures, in the terminal or on a printable sheet.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::input::{Inputs, Overrides};
use super::{Status, complain, has_color, report, tell};
use crate::analysis::{Analysis, Explainer, WrittenBoard};
use crate::control::Cancellable;
use crate::engine::{Kind, Trace, WordList};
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
    let status = report::misreadings(&input)?;
    let key = match &arguments.word {
        Some(word) => match WordList::key_of(
            &analysis
                .config
                .as_word(word, analysis.config.kinds.iter().copied().max().unwrap_or(Kind::Boggle)),
            &analysis.config.folding,
        ) {
            Ok((key, _)) => Some(key),
            Err(_) => bail!("--word takes one word, not {}", quoted(word)),
        },
        None => None,
    };
    // A sheet is measured before it is written, so only what its pages are made from is kept.
    let mut sheet: Vec<(WrittenBoard, Marks)> = Vec::new();
    let mut shown = 0;
    let mut most_columns = 0;
    let mut is_certain = true;
    for open in chosen.iter().filter_map(|board| board.open()) {
        let marks = match key.as_ref().map(|key| open.trace(key)).transpose()? {
            Some(Trace::Found(path)) => Marks::Path(path),
            Some(missing) => {
                is_certain &= missing == Trace::Absent;
                continue;
            }
            None if arguments.heat => heat(open.written)?,
            None => Marks::None,
        };
        if arguments.svg {
            most_columns = most_columns.max(open.board().width);
            sheet.push((open.written, marks));
        } else {
            write_page(
                open.written,
                &page(open.written, marks, arguments.answers)?,
                shown > 0,
                out,
            )?;
        }
        shown += 1;
    }
    if let (Some(key), Some(word), 0) = (&key, &arguments.word, shown) {
        let explainer = match chosen[..] {
            [only] => Explainer::for_board(only),
            _ => Explainer::for_document(analysis),
        };
        complain(&match explainer.explain(key)?.filter(|_| is_certain) {
            Some(explanation) => {
                format!("{} cannot be formed: {}", quoted(word), explanation.reason)
            }
            None => format!("no path was found for {}", quoted(word)),
        });
        return Ok(Status::InputHasErrors);
    }
    if arguments.svg {
        let pages = sheet.iter().map(|(board, marks)| {
            page(*board, marks.clone(), arguments.answers).map_err(io::Error::other)
        });
        picture::write_sheet(pages, most_columns, out)?;
    }
    Ok(status)
}

fn choose_boards<'a>(
    analysis: &'a Analysis,
    wanted: Option<&str>,
) -> Result<Vec<WrittenBoard<'a>>> {
    let Some(wanted) = wanted else { return Ok(analysis.boards().collect()) };
    let is_wanted = |name: &str| name.to_lowercase() == wanted.to_lowercase();
    let has_name =
        |board: &WrittenBoard| board.name().is_some_and(is_wanted) || is_wanted(&board.label());
    let mut chosen: Vec<WrittenBoard> = analysis.boards().filter(has_name).collect();
    if let (true, Ok(number @ 1..)) = (chosen.is_empty(), wanted.parse::<usize>()) {
        chosen.extend(analysis.boards().nth(number - 1));
    }
    if chosen.is_empty() {
        let labels: Vec<String> = analysis.boards().take(10).map(WrittenBoard::label).collect();
        bail!(
            "there is no board {}; the boards are: {}",
            quoted(wanted),
            some_of(&labels, analysis.boards().len())
        );
    }
    Ok(chosen)
}

fn heat(board: WrittenBoard) -> Cancellable<Marks> {
    let Some(scored) = board.scored() else { return Ok(Marks::None) };
    let Some(tiles) = scored.tile_use()? else {
        tell("note", &format!("{} has too many paths for a heat map", board.title()));
        return Ok(Marks::None);
    };
    Ok(Marks::Heat(tiles.using.iter().map(Vec::len).collect()))
}

fn page(board: WrittenBoard, marks: Marks, with_answers: bool) -> Cancellable<Page> {
    let answers = match board.scored() {
        Some(scored) if with_answers => scored.words()?,
        _ => Vec::new(),
    };
    Ok(Page {
        title: board.heading(),
        caption: summary::goal(board),
        tiles: grid::labels(&board.read().board, &board.analysis.config.folding),
        marks,
        answers: answers.iter().map(|word| format!("{} {}", word.spelling, word.points)).collect(),
    })
}

fn write_page(
    board: WrittenBoard,
    page: &Page,
    is_after_another: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let result = board.scored().map_or("no score".to_owned(), summary::board);
    let gap = if is_after_another { "\n" } else { "" };
    write!(
        out,
        "{gap}{}: {result}\n{}",
        page.title,
        terminal::draw(&page.tiles, &page.marks, has_color(io::stdout()))
    )?;
    out.write_all(grid::columns(&page.answers, 80).as_bytes())
}
