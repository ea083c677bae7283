//! Where tiles come from: a set of dice, the dictionary's letters, or those of the hidden words.

use std::collections::BTreeMap;

use rand::distr::weighted::WeightedIndex;
use rand::prelude::*;

use super::chance::{Random, pick};
use super::dice::DiceSet;
use super::request::Request;
use crate::base::quoted;
use crate::engine::{Board, Dictionary, Face, Symbol, Tile, WordList, symbols};
use crate::syntax::Difficulty;

/// Equal letters are equal tiles here, in any alphabet.
pub struct TileBag {
    /// The template, which has made every tile in the bag.
    pub blank: Board,
    /// Each hidden word's tiles, in the request's order.
    pub words: Vec<Vec<Tile>>,
    pub message: Vec<Tile>,
    pub free_cells: Vec<usize>,
    /// Its dice were made from a language's letters, and nobody has tried them out.
    pub is_untried: bool,
    tiles: BTreeMap<Vec<Symbol>, Tile>,
    origin: TileOrigin,
}

enum TileOrigin {
    Dice(Vec<Vec<Tile>>),
    Letters {
        tiles: Vec<Tile>,
        natural: WeightedIndex<f64>,
        flattened: WeightedIndex<f64>,
    },
    /// Each is there as often as it should be drawn.
    Filler(Vec<Tile>),
}

/// A filled board.
#[derive(Clone, Debug)]
pub struct FilledBoard {
    pub board: Board,
    /// The die on each free cell, and then those left in the box.
    dice: Vec<usize>,
}

/// Enough to know a language's letters and their shares.
const SAMPLED_WORDS: usize = 20_000;

impl TileBag {
    /// With the tiles that the request names, and nothing to draw yet.
    fn empty(request: &Request) -> Self {
        let blank = request.template.clone();
        let free_cells =
            (0..blank.tiles.len()).filter(|&cell| blank.tiles[cell] == Tile::WILDCARD).collect();
        let mut bag = Self {
            blank,
            words: Vec::new(),
            message: Vec::new(),
            free_cells,
            is_untried: false,
            tiles: BTreeMap::new(),
            origin: TileOrigin::Dice(Vec::new()),
        };
        for (cell, face) in request.template.faces().enumerate() {
            if let Face::Letters(letters) = face {
                bag.blank.tiles[cell] =
                    *bag.tiles.entry(letters.to_vec()).or_insert(bag.blank.tiles[cell]);
            }
        }
        for key in request.keys() {
            let word = split_into_tiles(key, request.rules.q_is_qu)
                .map(|letters| bag.add_tile(letters))
                .collect();
            bag.words.push(word);
        }
        for face in request.start.iter().flat_map(Board::faces) {
            if let Face::Letters(letters) = face {
                bag.add_tile(letters);
            }
        }
        bag
    }

    /// The words' own letters keep them from standing out, and the rest of the alphabet adds variety.
    pub fn for_filler(request: &Request) -> Self {
        let mut bag = Self::empty(request);
        let message = request.message.as_ref().map_or(&[][..], |message| &message.key);
        bag.message = split_into_tiles(message, request.rules.q_is_qu)
            .map(|letters| bag.add_tile(letters))
            .collect();
        let mut filler = bag.words.concat();
        let mut alphabet = super::alphabets::for_words(request);
        alphabet.retain(|letter| letter.len() <= u8::MAX.into());
        let is_qu = |letter: &[Symbol]| request.rules.q_is_qu && letter == [symbols::Q];
        let alphabet: Vec<Tile> = alphabet
            .iter()
            .map(|letter| if is_qu(letter) { Tile::QU } else { bag.add_tile(letter) })
            .collect();
        let from_alphabet = match request.difficulty {
            Difficulty::Easy => 4 * filler.len(),
            Difficulty::Medium => filler.len().div_ceil(3),
            Difficulty::Hard => 1,
        };
        filler.extend(alphabet.repeat(from_alphabet.div_ceil(alphabet.len().max(1))));
        Self { origin: TileOrigin::Filler(filler), ..bag }
    }

    pub fn new(request: &Request) -> Result<Self, String> {
        let (mut bag, q_is_qu) = (Self::empty(request), request.rules.q_is_qu);
        // Only a plain roll is tied to the usual dice: they would just get in a search's way.
        let is_roll = request.hidden.is_empty() && request.maximize.is_none();
        let usual = DiceSet::for_size(bag.blank.height(), bag.blank.width).filter(|_| is_roll);
        bag.origin = match (request.dice, usual) {
            (Some(set), _) => bag.dice(request, set, true)?,
            (None, Some(_)) if request.language.is_some_and(|code| code != "en") => {
                bag.is_untried = true;
                bag.dice_of_language(request)?
            }
            (None, Some(set)) if is_english(request) => {
                bag.dice(request, set, q_is_qu).or_else(|_| bag.letters(request))?
            }
            (None, _) => bag.letters(request)?,
        };
        Ok(bag)
    }

