//! What a worksheet and a key say, whatever the room.

use icu_collator::Collator;
use icu_locale_core::Locale;

use super::part::Part;
use crate::analysis::FoundWord;
use crate::base::Cancellable;
use crate::games::Look;
use crate::page::offer::Offer;
use crate::render::{Block, Drawing, Marks, picture};
use crate::syntax::Bank;

/// In reading order.
#[derive(Clone, Default)]
pub struct Content {
    pub head: Vec<Part>,
    pub board: Option<Block>,
    /// In points. A small board is not blown up to fill the page.
    pub largest_tile: f32,
    /// These stand in columns.
    pub items: Vec<Part>,
    pub foot: Vec<Part>,
}

/// With more words than this, a sheet does not have a line for each.
const MOST_LINES: usize = 60;
const LINES_FOR_MANY: usize = 40;
/// Paths on a board of dice with up to this many tiles overlap so much that each needs a picture of its own.
const MOST_TILES_FOR_FIGURES: usize = 64;

/// How a key gives the answers that have clues. Each takes less room than the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyForm {
    List,
    Paragraph,
    WithoutClues,
}

/// What a sheet tells the player. With `is_general` it holds for all the puzzles of its kind, if it can.
pub fn instructions(offer: &Offer, is_general: bool) -> String {
    let (phrases, count) = (offer.phrases, offer.words.to_find.len());
    let goal = match offer.bank {
        Bank::Words if is_general => phrases.say("Find the words in each list.").to_owned(),
        Bank::Words => {
            phrases.with("Find the word in the list.|Find the {} words in the list.", count)
        }
        Bank::Clues | Bank::Both if offer.clues().len() == count => {
            phrases.say("Solve the clues, and find the answers.").to_owned()
        }
        _ if count > MOST_LINES => phrases.say("Find as many words as you can.").to_owned(),
        _ if is_general => phrases.say("Find a word for each line.").to_owned(),
        _ => phrases.with("Find {} word.|Find {} words.", count),
    };
    let has_own = offer.written().settings().page.instructions.is_some();
    if has_own { offer.how_to() } else { format!("{goal} {}", offer.how_to()) }
}

pub fn sheet(offer: &Offer, head: Vec<Part>) -> Cancellable<Content> {
    let (written, phrases, count) = (offer.written(), offer.phrases, offer.words.to_find.len());
    let (config, look) = (&written.analysis.config, written.game().look);
    let into_printed = |word: &FoundWord| match config.print.is_lower_case {
        true => config.folding.lower(word.spelling),
        false => word.spelling.to_owned(),
    };
    let bank =
        || Vec::from_iter(alphabetical(&offer.words.to_find, offer).iter().map(into_printed));
    let with_blank = |(word, clue): (&FoundWord, String)| match clue == word.spelling {
        true => into_printed(word),
        false => format!("{clue} {}", "_".repeat((2 * word.length + 2).clamp(10, 26))),
    };
    let items = match offer.bank {
        Bank::Words => bank().into_iter().map(Part::Word).collect(),
        Bank::Clues | Bank::Both => (1..)
            .zip(offer.clues())
            .map(|(number, clue)| Part::Numbered(number, with_blank(clue)))
            .collect(),
        Bank::None => {
            let lines = if count > MOST_LINES { LINES_FOR_MANY } else { count };
            (1..=lines).map(|number| Part::Line(format!("{number}."))).collect()
        }
    };
    let mut foot = Vec::new();
    if offer.bank == Bank::Both {
        let words = Vec::from_iter(bank().iter().map(|word| word.replace(' ', "\u{a0}")));
        foot = vec![Part::Space, Part::Space, Part::Heading(words.join(",\u{a0} "), 1.0)];
    }
    if let Some(message) = &offer.message {
        let lead = match written.checked()?.is_some_and(|checked| checked.has_filler_after_message)
        {
            true => phrases.with(
                "The first {} letters that are left over spell a message:",
                message.lengths.iter().sum::<usize>(),
            ),
            false => phrases.say("The letters that are left over spell a message:").to_owned(),
        };
        foot.extend([Part::Space, Part::Text(lead), Part::Blanks(message.lengths.clone())]);
    }
    let largest_tile = if look == Look::Dice { 100.0 } else { 46.0 };
    Ok(Content { head, board: Some(draw(offer, &Marks::None)), largest_tile, items, foot })
}

