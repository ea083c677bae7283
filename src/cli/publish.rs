//! `publish`: a document as one web page to play, or as a PDF file to print.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::input::{Inputs, OutsideLists, Overrides, as_settings};
use super::output::OutputArguments;
use super::{Status, complain, report, tell};
use crate::files::{open_text, read_bytes};
use crate::page::{self, Options, Permission, View};
use crate::render::pdf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  boggle-lsp publish week.boggle -o week.html
  boggle-lsp publish spelling.boggle --lower-case -o sheets.pdf
  boggle-lsp publish spelling.boggle --answers -o key.pdf
  boggle-lsp publish term.boggle --book --paper 6x9 -o book.pdf")]
pub struct Arguments {
    /// The document; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    output: OutputArguments,
    /// Write the worksheets in place of the game, as an output that ends in .pdf does by itself
    #[arg(long, conflicts_with = "answers")]
    worksheets: bool,
    /// Write the answer key in place of the game
    #[arg(long)]
    answers: bool,
    /// Write one book, with numbered pages and the solutions at the back, in place of the game
    #[arg(long)]
    book: bool,
    /// a4, letter, a5, 6x9, 8x10 or 8.5x11 [default: a page that suits both A4 and Letter]
    #[arg(long, value_name = "SIZE")]
    paper: Option<String>,
    /// How many puzzles share a printed page
    #[arg(long, value_name = "N")]
    per_page: Option<String>,
    /// Print every letter of a puzzle in 16 points or more
    #[arg(long)]
    large_print: bool,
    /// Print numbered lines on the worksheets in place of the words to find
    #[arg(long)]
    no_word_bank: bool,
    /// Show the tiles and the words in lower case
    #[arg(long)]
    lower_case: bool,
    /// Let the page take rude words, and a word search spell them
    #[arg(long)]
    allow_rude: bool,
    #[command(flatten)]
    outside: OutsideLists,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let mut overrides = arguments.overrides.clone();
    overrides
        .set
        .extend(as_settings([("paper", &arguments.paper), ("per-page", &arguments.per_page)]));
    let switches = [
        (arguments.book, "book=yes"),
        (arguments.large_print, "large-print=yes"),
        (arguments.lower_case, "lower-case=yes"),
        (arguments.no_word_bank, "bank=none"),
    ];
    overrides.set.extend(
        switches.iter().filter(|(is_on, _)| *is_on).map(|(_, setting)| setting.to_string()),
    );
    let input = Inputs::new(&overrides)?.open(&arguments.file, None)?;
    let output = arguments.output.prepare(is_page)?;
    if report::faults_of_puzzle(&input)? != Status::Fine {
        complain("nothing was published, because the file has errors");
        return Ok(Status::InputHasErrors);
    }
    let ending = arguments.output.path.as_deref().and_then(Path::extension);
    let is_pdf = ending.is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
    let options = Options {
        view: match (arguments.answers, arguments.book || arguments.worksheets || is_pdf) {
            (true, _) => View::Answers,
            (false, true) => View::Worksheets,
            (false, false) => View::Game,
        },
        allows_rude_words: arguments.allow_rude,
        allows_outside_lists: arguments.outside.allow_outside_lists,
        offers_all_days: false,
        prints_at_once: false,
    };
    let page = match page::publish(&input.analysis, options)? {
        Ok(page) => page,
        Err(refusal) => {
            let way_out = match refusal.needs {
                Some(Permission::RudeWords) => "; to publish it as it is, pass --allow-rude",
                Some(Permission::OutsideLists) => OutsideLists::ADVICE,
                None => "",
            };
            complain(&format!("nothing was published: {}{way_out}", refusal.reason));
            return Ok(Status::InputHasErrors);
        }
    };
    let analysis = &input.analysis;
    let content = match is_pdf {
        true => page
            .printed(analysis)
            .and_then(|printed| Ok(pdf::write(&printed, &analysis.fonts().files())?)),
        false => Ok(page.html(analysis).into_bytes()),
    };
    match content {
        Ok(content) => output.write(content, out)?,
        Err(reason) => {
            complain(&format!(
                "nothing was published: {reason}, or write an .html file and print that"
            ));
            return Ok(Status::InputHasErrors);
        }
    }
    page.notes.iter().for_each(|note| tell("note", &note.to_string()));
    Ok(Status::Fine)
}

fn is_page(path: &Path) -> bool {
    let is_our_pdf = |bytes: Vec<u8>| {
        let mark = format!("<pdf:Producer>{}<", pdf::PRODUCER);
        bytes.starts_with(b"%PDF") && memchr::memmem::find(&bytes, mark.as_bytes()).is_some()
    };
    open_text(path).is_ok_and(|file| page::is_page(&file.text))
        || read_bytes(path).is_ok_and(is_our_pdf)
}
