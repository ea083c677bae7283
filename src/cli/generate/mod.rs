//! `generate`: prints a whole document with new boards.

mod arguments;
mod hidden_words;
mod written_path;

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

pub use self::arguments::Arguments;
use self::hidden_words::distinct;
use super::input::{self, Inputs, Overrides, cannot_read};
use super::output::Output;
use super::{Status, complain, progress, tell};
use crate::analysis::{Analysis, ParsedText, Scope, describe, findings};
use crate::base::control::Control;
use crate::base::diagnostic::Severity;
use crate::base::wording::{plural, quoted};
use crate::engine::{Board, Offence, symbols};
use crate::files::Folder;
use crate::generate::{self, HiddenWord, Request, Series, Shortfall, TimeLimit};
use crate::judge::{Size, random_case};
use crate::render::grid;
use crate::syntax::Find;

/// A request, and the boards that were made for it.
struct Made<'a> {
    request: Request<'a>,
    series: Series,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let mut output = arguments.output.prepare(arguments.inputs(), |_| false)?;
    if let Some(judge) = arguments.judge {
        let size = if arguments.largest { Size::Largest } else { Size::Small };
        output.write(&random_case(judge, size, seed, 0).input(), out)?;
        if arguments.seed.is_none() {
            tell("note", &format!("--seed {seed} gives this input again"));
        }
        return Ok(Status::Fine);
    }
    // The boards are made under the very text that is printed, so they are sure to score the same.
    let inputs = Inputs::new(&Overrides::default())?;
    let folder = arguments.output.path.as_deref().map(Folder::of_file).unwrap_or_default();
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
    let kind = plain.config.file.rules.kind;
    let spangram = hidden_words::read(arguments.spangram.as_slice(), &plain)?;
    ensure!(
        arguments.spangram.is_none() || kind.game().takes(&crate::syntax::table::SPANGRAM),
        "--spangram needs --rules strands"
    );
    ensure!(
        spangram.len() == arguments.spangram.iter().len(),
        "--spangram takes one word or phrase"
    );
    let hidden = distinct([hidden_words::read(&lists, &plain)?, spangram.clone()].concat());
    let themes = hidden_words::read(&arguments.themes, &plain)?;
    ensure!(themes.is_empty() == arguments.themes.is_empty(), "--themes names no word");
    let wanted = distinct([&hidden[..], &themes].concat());
    ensure!(
        !(wanted.is_empty() && kind.game().has_own_words),
        "these rules need words to hide; give them with --contains or --contains-file"
    );
    ensure!(
        !wanted.is_empty() || plain.config.file.page.find != Some(Find::Claimed),
        "find = claimed needs words to hide; give them with --contains or --contains-file"
    );
    let shortest = wanted.iter().map(|word| symbols::letters(&word.key).count()).min();
    if arguments.fit_min_length {
        head = arguments
            .head(shortest.filter(|&length| length < plain.config.file.rules.scoring.min_length))?;
    }
    for word in wanted.iter().filter(|_| !kind.game().has_own_words) {
        if plain.vocabulary.dictionary().is_some_and(|words| words.find(&word.key).is_none()) {
            head.extend([word.spelling, "\n"]);
        }
    }
    let analysis = analyze(&head, Some(&plain))?;
    for problem in describe(&analysis, &findings(&analysis, Scope::Misreadings)?)? {
        ensure!(problem.severity != Severity::Error, problem.message);
        tell(problem.severity.name(), &problem.message);
    }

    let mut request = Request {
        template: arguments.template(&analysis)?,
        dice: arguments.dice,
        hidden,
        spangram: spangram.first().map(|word| word.key.clone()),
        aims: arguments.aims(),
        maximize: arguments.maximize,
        count: arguments.count,
        ..Request::new(&analysis, seed).context("the dictionary failed to load")?
    };
    // A player who has to find every word is not helped by hundreds of them.
    let asks_for_all = analysis.config.file.page.find == Some(Find::All);
    request.polish = if asks_for_all { Duration::ZERO } else { arguments.time(&request) };
    if request.maximize.is_some() && !analysis.config.skip.rude {
        request.unwanted.lists.retain(|(offence, _)| *offence == Offence::Excluded);
    }
    check_template(&request, &wanted)?;
    let with_theme = |(number, theme): (u64, _)| Request {
        hidden: distinct([&[theme], &request.hidden[..]].concat()),
        seed: seed.wrapping_add(number),
        ..request.clone()
    };
    let mut requests: Vec<Request> = (0..).zip(themes).map(with_theme).collect();
    if requests.is_empty() {
        requests.push(request);
    }
    let control = Arc::new(Control::default());
    let on_interrupt = Arc::clone(&control);
    ctrlc::set_handler(move || on_interrupt.cancel())?;
    let (made, failure) = search_all(arguments, requests, &control);
    if !made.is_empty() {
        if output.replaces_a_file() && (failure.is_some() || control.is_cancelled()) {
            tell("note", "the old file is kept, and the boards so far go to standard output");
            output = Output::default();
        }
        let text = document(
            &format!("# Made by boggle-lsp generate, seed {seed}\n{head}"),
            &made,
            &analysis,
        );
        output.write(&text, out)?;
    }
    for note in made.iter().take(1).flat_map(|made| (kind.game().notes)(&made.request)) {
        tell("note", &note);
    }

    Ok(failure.map_or(Status::Fine, |reason| {
        complain(&reason);
        Status::InputHasErrors
    }))
}

