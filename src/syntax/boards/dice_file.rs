//! A set of dice as text: one die to a line.

use crate::base::{Span, limits, quoted};
use crate::engine::{is_word, letters};
use crate::syntax::lines::{is_separator, lines, unquote};

const MOST_DICE: usize = 10_000;

/// Each die's faces, among which `.` is a blocked one. The error names the line.
pub fn read_dice(text: &str) -> Result<Vec<Vec<String>>, String> {
    let mut dice: Vec<Vec<String>> = Vec::new();
    for (number, line) in
        (1..).zip(lines(text, Span::whole(text))).filter(|(_, line)| !line.is_blank(text))
    {
        let faces = faces_of(unquote(line.content.of(text).trim_matches(is_separator)));
        let is_face = |face: &&&str| {
            **face == "." || (is_word(face) && letters(face).count() <= limits::TILE_LETTERS)
        };
        if let Some(bad) = faces.iter().find(|face| !is_face(face)) {
            return Err(format!(
                "{} on line {number} is no face of a die, which has up to three letters",
                quoted(bad)
            ));
        } else if let Some(first) = dice.first().filter(|first| first.len() != faces.len()) {
            let (own, usual) = (faces.len(), first.len());
            return Err(format!(
                "the die on line {number} has {own} faces and the first has {usual}; put commas between faces such as Qu"
            ));
        } else if dice.len() == MOST_DICE {
            return Err(format!("it has more than {MOST_DICE} dice, which is the limit"));
        }
        dice.push(faces.into_iter().map(str::to_owned).collect());
    }
    if dice.is_empty() { Err("it has no dice".to_owned()) } else { Ok(dice) }
}

/// Where nothing parts them, small letters belong to the capital before them, as in `HIMNUQu`.
fn faces_of(die: &str) -> Vec<&str> {
    if die.contains(is_separator) {
        return die
            .split(is_separator)
            .map(|face| face.trim_matches('"'))
            .filter(|face| !face.is_empty())
            .collect();
    }
    let all: Vec<&str> = letters(die).collect();
    let has_capitals = die.contains(char::is_uppercase);
    let faces = all.chunk_by(|_, next| has_capitals && next.starts_with(char::is_lowercase));
    faces
        .map(|face| {
            Span::locate(face[0], die).through(Span::locate(face[face.len() - 1], die)).of(die)
        })
        .collect()
}
