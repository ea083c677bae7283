//! `generate`: prints a whole document with new boards.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::{self, Inputs, Overrides, cannot_read, preset_parser, read_setting};
use super::written_path::written_path;
use super::{Status, complain, progress, tell};
use crate::analysis::{Analysis, ParsedText, Scope, describe, findings};
use crate::control::Control;
use crate::diagnostic::Severity;
use crate::engine::{Board, Preset, WordList, symbols};
use crate::files::Folder;
use crate::generate::{
    self, Aims, Bounds, DiceSet, Goal, HiddenWord, Request, Series, Shortfall, TimeLimit,
};
use crate::render::grid;
use crate::span::Span;
use crate::syntax::{Layout, split_words, table, why_no_word};
use crate::wording::{plural, quoted, some_of};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  boggle-lsp generate --rules big --count 3 --set level=common --set skip=rude
  boggle-lsp generate --themes garden,winter,planet --word-count 30..60 -o week.boggle
  boggle-lsp generate --word-count 150..160 --no-dead-tiles
  boggle-lsp generate --contains winter,snow,frost,ice,sled
  boggle-lsp generate --template '.??./????/????/.??.' --set wrap=yes
  boggle-lsp generate --maximize score --size 3x3")]
pub struct Arguments {
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true, default_value = "boggle")]
    rules: Preset,
    /// Change one setting, as in `level=common`, `skip=rude` or `wrap=yes`; repeatable
    #[arg(long, value_name = "SETTING=VALUE")]
    set: Vec<String>,
    /// A list of required words; repeatable
    #[arg(long, value_name = "FILE", default_value = "english")]
    dictionary: Vec<PathBuf>,
    /// A list of bonus words; repeatable
    #[arg(long, value_name = "FILE")]
    bonus: Vec<PathBuf>,
    /// A list of words that must not be traceable; repeatable
    #[arg(long, value_name = "FILE")]
    exclude_file: Vec<PathBuf>,
    /// Rows and columns [default: as the rules or the dice suggest, or as the hidden words need]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// A board on one line, with `?` for each tile to fill and `.` for a hole
    #[arg(long, value_name = "ROWS", conflicts_with = "size")]
    template: Option<String>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// Gives the same boards again [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// When to give up [default: 10, or 120 to maximize more than 16 tiles]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Roll this retail set [default: the one for the size, in English]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PossibleValuesParser::new(generate::SETS.each_ref().map(|set| set.name)).try_map(|name| DiceSet::named(&name).ok_or("unknown dice")))]
    dice: Option<&'static DiceSet>,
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
    contains: Vec<String>,
    /// A file of words to hide; repeatable
    #[arg(long, value_name = "FILE")]
    contains_file: Vec<PathBuf>,
    /// Make one board for each of these words, and hide the word in it
    #[arg(long, value_name = "WORDS", conflicts_with = "count")]
    themes: Vec<String>,
    /// Write the document to this file, with its lists' paths relative to it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Lower min-length to the shortest of those words, if the rules would not allow it
    #[arg(long)]
    fit_min_length: bool,
    /// Search for the best board
    #[arg(long, value_name = "WHAT", value_parser = PossibleValuesParser::new(["score", "words"]).map(|what| if what == "score" { Goal::Score } else { Goal::Words }))]
    maximize: Option<Goal>,
}