pub fn key(offer: &Offer, head: Vec<Part>, form: KeyForm) -> Cancellable<Content> {
    let (phrases, drawn) = (offer.phrases, alphabetical(offer.drawn(), offer));
    let shows_points = offer.written().rules().scoring.goes_by_path();
    let with_paths = |words: &[FoundWord]| -> Cancellable<Block> {
        let path = |word: &FoundWord| Ok(offer.open.path(word.key)?.unwrap_or_default());
        let black = words.iter().position(|word| offer.roles.of(word.key).is_some());
        Ok(draw(
            offer,
            &Marks::Answers { paths: words.iter().map(path).collect::<Cancellable<_>>()?, black },
        ))
    };
    let name = |word: &FoundWord| match offer.roles.of(word.key) {
        Some(role) => phrases.with(role.in_key, word.spelling),
        None if shows_points => {
            format!("{} {}", word.spelling, word.points)
        }
        None => word.spelling.to_owned(),
    };
    let (mut content, clues) =
        (Content { head, largest_tile: 40.0, ..Content::default() }, offer.clues());
    let answer = |(word, clue): &(&FoundWord, String)| {
        if clue == word.spelling || form == KeyForm::WithoutClues {
            name(word)
        } else {
            format!("{}: {clue}", name(word))
        }
    };
    let numbered = (1..).zip(clues.iter().map(answer));
    let mut answers = Vec::new();
    if form != KeyForm::List && !clues.is_empty() {
        let all: Vec<String> =
            numbered.map(|(number, text)| format!("{number}.\u{a0}{text}")).collect();
        answers.push(Part::Text(all.join(" · ")));
    } else {
        answers.extend(numbered.map(|(number, text)| Part::Numbered(number, text)));
    }
    let mut shown: Vec<&FoundWord> = clues.iter().map(|&(word, _)| word).collect();
    if offer.written().game().look == Look::Dice
        && !drawn.is_empty()
        && offer.open.tiles.len() <= MOST_TILES_FOR_FIGURES
    {
        for word in &drawn {
            content.items.push(Part::Figure(with_paths(&[*word])?, name(word)));
        }
        content.foot.extend(answers);
        shown.extend(&drawn);
    } else {
        content.board = Some(with_paths(&drawn)?);
        content.items.extend(answers);
    }
    let mut others = alphabetical(&offer.words.to_find, offer);
    if shows_points {
        others.sort_by_key(|word| std::cmp::Reverse(word.points));
    }
    let others: Vec<String> = others
        .iter()
        .filter(|word| shown.iter().all(|own| own.key != word.key))
        .map(name)
        .collect();
    content.foot.extend((!others.is_empty()).then(|| Part::Text(others.join(", "))));
    content.foot.extend(
        offer
            .message
            .iter()
            .map(|message| Part::Text(phrases.with("Message: {}", &message.text[..]))),
    );
    Ok(content)
}

fn draw(offer: &Offer, marks: &Marks) -> Block {
    let written = offer.written();
    let config = &written.analysis.config;
    let drawing = Drawing::of(offer.open.board(), &config.folding, written.rules())
        .into_printed(config.print, &config.folding);
    picture::board(&drawing, written.game().look, marks)
}

fn alphabetical<'a>(words: &[FoundWord<'a>], offer: &Offer) -> Vec<FoundWord<'a>> {
    let language = offer.written().analysis.vocabulary.language.as_deref();
    let locale = language.and_then(|code| code.parse().ok()).unwrap_or(Locale::UNKNOWN);
    let collator =
        Collator::try_new(locale.into(), Default::default()).expect("the data is built in");
    let mut words = words.to_vec();
    words.sort_by(|a, b| collator.compare(a.spelling, b.spelling));
    words
}