    pub fn has_dice(&self) -> bool {
        matches!(self.origin, TileOrigin::Dice(_))
    }

    /// The bag has a tile for every letter of the hidden words and of the starting board.
    pub fn find(&self, letters: &[Symbol]) -> Option<Tile> {
        self.tiles.get(letters).copied()
    }

    pub fn roll(&self, random: &mut Random) -> FilledBoard {
        let mut filled = FilledBoard { board: self.blank.clone(), dice: Vec::new() };
        if let TileOrigin::Dice(dice) = &self.origin {
            filled.dice = (0..dice.len()).collect();
            filled.dice.shuffle(random);
        }
        for &cell in &self.free_cells {
            filled.board.tiles[cell] =
                self.redraw(&filled, cell, random).expect("the cell is free");
        }
        filled
    }

    /// A tile for one cell: any letter, or a face of the die that lies there. `None` if it is not free.
    pub fn redraw(&self, filled: &FilledBoard, cell: usize, random: &mut Random) -> Option<Tile> {
        let slot = self.free_cells.binary_search(&cell).ok()?;
        Some(match &self.origin {
            TileOrigin::Dice(dice) => pick(&dice[filled.dice[slot]], random),
            _ => self.letter(random),
        })
    }

    /// A tile for no cell in particular.
    pub fn letter(&self, random: &mut Random) -> Tile {
        match &self.origin {
            TileOrigin::Dice(dice) => pick(&dice[random.random_range(0..dice.len())], random),
            TileOrigin::Letters { tiles, natural, .. } => tiles[natural.sample(random)],
            TileOrigin::Filler(tiles) => pick(tiles, random),
        }
    }

    /// The same board, with tiles from this bag.
    pub fn adopt(&self, board: &Board) -> FilledBoard {
        let mut filled = FilledBoard { board: self.blank.clone(), dice: Vec::new() };
        for &cell in &self.free_cells {
            if let Face::Letters(letters) = board.face(cell) {
                filled.board.tiles[cell] = self.tiles[letters];
            }
        }
        filled
    }

    /// One small change: a new tile, or two tiles swapped.
    pub fn mutate(&self, filled: &mut FilledBoard, random: &mut Random) {
        let Some(last) = self.free_cells.len().checked_sub(1) else { return };
        let slot = random.random_range(0..=last);
        let cell = self.free_cells[slot];
        if random.random_ratio(2, 5) {
            let other = random.random_range(0..=last);
            filled.board.tiles.swap(cell, self.free_cells[other]);
            if self.has_dice() {
                filled.dice.swap(slot, other);
            }
            return;
        }
        filled.board.tiles[cell] = match &self.origin {
            TileOrigin::Letters { tiles, flattened, .. } => tiles[flattened.sample(random)],
            TileOrigin::Filler(_) => self.letter(random),
            TileOrigin::Dice(dice) => {
                let in_box = random.random_range(last..dice.len());
                filled.dice.swap(slot, if in_box > last { in_box } else { slot });
                pick(&dice[filled.dice[slot]], random)
            }
        };
    }

    /// Copies one tile of another board, with its die. It does nothing unless both cells are free.
    pub fn transplant(&self, to: &mut FilledBoard, cell: usize, from: &FilledBoard, source: usize) {
        let slots = [cell, source].map(|cell| self.free_cells.binary_search(&cell));
        let [Ok(slot), Ok(source_slot)] = slots else { return };
        if let Some(old) = to.dice.iter().position(|&die| die == from.dice[source_slot]) {
            to.dice.swap(slot, old);
            to.board.tiles.swap(cell, self.free_cells.get(old).copied().unwrap_or(cell));
        }
        to.board.tiles[cell] = from.board.tiles[source];
    }

    fn add_tile(&mut self, letters: &[Symbol]) -> Tile {
        *self.tiles.entry(letters.to_vec()).or_insert_with(|| self.blank.tile_of(letters))
    }