/// A request, and the boards that were made for it.
struct Made<'a> {
    request: Request<'a>,
    series: Series,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    // The boards are made under the very text that is printed, so they are sure to score the same.
    let inputs = Inputs::new(&Overrides::default())?;
    let folder = arguments.output.as_deref().map(Folder::of_file).unwrap_or_default();
    // Every path in it is one that the user gave.
    let folder = Folder { allows_network: true, ..folder };
    let analyze =
        |head: &str, previous| inputs.analyze(ParsedText::new(head.to_owned()), &folder, previous);
    let mut head = arguments.head(None)?;
    let plain = analyze(&head, None)?;
    let mut lists = arguments.contains.clone();
    for path in &arguments.contains_file {
        lists.push(input::read(path).with_context(|| cannot_read(path))?.text);
    }
    let hidden = hidden_words(&lists, &plain)?;
    let themes = hidden_words(&arguments.themes, &plain)?;
    ensure!(themes.is_empty() == arguments.themes.is_empty(), "--themes names no word");
    let wanted = distinct([&hidden[..], &themes].concat());
    let shortest = wanted.iter().map(|word| symbols::letters(&word.key).count()).min();
    if arguments.fit_min_length {
        head = arguments
            .head(shortest.filter(|&length| length < plain.config.file.rules.scoring.min_length))?;
    }
    for word in &wanted {
        if plain.vocabulary.dictionary().is_some_and(|words| words.find(&word.key).is_none()) {
            head.extend([word.spelling, "\n"]);
        }
    }
    let analysis = analyze(&head, Some(&plain))?;
    for problem in describe(&analysis, &findings(&analysis, Scope::Misreadings)?)? {
        ensure!(problem.severity != Severity::Error, problem.message);
        tell(problem.severity.name(), &problem.message);
    }

    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let request = Request {
        template: arguments.template(&analysis)?,
        dice: arguments.dice,
        hidden,
        aims: arguments.aims(),
        maximize: arguments.maximize,
        count: arguments.count,
        ..Request::new(&analysis, seed).context("the dictionary failed to load")?
    };
    let with_theme = |(number, theme): (u64, _)| Request {
        hidden: distinct([&[theme], &request.hidden[..]].concat()),
        seed: seed.wrapping_add(number),
        ..request.clone()
    };
    let mut requests: Vec<Request> = (0..).zip(themes).map(with_theme).collect();
    if requests.is_empty() {
        requests.push(request);
    }
    let (made, failure) = search_all(arguments, requests)?;
    if !made.is_empty() {
        let text = document(
            &format!("# Made by boggle-lsp generate, seed {seed}\n{head}"),
            &made,
            &analysis,
        );
        match &arguments.output {
            Some(path) => {
                fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?
            }
            None => out.write_all(text.as_bytes())?,
        }
    }
    if !analysis.config.skip.rude {
        warn_of_rude_words(&made, &analyze("skip = rude\n[dictionary]\n", None)?)?;
    }
    Ok(failure.map_or(Status::Fine, |reason| {
        complain(&reason);
        Status::InputHasErrors
    }))
}

/// Stops at the first request that is not met, and says why.
fn search_all<'a>(
    arguments: &Arguments,
    requests: Vec<Request<'a>>,
) -> Result<(Vec<Made<'a>>, Option<String>)> {
    let control = Arc::new(Control::default());
    let on_interrupt = Arc::clone(&control);
    ctrlc::set_handler(move || on_interrupt.cancel())?;
    let mut made = Vec::new();
    for mut request in requests {
        let (series, mut failure) =
            progress::show("Searching", &control, || search(arguments, &mut request, &control));
        if !arguments.themes.is_empty() {
            let theme = quoted(request.hidden[0].spelling);
            failure = failure.map(|reason| format!("the theme {theme}: {reason}"));
        }
        if !series.boards.is_empty() {
            made.push(Made { request, series });
        }
        if failure.is_some() {
            return Ok((made, failure));
        }
    }
    Ok((made, None))
}

fn document(head: &str, made: &[Made], analysis: &Analysis) -> String {
    let mut text = head.to_owned();
    for Made { request, series } in made {
        let claims: Vec<&str> = request.hidden.iter().map(|word| word.spelling).collect();
        for generated in &series.boards {
            text.extend([
                "\n[board]\n",
                &grid::as_source(&generated.board, &analysis.config.folding),
            ]);
            if !claims.is_empty() {
                text.extend(["words = ", &claims.join(", "), "\n"]);
            }
        }
    }
    text
}

/// `rude` is the analysis of a document that excludes the rude words and no others.
fn warn_of_rude_words(made: &[Made], rude: &Analysis) -> Result<()> {
    let mut numbers = Vec::new();
    let mut number = 0;
    for Made { request, series } in made {
        let request = Request { excluded: rude.vocabulary.excluded(), ..request.clone() };
        for generated in &series.boards {
            number += 1;
            if !generate::faults(&request, &generated.board, &rude.control)?.found.is_empty() {
                numbers.push(number.to_string());
            }
        }
    }
    let shown = some_of(&numbers[..numbers.len().min(5)], numbers.len());
    let which = match numbers.len() {
        0 => return Ok(()),
        1 => format!("board {shown} spells a rude word"),
        _ => format!("boards {shown} spell rude words"),
    };
    tell("warning", &format!("{which}; --set skip=rude makes boards without any"));
    Ok(())
}

