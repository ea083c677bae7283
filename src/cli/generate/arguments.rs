//! The flags of `generate`, and the top of the document that they stand for.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::written_path::written_path;
use crate::analysis::Analysis;
use crate::cli::input::{parse_seconds, preset_parser, read_setting};
use crate::cli::output::OutputArguments;
use crate::engine::{Board, Preset};
use crate::generate::{self, Aims, Bounds, DiceSet, Goal, Request, USUAL_TIME};
use crate::judge::Judge;
use crate::syntax::{BoardReader, Definition, Layout, table};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  boggle-lsp generate --rules big --count 3 --set level=easy
  boggle-lsp generate --themes garden,winter,planet --word-count 30..60 -o week.boggle
  boggle-lsp generate --word-count 150..160 --no-dead-tiles
  boggle-lsp generate --contains winter,snow,frost,ice,sled
  boggle-lsp generate --rules word-search --contains 'seal, otter, sea lion' --set 'directions=E S'
  boggle-lsp generate --template '.??./????/????/.??.' --set wrap=yes
  boggle-lsp generate --maximize score --size 3x3")]
pub struct Arguments {
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true, default_value = "boggle")]
    rules: Preset,
    /// Change one setting, as in `level=easy`, `skip=none` or `wrap=yes`; repeatable
    #[arg(long, value_name = "SETTING=VALUE")]
    set: Vec<String>,
    /// A list of required words; repeatable [default: english, or none for a word search]
    #[arg(long, value_name = "FILE")]
    dictionary: Vec<PathBuf>,
    /// A list of bonus words; repeatable
    #[arg(long, value_name = "FILE")]
    bonus: Vec<PathBuf>,
    /// A list of words that must not be traceable; repeatable
    #[arg(long, value_name = "FILE")]
    exclude_file: Vec<PathBuf>,
    /// Rows and columns [default: as the rules or the dice suggest, or as the hidden words need]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    pub(super) size: Option<(usize, usize)>,
    /// A board on one line, with `?` for each tile to fill and `.` for a hole
    #[arg(long, value_name = "ROWS", conflicts_with = "size")]
    pub(super) template: Option<String>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub(super) count: u32,
    /// Gives the same boards again [default: random]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// When to give up [default: 10, or 120 to maximize more than 16 tiles]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Roll this retail set [default: the one for the size, in English]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PossibleValuesParser::new(generate::SETS.each_ref().map(|set| set.name)).try_map(|name| DiceSet::named(&name).ok_or("unknown dice")))]
    pub(super) dice: Option<&'static DiceSet>,
    /// How many words, as in 150..160; both ends count
    #[arg(long, value_name = "RANGE")]
    word_count: Option<Bounds>,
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
    pub(super) contains: Vec<String>,
    /// A file of words to hide; repeatable
    #[arg(long, value_name = "FILE")]
    pub(super) contains_file: Vec<PathBuf>,
    /// For strands: one more word to hide, which touches two opposite sides
    #[arg(long, value_name = "WORD")]
    pub(super) spangram: Option<String>,
    /// Make one board for each of these words, and hide the word in it
    #[arg(long, value_name = "WORDS", conflicts_with = "count")]
    pub(super) themes: Vec<String>,
    #[command(flatten)]
    pub(super) output: OutputArguments,
    /// Lower min-length to the shortest of those words, if the rules would not allow it
    #[arg(long)]
    pub(super) fit_min_length: bool,
    /// Print a random input that this judge allows, in place of a document
    #[arg(long, value_enum, value_name = "NAME", ignore_case = true, conflicts_with_all = ["rules", "set", "dictionary", "bonus", "exclude_file", "size", "template", "count", "time", "dice", "word_count", "score", "longest", "no_dead_tiles", "contains", "contains_file", "spangram", "themes", "fit_min_length", "maximize"])]
    pub(super) judge: Option<Judge>,
    /// Make that input as large as the judge allows
    #[arg(long, requires = "judge")]
    pub(super) largest: bool,
    /// Search for the best board
    #[arg(long, value_name = "WHAT", value_parser = PossibleValuesParser::new(["score", "words"]).map(|what| if what == "score" { Goal::Score } else { Goal::Words }))]
    pub(super) maximize: Option<Goal>,
}

impl Arguments {
    pub(super) fn time(&self, request: &Request) -> Duration {
        let is_long = request.maximize.is_some() && request.template.tiles.len() > 16;
        self.time.unwrap_or(if is_long { Duration::from_secs(120) } else { USUAL_TIME })
    }

