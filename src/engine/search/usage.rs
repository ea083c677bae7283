//! Which words use which tiles. That takes every path of every word, not just one.

use std::collections::HashMap;

use super::trace::Tracer;
use super::walk::{AfterWord, Walk, with_closed};
use crate::base::{Cancellable, Control};
use crate::engine::{Dictionary, Face, Path, WordId};

/// For each cell, the words that have a path through it, and those with a path that starts there.
#[derive(Debug)]
pub struct TileUse {
    pub using: Vec<Vec<WordId>>,
    pub starting: Vec<Vec<WordId>>,
}

/// Enough for an ordinary board of 100 by 100, and still a fraction of a second.
const MOST_STEPS: i64 = 5_000_000;
/// For a larger board than that. It is enough to follow every straight line.
const STEPS_A_CELL: i64 = 100;
const MOST_CELLS: usize = 40_000;

impl TileUse {
    /// For words that have just these paths, in ascending order of word.
    pub fn of_paths(cells: usize, paths: &[(WordId, Path)]) -> Self {
        let mut tiles = Self { using: vec![Vec::new(); cells], starting: vec![Vec::new(); cells] };
        for (word, path) in paths {
            tiles.starting[path[0] as usize].push(*word);
            path.iter().for_each(|&cell| tiles.using[cell as usize].push(*word));
        }
        tiles
    }

    /// `None` when the board has too many paths to follow.
    pub fn new(
        dictionary: &Dictionary,
        tracer: &Tracer,
        min_length: usize,
        control: &Control,
    ) -> Cancellable<Option<Self>> {
        let cells = tracer.board().tiles.len();
        if cells > MOST_CELLS {
            return Ok(None);
        }
        // For each word and block of 64 cells, those that it uses and those that it starts on.
        let mut marks: HashMap<(WordId, u32), [u64; 2]> = HashMap::new();
        let is_finished = each_path(dictionary, tracer, min_length, control, |word, path| {
            for run in path.chunk_by(|a, b| a / 64 == b / 64) {
                let mark = marks.entry((word, run[0] / 64)).or_default();
                mark[0] |= run.iter().fold(0, |bits, cell| bits | 1 << (cell % 64));
            }
            marks.entry((word, path[0] / 64)).or_default()[1] |= 1 << (path[0] % 64);
            AfterWord::FindOtherPaths
        })?;
        if !is_finished {
            return Ok(None);
        }
        let mut lists = [vec![Vec::new(); cells], vec![Vec::new(); cells]];
        for ((word, block), mark) in marks {
            for (list, bits) in lists.iter_mut().zip(mark) {
                for bit in (0..64).filter(|bit| bits >> bit & 1 == 1) {
                    list[block as usize * 64 + bit].push(word);
                }
            }
        }
        lists.iter_mut().flatten().for_each(|words| words.sort_unstable());
        let [using, starting] = lists;
        Ok(Some(Self { using, starting }))
    }
}

/// The cells, holes aside, that no word can use. `None` when the board has too many paths to tell.
pub fn dead_tiles(
    dictionary: &Dictionary,
    tracer: &Tracer,
    min_length: usize,
    control: &Control,
) -> Cancellable<Option<Vec<u32>>> {
    if tracer.board().tiles.len() > MOST_CELLS {
        return Ok(None);
    }
    let mut is_dead: Vec<bool> = tracer.board().faces().map(|face| face != Face::Hole).collect();
    let mut dead = is_dead.iter().filter(|&&is_dead| is_dead).count();
    let is_finished = each_path(dictionary, tracer, min_length, control, |_, path| {
        dead -= path.iter().filter(|&&cell| std::mem::take(&mut is_dead[cell as usize])).count();
        if dead > 0 { AfterWord::FindOtherPaths } else { AfterWord::Stop }
    })?;
    Ok((is_finished || dead == 0)
        .then(|| (0..is_dead.len() as u32).filter(|&cell| is_dead[cell as usize]).collect()))
}

/// Shows `visit` each path. False if it stops the walk, or if the steps run out.
pub fn each_path(
    dictionary: &Dictionary,
    tracer: &Tracer,
    min_length: usize,
    control: &Control,
    mut visit: impl FnMut(WordId, &[u32]) -> AfterWord,
) -> Cancellable<bool> {
    let mut steps = MOST_STEPS.max(STEPS_A_CELL * tracer.board().tiles.len() as i64);
    with_closed(|closed| {
        for part in dictionary.parts() {
            let mut walk =
                Walk::new(part.trie, tracer.board(), tracer.grid(), closed, |word, path| {
                    let wanted = part.word(word).filter(|word| word.length() >= min_length);
                    wanted.map_or(AfterWord::CloseWord, |word| visit(word.word(), path))
                });
            for (symbol, cell) in
                (1..32).flat_map(|symbol| tracer.starts(symbol).map(move |cell| (symbol, cell)))
            {
                control.check()?;
                let Some(left) = walk.start(symbol, cell, steps) else { return Ok(false) };
                steps = left;
            }
        }
        Ok(true)
    })
}
