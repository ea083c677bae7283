//! The flags of `generate`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use chrono::NaiveDate;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::list::read_list;
use super::written_path::written_path;
use crate::cli::input::{self, cannot_read, parse_seconds, preset_parser, read_setting};
use crate::cli::output::OutputArguments;
use crate::engine::Preset;
use crate::generate::{self, Aims, Bounds, DiceSet, Goal, Order, Shape};
use crate::judge::Judge;
use crate::syntax::DICE_SETS;
use crate::syntax::list_file::Role;
use crate::syntax::{Difficulty, table};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  boggle-lsp generate --rules big --count 3 --set level=easy
  boggle-lsp generate --themes garden,winter,planet --word-count 30..60 -o week.boggle
  boggle-lsp generate --word-count 150..160 --no-dead-tiles
  boggle-lsp generate --contains winter,snow,frost,ice,sled
  boggle-lsp generate --rules word-search --contains 'seal, otter, sea lion' --difficulty easy --shape heart
  boggle-lsp generate --rules word-search --contains-file term.csv -o term.boggle
  boggle-lsp generate --template '.??./????/????/.??.' --set wrap=yes
  boggle-lsp generate --maximize score --size 3x3")]
pub struct Arguments {
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true, default_value = "boggle")]
    rules: Preset,
    /// Change one setting, as in `level=easy`, `skip=none` or `wrap=yes`; repeatable
    #[arg(long, value_name = "SETTING=VALUE")]
    set: Vec<String>,
    /// A list of required words; repeatable [default: the built-in one of the language, or none for a word search]
    #[arg(long, value_name = "FILE")]
    dictionary: Vec<PathBuf>,
    /// A list with the most frequent words first, by which `level` chooses the required ones
    #[arg(long, value_name = "FILE")]
    frequency_list: Option<PathBuf>,
    /// A list of bonus words; repeatable
    #[arg(long, value_name = "FILE")]
    bonus: Vec<PathBuf>,
    /// A list of words that must not be traceable; repeatable
    #[arg(long, value_name = "FILE")]
    exclude_file: Vec<PathBuf>,
    /// Rows and columns [default: as the rules or the dice suggest, or as the hidden words need]
    #[arg(long, value_name = "RxC", value_parser = generate::read_size)]
    size: Option<(usize, usize)>,
    /// A board on one line, with `?` for each tile to fill and `.` for a hole
    #[arg(long, value_name = "ROWS", conflicts_with = "size")]
    template: Option<String>,
    /// Give the board an outline, at the size that the words need
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = ["template", "dice"], value_parser = PossibleValuesParser::new(Shape::NAMES).try_map(|name| Shape::named(&name).ok_or("unknown shape")))]
    shape: Option<Shape>,
    /// For a word search: easy runs across and down, medium also diagonally, and hard every way; easy,hard makes both [default: medium]
    #[arg(long, value_name = "LEVELS")]
    difficulty: Option<String>,
    /// For a word search: what the tiles that no word uses spell
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// How many boards, or how many of each group in a spreadsheet
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// Gives the same boards again [default: random]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// When to give up [default: 10 for each board; to maximize, 10 in all, or 120 above 16 tiles]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Roll a retail set, such as international, or the dice of a file [default: the set for the size, in English]
    #[arg(long, value_name = "NAME_OR_FILE")]
    dice: Option<PathBuf>,
    /// Give the boards one date each, from this day on, as in 2027-01-04
    #[arg(long, value_name = "DATE", value_parser = generate::read_day)]
    from: Option<NaiveDate>,
    /// How many words, as in 150..160; both ends count. If it is repeated, the boards take the ranges in turn
    #[arg(long, value_name = "RANGE")]
    word_count: Vec<Bounds>,
    /// The score, as in 300..
    #[arg(long, value_name = "RANGE")]
    score: Option<Bounds>,
    /// The letters in the longest word, as in 9..
    #[arg(long, value_name = "RANGE")]
    longest: Option<Bounds>,
    /// Some word has to use each tile
    #[arg(long)]
    no_dead_tiles: bool,
    /// Words to hide, with commas between them; repeatable
    #[arg(long, value_name = "WORDS")]
    contains: Vec<String>,
    /// A list, a CSV file or a workbook (.xlsx or .ods) of words to hide; repeatable
    #[arg(long, value_name = "FILE")]
    contains_file: Vec<PathBuf>,
    /// What that file's columns hold, as in group,word,clue, with - for one to pass over [default: as their cells show]
    #[arg(long, value_name = "ROLES", requires = "contains_file", allow_hyphen_values = true)]
    columns: Option<String>,
    /// Cut the words, or each group of them, into even puzzles of at most so many
    #[arg(long, value_name = "N", conflicts_with = "themes")]
    words_per_puzzle: Option<NonZeroUsize>,
    /// For strands: one more word to hide, which touches two opposite sides
    #[arg(long, value_name = "WORD")]
    spangram: Option<String>,
    /// Make one board for each of these words, and hide the word in it
    #[arg(long, value_name = "WORDS", conflicts_with = "count")]
    themes: Vec<String>,
    #[command(flatten)]
    pub(super) output: OutputArguments,
    /// Lower min-length to the shortest of those words, if the rules would not allow it
    #[arg(long)]
    fit_min_length: bool,
    /// Print a random input that this judge allows, in place of a document
    #[arg(long, value_enum, value_name = "NAME", ignore_case = true, conflicts_with_all = ["rules", "set", "dictionary", "frequency_list", "bonus", "exclude_file", "size", "template", "shape", "difficulty", "message", "count", "time", "dice", "from", "word_count", "score", "longest", "no_dead_tiles", "contains", "contains_file", "words_per_puzzle", "spangram", "themes", "fit_min_length", "maximize"])]
    pub(super) judge: Option<Judge>,
    /// Make that input as large as the judge allows
    #[arg(long, requires = "judge")]
    pub(super) largest: bool,
    /// Search for the best board
    #[arg(long, value_name = "WHAT", value_parser = PossibleValuesParser::new(["score", "words"]).map(|what| if what == "score" { Goal::Score } else { Goal::Words }))]
    maximize: Option<Goal>,
}

