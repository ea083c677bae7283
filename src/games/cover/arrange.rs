//! How the theme words share out a board's tiles, and what is wrong with that.

use super::search::{Cover, find_cover};
use crate::base::{
    Cancellable, Code, Control, Phrase, at_least, limits, phrase, plural, quoted, series,
};
use crate::engine::{Board, Budget, Path, Tile, Trace, Tracer};
use crate::games::places::{cell_name, some_tiles};
use crate::games::{Arrangement, Cure, Fault, SetterWord, Setup};

pub fn arrange(setup: Setup) -> Cancellable<Arrangement> {
    let Setup { board, words, .. } = setup;
    if words.is_empty() {
        let message =
            "this board has no theme words; list them under it with words = and spangram =";
        let fault = Fault { cure: Some(Cure::InSection), ..Fault::new(Code::NoCover, message) };
        return Ok(Arrangement {
            summary: "no theme words".to_owned(),
            paths: None,
            faults: vec![fault],
        });
    }
    let (letters, room) = (words.iter().map(|word| word.length).sum(), board.letter_count());
    let tiles = plural(board.tile_count(), "tile");
    let all = plural(words.len(), "word");
    // More letters may be on their way to the words, or more rows to the board.
    let cure =
        (letters != room).then_some(if letters < room { Cure::MoreWords } else { Cure::MoreRows });
    let no_cover = |reason| Fault { cure, ..Fault::new(Code::NoCover, reason) };
    let unarranged = |fault| {
        let summary = format!("{all} · {} for {tiles}", plural(letters, "letter"));
        Ok(Arrangement { summary, paths: None, faults: vec![fault] })
    };
    if words.len() > limits::THEME_WORDS {
        let message = format!(
            "the board has more than {} theme words, which is the limit",
            limits::THEME_WORDS
        );
        return unarranged(Fault::new(Code::LimitExceeded, message));
    } else if board.tiles.contains(&Tile::WILDCARD) {
        let unfilled = "the board still has ? tiles; the action Fill lays the words out";
        return unarranged(no_cover(
            letter_mismatch(letters, room).unwrap_or(unfilled.into()).to_string(),
        ));
    }

    let tracer = Tracer::new(board.clone(), setup.rules.movement);
    let keys: Vec<_> = words.iter().map(|word| word.key).collect();
    let spangram = words.iter().position(|word| word.role == Some(&super::SPANGRAM));
    let cover = find_cover(&tracer, &keys, spangram, setup.control)?;
    let (mut faults, mut reasons) = (
        Vec::new(),
        Vec::from_iter(letter_mismatch(letters, room).map(|reason| reason.to_string())),
    );
    if cover.is_settled {
        let writer = Writer { board, words };
        faults.extend(writer.not_spanning(&cover).into_iter().chain(writer.several_covers(&cover)));
        if cover.rival.is_none() {
            faults.extend(writer.repeated_words(&cover));
        }
        if !cover.is_whole {
            reasons.extend(writer.why_left_out(&cover, &tracer, setup.control)?);
            reasons.extend(writer.left_over(&cover));
        }
    } else {
        let message = "the search reached its limit on work before it knew in how many ways the words cover the board";
        faults.push(Fault::new(Code::SearchIncomplete, message));
    }
    faults.extend((!reasons.is_empty()).then(|| no_cover(reasons.join("; "))));

    let mut paths: Vec<_> = keys.into_iter().map(<[_]>::to_vec).zip(cover.paths).collect();
    paths.retain(|(_, path)| !path.is_empty());
    let some =
        if paths.len() < words.len() { format!("{} of ", paths.len()) } else { String::new() };
    let used: usize = paths.iter().map(|(_, path)| path.len()).sum();
    let summary = format!("{some}{all} · {}{used} of {tiles}", at_least(cover.is_best));
    Ok(Arrangement { summary, paths: Some(paths), faults })
}

/// How many letters to add or to remove, unless the words have as many as the board.
pub fn letter_mismatch(letters: usize, room: usize) -> Option<Phrase> {
    let gap = letters.abs_diff(room);
    (letters != room).then(|| match letters < room {
        true => phrase!("the words have {} letters and the board has {}, so add {} letter|the words have {} letters and the board has {}, so add {} letters", letters, room, gap),
        false => phrase!("the words have {} letters and the board has {}, so remove {} letter|the words have {} letters and the board has {}, so remove {} letters", letters, room, gap),
    })
}

