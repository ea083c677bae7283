//! `show`: boards as pictures, in the terminal or as SVG.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::input::{Inputs, OutsideLists, Overrides};
use super::{Status, complain, has_color, report, tell};
use crate::analysis::{Analysis, Explainer, FoundWord, WrittenBoard, summary};
use crate::base::{Cancellable, quoted, some_of};
use crate::engine::{Trace, WordList};
use crate::page::{self, Refusal, Shareable};
use crate::render::{Block, Drawing, Marks, grid, picture, svg, terminal};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  boggle-lsp show puzzle.boggle --board Warm-up --word plates\n  boggle-lsp show puzzle.boggle --heat\n  boggle-lsp show puzzle.boggle --svg > boards.svg"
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
    /// Write each puzzle with its word list, as SVG, to standard output
    #[arg(long)]
    svg: bool,
    /// Add each board's words, or with --svg draw the key
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    outside: OutsideLists,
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
            &analysis.config.as_word_of_any_board(word),
            &analysis.config.folding,
        ) {
            Ok((key, _)) => Some(key),
            Err(_) => bail!("--word takes one word, not {}", quoted(word)),
        },
        None => None,
    };
    let mut pictures = Vec::new();
    let mut shown = 0;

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
            pictures.push((open.written, marks));
        } else {
            let drawing = Drawing::of(open.board(), &analysis.config.folding, open.written.rules());
            let gap = if shown > 0 { "\n" } else { "" };
            let result = open.written.scored().map_or("no score".to_owned(), summary::board);
            let drawing = terminal::draw(&drawing, &marks, has_color(io::stdout()));
            write!(out, "{gap}{}: {result}\n{drawing}", open.written.heading())?;
            if let Some(scored) = open.written.scored().filter(|_| arguments.answers) {
                let answer = |word: &FoundWord| format!("{} {}", word.spelling, word.points);
                let answers: Vec<String> = scored.words()?.iter().map(answer).collect();
                out.write_all(grid::columns(&answers, 80).as_bytes())?;
            }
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
        return Ok(match Shareable::new(analysis, arguments.outside.allow_outside_lists) {
            Ok(document) => status.max(write_svg(document, &pictures, arguments.answers, out)?),
            Err(Refusal { reason, .. }) => {
                complain(&format!("there is no picture: {reason}{}", OutsideLists::ADVICE));
                Status::InputHasErrors
            }
        });
    }
    Ok(status)
}

/// One under another. Each is drawn twice, since the size comes first and there may be millions.
fn write_svg(
    document: Shareable,
    boards: &[(WrittenBoard, Marks)],
    is_key: bool,
    out: &mut impl Write,
) -> Result<Status> {
    let draw = |(board, marks): &(WrittenBoard, Marks)| -> Cancellable<Result<Block, Refusal>> {
        let alone = || {
            let drawing =
                Drawing::of(&board.read().board, &board.analysis.config.folding, board.rules());
            let config = &board.analysis.config;
            let drawing = drawing.into_printed(config.print, &config.folding);
            page::alone(board.heading(), picture::board(&drawing, board.game().look, marks))
        };
        let drawn = matches!(marks, Marks::None)
            .then(|| page::picture(document, board.id, is_key))
            .transpose()?;
        // A board that is no puzzle yet can still be looked at, unless it is rude.
        Ok(match drawn {
            Some(Err(Refusal { needs: None, .. })) | None => Ok(alone()),
            Some(drawn) => drawn,
        })
    };
    let mut whole = Block::default();
    for board in boards {
        match draw(board)? {
            Ok(block) => whole.put(0.0, whole.height, &Block::empty(block.width, block.height)),
            Err(refusal) => {
                complain(&format!(
                    "there is no picture: {}; to draw it as it is, pass --set skip=none",
                    refusal.reason
                ));
                return Ok(Status::InputHasErrors);
            }
        }
    }
    write!(out, "{}", svg::opening_tag((whole.width, whole.height), page::PIXELS_A_POINT))?;
    let mut top = 0.0;
    for block in boards.iter().flat_map(draw).flatten() {
        let mut placed = Block::default();
        placed.put(0.0, top, &block);
        out.write_all(svg::elements(&placed.figures).as_bytes())?;
        top = placed.height;
    }
    writeln!(out, "</svg>")?;
    Ok(Status::Fine)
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