fn hidden_words<'a>(lists: &'a [String], analysis: &Analysis) -> Result<Vec<HiddenWord<'a>>> {
    let folding = &analysis.config.folding;
    let read = |spelling| match WordList::key_of(spelling, folding) {
        Ok((key, _)) => Ok(HiddenWord { spelling, key }),
        Err(reason) => bail!("cannot hide {}: {}", quoted(spelling), why_no_word(spelling, reason)),
    };
    let words = lists
        .iter()
        .flat_map(|list| split_words(list, Span::whole(list)).map(|span| span.of(list)));
    words.map(read).collect::<Result<_>>().map(distinct)
}

fn distinct(mut words: Vec<HiddenWord>) -> Vec<HiddenWord> {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.key.clone()));
    words
}

/// The boards, and what to say if they are not all that was asked for.
fn search(
    arguments: &Arguments,
    request: &mut Request,
    control: &Control,
) -> (Series, Option<String>) {
    let started = Instant::now();
    let clock = &|| started.elapsed();
    let limit = |time| TimeLimit { clock, end: time, polish_end: time, control };
    let has_shape =
        arguments.size.is_some() || arguments.dice.is_some() || arguments.template.is_some();
    if !has_shape
        && let Some(side) =
            generate::smallest_side(request, request.template.width, limit(arguments.time(request)))
    {
        request.template = Board::blank(side, side);
    }
    let time = arguments.time(request);
    let series = generate::make_boards(request, limit(time));
    let (mut reason, may_lack_room) = match &series.shortfall {
        None => return (series, None),
        Some(Shortfall::Impossible(reason)) => (format!("impossible: {reason}"), true),
        Some(Shortfall::Interrupted) => (
            "interrupted before the request was met; any board printed is the best so far"
                .to_owned(),
            false,
        ),
        Some(Shortfall::OutOfTime { nearest }) => {
            let mut reason = format!(
                "not found in time ({} s), though it may exist; try a longer --time or ask for less",
                time.as_secs_f64()
            );
            if let Some(tally) = nearest {
                reason += &format!(
                    "; the nearest had {} and {}",
                    plural(tally.score, "point"),
                    plural(tally.count, "word")
                );
            }
            (reason, nearest.is_none())
        }
    };
    let larger = request.template.tiles.len().isqrt() + 1;
    if arguments.size.is_some()
        && may_lack_room
        && let Some(side) = generate::smallest_side(request, larger, limit(time).renewed(time))
    {
        reason += &format!("; the words fit with --size {side}x{side}");
    }
    (series, Some(reason))
}

impl Arguments {
    fn time(&self, request: &Request) -> Duration {
        let is_long = request.maximize.is_some() && request.template.tiles.len() > 16;
        self.time.unwrap_or(Duration::from_secs(if is_long { 120 } else { 10 }))
    }

    /// The settings and the dictionary, with paths that hold wherever the document is saved.
    fn head(&self, min_length: Option<usize>) -> Result<String> {
        let mut head = format!("rules = {}\n", self.rules.name());
        head.extend(min_length.map(|length| format!("min-length = {length}\n")));
        for setting in &self.set {
            let (definition, value) = read_setting(setting)?;
            if definition != &table::MIN_LENGTH || min_length.is_none() {
                head += &format!("{} = {value}\n", definition.name());
            }
        }
        head += "\n[dictionary]\n";
        for (name, paths) in [
            ("include", &self.dictionary),
            ("include-bonus", &self.bonus),
            ("exclude-file", &self.exclude_file),
        ] {
            for path in paths {
                head += &format!("{name} = {}\n", written_path(path, self.output.as_deref())?);
            }
        }
        Ok(head)
    }

    fn template(&self, analysis: &Analysis) -> Result<Board> {
        let side = self.dice.map_or_else(|| self.rules.side(), |set| set.count().isqrt());
        let (rows, columns) = self.size.unwrap_or((side, side));
        let Some(text) = &self.template else { return Ok(Board::blank(rows, columns)) };
        let reader = crate::syntax::BoardReader {
            text,
            folding: &analysis.config.folding,
            q_is_qu: analysis.config.file.rules.q_is_qu,
        };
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

    fn aims(&self) -> Aims {
        let [word_count, score, longest] =
            [self.word_count, self.score, self.longest].map(Option::unwrap_or_default);
        Aims { word_count, score, longest, no_dead_tiles: self.no_dead_tiles }
    }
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

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    const A_YEAR: f64 = 365.0 * 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=A_YEAR).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write a number of seconds, such as 30 or 0.5")
}