    /// The settings and the dictionary, with paths that hold wherever the document is saved.
    pub(super) fn head(&self, min_length: Option<usize>) -> Result<String> {
        let mut head = format!("rules = {}\n", self.rules.name());
        for (definition, value) in self.settings(min_length)? {
            head += &format!("{} = {value}\n", definition.name());
        }
        let mut lists = String::new();
        for (name, paths) in [
            ("include", &self.required_lists()),
            ("include-bonus", &self.bonus),
            ("exclude-file", &self.exclude_file),
        ] {
            for path in paths {
                lists +=
                    &format!("{name} = {}\n", written_path(path, self.output.path.as_deref())?);
            }
        }
        Ok(if lists.is_empty() { head } else { format!("{head}\n[dictionary]\n{lists}") })
    }

    /// Those that were given, with what a puzzle for people needs besides.
    fn settings(&self, min_length: Option<usize>) -> Result<Vec<(&'static Definition, String)>> {
        let mut settings =
            Vec::from_iter(min_length.map(|least| (&table::MIN_LENGTH, least.to_string())));
        for setting in &self.set {
            let (definition, value) = read_setting(setting)?;
            if definition != &table::MIN_LENGTH || min_length.is_none() {
                settings.push((definition, value));
            }
        }
        let is_for_people = self.maximize.is_none();
        let is_english = self
            .required_lists()
            .iter()
            .any(|list| list.as_os_str().eq_ignore_ascii_case("english"));
        let usual = [
            (&table::LEVEL, "common", is_for_people && is_english),
            (&table::SKIP, "rude", is_for_people),
            (&table::FIND, "all", !self.themes.is_empty()),
        ];
        for (definition, value, _) in usual.into_iter().filter(|(.., applies)| *applies) {
            match settings.iter_mut().find(|(own, _)| *own == definition) {
                None => settings.push((definition, value.to_owned())),
                // Skipping names says nothing about rude words.
                Some((_, given)) if definition == &table::SKIP && !mentions_rude_words(given) => {
                    *given += ", rude";
                }
                Some(_) => {}
            }
        }
        Ok(settings)
    }

    fn required_lists(&self) -> Vec<PathBuf> {
        let is_english =
            self.dictionary.is_empty() && !self.rules.rules().kind.game().hides_dictionary;
        if is_english { vec![PathBuf::from("english")] } else { self.dictionary.clone() }
    }

    /// Every file that the flags name.
    pub(super) fn inputs(&self) -> impl Iterator<Item = &Path> {
        let lists = [&self.dictionary, &self.bonus, &self.exclude_file, &self.contains_file];
        lists.into_iter().flatten().map(PathBuf::as_path)
    }

    pub(super) fn template(&self, analysis: &Analysis) -> Result<Board> {
        let of_dice = self.dice.map(|set| (set.count().isqrt(), set.count().isqrt()));
        let (rows, columns) = self.size.or(of_dice).unwrap_or(self.rules.size());
        let Some(text) = &self.template else { return Ok(Board::blank(rows, columns)) };
        let reader = BoardReader::new(text, &analysis.config.folding, &analysis.config.file.rules);
        let read = reader.read_alone(Layout::OneLine);
        if let Some(problem) = read.problems.first() {
            bail!("--template: {}", problem.message);
        }
        ensure!(
            read.tiles.len() <= generate::MOST_TILES,
            "--template has more than {} tiles, which is the limit",
            generate::MOST_TILES
        );
        Ok(read.board)
    }

    pub(super) fn aims(&self) -> Aims {
        let [word_count, score, longest] =
            [self.word_count, self.score, self.longest].map(Option::unwrap_or_default);
        Aims { word_count, score, longest, no_dead_tiles: self.no_dead_tiles }
    }
}

fn mentions_rude_words(skip: &str) -> bool {
    ["rude", "none"].iter().any(|kind| skip.to_ascii_lowercase().contains(kind))
}

fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let size =
        crate::syntax::tiles::size_line(text).ok_or("write rows and columns, such as 4x4")?;
    let fits = (1..=generate::MOST_TILES).contains(&size.0.saturating_mul(size.1));
    if fits {
        Ok(size)
    } else {
        Err(format!("a generated board has 1 to {} tiles", generate::MOST_TILES))
    }
}