/// No filling could make such a word search fit to publish.
fn check_template(request: &Request, wanted: &[HiddenWord]) -> Result<()> {
    let mut unwanted = request.unwanted.clone();
    unwanted.lists.retain(|(offence, _)| match offence {
        Offence::Excluded => true,
        Offence::Rude => request.rules.movement.lines.is_some(),
        Offence::Unseemly => false,
    });
    unwanted.wanted.extend(wanted.iter().map(|word| &word.key[..]));
    let spelled =
        unwanted.paths_on(&request.template, request.rules, |_| true, &Control::default())?;
    let Some(first) = spelled.found.first() else { return Ok(()) };
    let word = unwanted.list(first.offence).map_or("", |list| list.spelling(first.word));
    bail!("--template spells {}, which is rude or excluded", quoted(word))
}

/// Stops at the first request that is not met, and says why.
fn search_all<'a>(
    arguments: &Arguments,
    requests: Vec<Request<'a>>,
    control: &Control,
) -> (Vec<Made<'a>>, Option<String>) {
    let mut made = Vec::new();
    for mut request in requests {
        let (series, mut failure) =
            progress::show("Searching", control, || search(arguments, &mut request, control));
        if !arguments.themes.is_empty() {
            let theme = quoted(request.hidden[0].spelling);
            failure = failure.map(|reason| format!("the theme {theme}: {reason}"));
        }
        if !series.boards.is_empty() {
            made.push(Made { request, series });
        }
        if failure.is_some() {
            return (made, failure);
        }
    }
    (made, None)
}

fn document(head: &str, made: &[Made], analysis: &Analysis) -> String {
    let mut text = head.to_owned();
    for Made { request, series } in made {
        let (spangram, others): (Vec<&HiddenWord>, _) =
            request.hidden.iter().partition(|word| Some(&word.key) == request.spangram.as_ref());
        let claims: Vec<String> = others.into_iter().map(hidden_words::written).collect();
        for generated in &series.boards {
            text.extend([
                "\n[board]\n",
                &grid::as_source(&generated.board, &analysis.config.folding),
            ]);
            if !claims.is_empty() {
                text.extend(["words = ", &claims.join(", "), "\n"]);
            }
            text.extend(
                spangram.iter().map(|word| format!("spangram = {}\n", hidden_words::written(word))),
            );
        }
    }
    text
}

/// The boards, and what to say if they are not all that was asked for.
fn search(
    arguments: &Arguments,
    request: &mut Request,
    control: &Control,
) -> (Series, Option<String>) {
    let started = Instant::now();
    let clock = &|| started.elapsed();
    let limit = |time| TimeLimit { clock, end: time, control };
    let has_shape =
        arguments.size.is_some() || arguments.dice.is_some() || arguments.template.is_some();
    let least_side = request.rules.kind.game().least_side;
    let can_grow = least_side.is_some();
    if let Some(side) = least_side.filter(|_| !has_shape).map(|side| side(request)) {
        request.template = Board::blank(side, side);
    }
    let grows = !has_shape && can_grow && !request.hidden.is_empty();
    let side = grows.then(|| {
        generate::smallest_side(request, request.template.width, limit(arguments.time(request)))
    });
    if let Some(Some(side)) = side {
        request.template = Board::blank(side, side);
    }
    // A search for the best board gets longer once it has grown.
    let time = arguments.time(request);
    let series = if side == Some(None) && started.elapsed() >= time {
        Series { boards: Vec::new(), shortfall: Some(Shortfall::OutOfTime { nearest: None }) }
    } else {
        generate::make_boards(request, limit(time))
    };
    let (mut reason, may_lack_room) = match &series.shortfall {
        None => {
            if request.maximize.is_none() && started.elapsed() >= time {
                tell(
                    "note",
                    "time ran out as the last board was made, so the seed may not give it again",
                );
            }
            return (series, None);
        }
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
        && can_grow
        && let Some(side) = generate::smallest_side(request, larger, limit(time).renewed(time))
    {
        reason += &format!("; the words fit with --size {side}x{side}");
    }
    (series, Some(reason))
}