struct Writer<'a> {
    board: &'a Board,
    words: &'a [SetterWord<'a>],
}

impl Writer<'_> {
    fn name(&self, word: usize) -> String {
        quoted(self.words[word].spelling)
    }

    fn left_over(&self, cover: &Cover) -> Option<String> {
        let mut is_left: Vec<bool> =
            self.board.tiles.iter().map(|&tile| tile != Tile::HOLE).collect();
        cover.paths.iter().flatten().for_each(|&cell| is_left[cell as usize] = false);
        let left: Path = (0..is_left.len() as u32).filter(|&cell| is_left[cell as usize]).collect();
        let (count, verb) =
            (plural(left.len(), "tile"), if left.len() == 1 { "is" } else { "are" });
        (!left.is_empty())
            .then(|| format!("{count} {verb} left over: {}", some_tiles(self.board, &left)))
    }

    fn why_left_out(
        &self,
        cover: &Cover,
        tracer: &Tracer,
        control: &Control,
    ) -> Cancellable<Option<String>> {
        if let Some(clash) = &cover.clash {
            let (word, other) = (self.name(clash.word), self.name(clash.other));
            let (tile, place) =
                (self.board.face(clash.cell as usize).text(), cell_name(self.board, clash.cell));
            return Ok(Some(match clash.is_crossing {
                true => format!("{word} would cross {other} next to the {tile} at {place}"),
                false => format!("{word} and {other} compete for the {tile} at {place}"),
            }));
        }
        let Some(word) = cover.paths.iter().position(Path::is_empty) else { return Ok(None) };
        let trace = tracer.trace(self.words[word].key, &mut Budget::new(Budget::WORD, control))?;
        let is_absent = !matches!(trace, Trace::Found(_));
        Ok(Some(format!(
            "{} {}",
            self.name(word),
            if is_absent { "is not on the board" } else { "has no place" }
        )))
    }

    fn not_spanning(&self, cover: &Cover) -> Option<Fault> {
        let word = self
            .words
            .iter()
            .position(|word| word.role == Some(&super::SPANGRAM))
            .filter(|_| !cover.spans)?;
        let message = format!(
            "the spangram {} has to touch two opposite sides of the board, and does not",
            self.name(word)
        );
        let cure = (!cover.is_whole).then_some(Cure::InWord);
        Some(Fault { word: Some(word), cure, ..Fault::new(Code::NotSpanning, message) })
    }

    fn repeated_words(&self, cover: &Cover) -> Vec<Fault> {
        let fault = |(word, other): (usize, &Option<Path>)| {
            let strays: Path = other
                .as_ref()?
                .iter()
                .copied()
                .filter(|cell| !cover.paths[word].contains(cell))
                .collect();
            let message = format!("{} can also be traced on the wrong tiles", self.name(word));
            let places = Some(format!("it can use {}", some_tiles(self.board, &strays)));
            Some(Fault { word: Some(word), places, ..Fault::new(Code::RepeatedWord, message) })
        };
        cover.elsewhere.iter().enumerate().filter_map(fault).collect()
    }

    fn several_covers(&self, cover: &Cover) -> Option<Fault> {
        let rival = cover.rival.as_ref()?;
        let only_in = |one: &Path, other: &Path| -> Path {
            one.iter().copied().filter(|cell| !other.contains(cell)).collect()
        };
        let moved: Vec<usize> = (0..rival.len())
            .filter(|&word| !only_in(&cover.paths[word], &rival[word]).is_empty())
            .collect();
        let names: Vec<String> = moved.iter().take(6).map(|&word| self.name(word)).collect();
        let (own, other) = (&cover.paths[moved[0]], &rival[moved[0]]);
        let message = format!(
            "{} can share out their tiles in more than one way: {} can use {}, or else {}",
            series(&names, "and"),
            names[0],
            some_tiles(self.board, &only_in(own, other)),
            some_tiles(self.board, &only_in(other, own)),
        );
        Some(Fault { word: Some(moved[0]), ..Fault::new(Code::SeveralCovers, message) })
    }
}