    fn dice(
        &mut self,
        request: &Request,
        set: &DiceSet,
        keeps_qu: bool,
    ) -> Result<TileOrigin, String> {
        let (dice, needed) = (set.dice(self.blank.tiles.len()), self.free_cells.len());
        if dice.len() < needed {
            return Err(format!(
                "{} has {} dice, and the board needs {needed}",
                set.name,
                dice.len()
            ));
        }
        let mut tile = |face: &String| match WordList::key_of(face, request.folding)
            .map(|(key, _)| key)
            .as_deref()
        {
            Err(_) => Ok(Tile::HOLE),
            Ok([symbols::Q]) if request.rules.q_is_qu => Ok(Tile::QU),
            Ok([symbols::Q, symbols::U]) if !keeps_qu => Ok(Tile::ascii(b'Q')),
            Ok(key) if request.can_have_tile(key) => Ok(self.add_tile(key)),
            Ok(_) => Err(format!("the face {} of {} has no value", quoted(face), set.name)),
        };
        let dice = dice.iter().map(|faces| faces.iter().map(&mut tile).collect());
        dice.collect::<Result<_, _>>().map(TileOrigin::Dice)
    }

    /// The language's letters in a row, each as often as it is used, are cut into dice. So a board gets
    /// about its share of vowels, which letters drawn one by one often miss.
    fn dice_of_language(&mut self, request: &Request) -> Result<TileOrigin, String> {
        const FACES: usize = 24;
        // Most of a German list is long words, whose letters are not those of a board's words.
        let counts = letter_counts(request, |length| (length as f64).powi(-4))?;
        let (faces, all) = (FACES * self.blank.tiles.len(), counts.values().sum::<f64>());
        let (mut row, mut sum) = (Vec::new(), 0.0);
        for (letters, count) in counts {
            sum += count;
            row.resize((sum / all * faces as f64).round() as usize, self.add_tile(letters));
        }
        Ok(TileOrigin::Dice(row.chunks(FACES).map(<[_]>::to_vec).collect()))
    }

    fn letters(&mut self, request: &Request) -> Result<TileOrigin, String> {
        let counts = letter_counts(request, |_| 1.0)?;
        let weights = |power: f64| {
            WeightedIndex::new(counts.values().map(|count| count.powf(power)))
                .expect("each letter has been counted")
        };
        let (natural, flattened) = (weights(1.0), weights(0.75));
        Ok(TileOrigin::Letters {
            tiles: counts.keys().map(|letters| self.add_tile(letters)).collect(),
            natural,
            flattened,
        })
    }
}

impl FilledBoard {
    /// Like `clone_from` for two layouts from one bag, but without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.board.tiles.copy_from_slice(&other.board.tiles);
        self.dice.copy_from_slice(&other.dice);
    }
}

/// A word as the plainest tiles that spell it. It ends early at a Q that no tile can spell.
pub fn split_into_tiles(mut key: &[Symbol], q_is_qu: bool) -> impl Iterator<Item = &[Symbol]> {
    std::iter::from_fn(move || {
        let letters = (!key.is_empty()).then(|| symbols::first_tile(key, q_is_qu))??;
        key = &key[letters.len()..];
        Some(letters)
    })
}

/// `weight` takes the length of a word.
fn letter_counts<'a>(
    request: &Request<'a>,
    weight: fn(usize) -> f64,
) -> Result<BTreeMap<&'a [Symbol], f64>, String> {
    let (mut counts, q_is_qu) = (BTreeMap::new(), request.rules.q_is_qu);
    for key in sample(request.dictionary, SAMPLED_WORDS) {
        let own = weight(symbols::letters(key).count().max(5));
        split_into_tiles(key, q_is_qu)
            .for_each(|letters| *counts.entry(letters).or_default() += own);
    }
    counts.retain(|letters, _| request.can_have_tile(letters));
    if counts.is_empty() {
        Err("the dictionary has no words to draw letters from".to_owned())
    } else {
        Ok(counts)
    }
}

fn sample(dictionary: &Dictionary, words: usize) -> impl Iterator<Item = &[Symbol]> {
    dictionary
        .words()
        .step_by(dictionary.len().div_ceil(words).max(1))
        .map(|word| dictionary.key(word))
}

/// Whether most of the dictionary is in the built-in list, and so suits dice made for English.
fn is_english(request: &Request) -> bool {
    let is_known =
        |key: &[Symbol]| request.built_in.has(&symbols::decode(key).to_ascii_lowercase());
    let verdicts: Vec<bool> = sample(request.dictionary, 200).map(is_known).collect();
    2 * verdicts.iter().filter(|&&is_known| is_known).count() > verdicts.len()
}