impl Arguments {
    pub(super) fn order(&self, seed: u64) -> Result<Order> {
        let written = |paths: &[PathBuf]| {
            paths
                .iter()
                .map(|path| written_path(path, self.output.path.as_deref()))
                .collect::<Result<_>>()
        };
        let roles = self
            .columns
            .as_deref()
            .map(Role::list)
            .transpose()
            .map_err(|cause| anyhow!("--columns: {cause}"))?;
        let read = |path: &PathBuf| {
            read_list(path, roles.as_deref().unwrap_or_default()).with_context(|| cannot_read(path))
        };
        let lists = self.contains_file.iter().map(read).collect::<Result<_>>()?;
        let [score, longest] = [self.score, self.longest].map(Option::unwrap_or_default);
        let ranges =
            self.word_count.iter().copied().chain(self.word_count.is_empty().then(Bounds::default));
        let levels = self
            .difficulty
            .as_deref()
            .map(Difficulty::list)
            .transpose()
            .map_err(|cause| anyhow!(cause))?
            .unwrap_or_default();
        let first_level = levels.first().map(|level| level.name().to_owned());
        let flags = [("difficulty", &first_level), ("message", &self.message)];
        let settings = self.set.iter().cloned().chain(input::as_settings(flags));
        Ok(Order {
            rules: self.rules,
            settings: settings.map(|setting| read_setting(&setting)).collect::<Result<_>>()?,
            dictionary: written(&self.dictionary)?,
            bonus: written(&self.bonus)?,
            frequencies: written(self.frequency_list.as_slice())?,
            excluded: written(&self.exclude_file)?,
            size: self.size,
            shape: self.shape,
            template: self.template.clone(),
            dice: self.dice.as_deref().map(load_dice).transpose()?,
            aims: ranges
                .map(|word_count| Aims {
                    word_count,
                    score,
                    longest,
                    no_dead_tiles: self.no_dead_tiles,
                })
                .collect(),
            first_day: self.from,
            maximize: self.maximize,
            contains: self.contains.clone(),
            lists,
            words_per_puzzle: self.words_per_puzzle.map(usize::from),
            roles: Vec::from_iter(self.spangram.clone().map(|word| (&table::SPANGRAM, word))),
            themes: self.themes.clone(),
            fits_min_length: self.fit_min_length,
            levels,
            count: self.count,
            is_sample: false,
            seed,
            time: self.time,
        })
    }
}

fn load_dice(path: &Path) -> Result<DiceSet> {
    let name = path.to_string_lossy();
    if let Some(set) = DiceSet::named(&name) {
        return Ok(set);
    }
    let text = input::read(path)
        .with_context(|| {
            format!(
                "{name} is none of the sets {}, and no file that can be read",
                DICE_SETS.join(", ")
            )
        })?
        .text;
    DiceSet::read(&name, &text).map_err(|cause| anyhow!(cause)).with_context(|| cannot_read(path))
}
