//! From a request to its boards: shares out the time, and says why if they are not all there.

use std::time::Duration;

use serde_json::json;

use super::shape::Shape;
use super::{MOST_TILES, Request, TimeLimit};
use crate::base::{Phrase, limits};
use crate::engine::{Board, Tally};
use crate::games::making::{Generated, Maker};

#[derive(Debug)]
pub struct Series {
    pub boards: Vec<Generated>,
    pub shortfall: Option<Shortfall>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// No board at all can meet the request, for this reason.
    Impossible(Phrase),
    /// A few attempts failed, and for this reason more would very likely fail too.
    Crowded(Phrase),
    OutOfTime {
        nearest: Option<Tally>,
    },
    /// The last board, if any, is the best so far and may not meet the request.
    Interrupted,
}

/// With a time for `each`, every board that is made gives the next one so long.
/// Each board is one part of the work that the caller has begun.
pub fn make_boards(request: &Request, limit: TimeLimit, each: Option<Duration>) -> Series {
    let mut boards = Vec::new();
    let shortfall = match (request.rules.kind.game().maker)(request) {
        Ok(generator) => fill_series(&*generator, request, limit, each, &mut boards).err(),
        Err(reason) => Some(Shortfall::Impossible(reason)),
    };
    Series { boards, shortfall }
}

/// Whether a fixed amount of work is enough to hide the words.
pub fn can_hide(request: &Request, limit: TimeLimit) -> bool {
    (request.rules.kind.game().maker)(request).is_ok_and(|generator| generator.can_hide(limit))
}

/// A shape has at least as many tiles as the square.
pub fn square_or_shape(side: usize, shape: Option<Shape>) -> Board {
    shape.map_or(Board::blank(side, side), |shape| shape.holding(side * side))
}

/// The smallest square, from a side of `least` up, in which the words were really hidden, or the shape
/// with as many tiles. `None` if time ran out, or if something other than room stands in the way.
pub fn smallest_board(
    request: &Request,
    least: usize,
    shape: Option<Shape>,
    limit: TimeLimit,
) -> Option<Board> {
    let (game, mut side) = (request.rules.kind.game(), least);
    while (1..=limits::HIDDEN_WORDS).contains(&request.hidden.len()) && !limit.has_run_out() {
        let template = square_or_shape(side, shape);
        if template.tiles.len() > MOST_TILES {
            break;
        }
        let tried = Request { template, ..request.clone() };
        if (game.room_refusal)(&tried).is_none() && (game.maker)(&tried).ok()?.can_hide(limit) {
            return Some(tried.template);
        }
        side += 1 + side / 8;
    }
    None
}

fn fill_series(
    generator: &dyn Maker,
    request: &Request,
    mut limit: TimeLimit,
    each: Option<Duration>,
    boards: &mut Vec<Generated>,
) -> Result<(), Shortfall> {
    for number in 0..request.count {
        // A search for the best board would use all the time there is, so each gets only its share.
        let share = limit.end.saturating_sub((limit.clock)()) / (request.count - number);
        let own_limit = if request.maximize.is_some() { limit.renewed(share) } else { limit };
        let result = generator.generate(number.into(), own_limit);
        let is_met = result.as_ref().is_some_and(|result| result.meets_request);
        let nearest = result.as_ref().map(|result| result.tally);
        let is_interrupted = limit.control.is_cancelled();
        boards.extend(result.filter(|result| is_met || (is_interrupted && result.tally.complete)));
        if is_interrupted && !(is_met && number + 1 == request.count) {
            return Err(Shortfall::Interrupted);
        } else if !is_met {
            return Err(Shortfall::OutOfTime { nearest });
        }
        limit.control.finish_parts(1);
        limit.control.offer_board(|| json!(request.picture(&boards[number as usize].board)));
        limit = each.map_or(limit, |time| limit.renewed(time));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    use std::sync::{Arc, LazyLock};

    use proptest::prelude::*;

    use super::*;
    use crate::analysis::{Analysis, Options, ParsedText};
    use crate::base::Control;
    use crate::engine::{self, Budget, Folding, Tile, WordList};
    use crate::files::Folder;
    use crate::games::making::Goal;
    use crate::generate::{Aims, DiceSet, HiddenWord};
    use crate::loading::{IncludeLoader, Library};
    use crate::render::Drawing;

    static ENGLISH: LazyLock<Analysis> = LazyLock::new(|| {
        let (library, folder) = (Library::default(), Folder::default());
        let control = Control::default();
        let lists = IncludeLoader::new(&library, &folder, &control);
        Analysis::new(ParsedText::new(String::new()), &lists, Options::default(), Arc::default())
            .unwrap()
    });

    fn request<'a>(side: usize, words: &[&'a str], seed: u64) -> Request<'a> {
        let hidden = |&spelling| HiddenWord {
            spelling,
            key: WordList::key_of(spelling, &Folding::default()).unwrap().0,
        };
        Request {
            template: Board::blank(side, side),
            hidden: words.iter().map(hidden).collect(),
            ..Request::new(&ENGLISH, seed).unwrap()
        }
    }

    /// Time passes only as the clock is read, a millisecond each time.
    fn make(request: &Request, seconds: u64) -> Series {
        let readings = AtomicU64::new(0);
        let clock = &|| Duration::from_millis(readings.fetch_add(1, Relaxed));
        let end = Duration::from_secs(seconds);
        make_boards(request, TimeLimit { clock, end, control: &Control::default() }, None)
    }

    fn words_of<'a>(request: &Request<'a>) -> Vec<&'a str> {
        let series = make(request, 10_000);
        assert_eq!(series.shortfall, None);
        let control = Control::default();
        let solved = engine::solve_with_words(
            request.dictionary,
            &series.boards[0].board,
            request.rules,
            &mut Budget::for_board(&control),
        );
        solved.unwrap().1.into_iter().map(|word| request.dictionary.spelling(word)).collect()
    }

    proptest! {
        #![proptest_config(crate::base::property::cases(12))]

        #[test]
        fn long_words_from_one_real_board_can_be_hidden_again(seed: u64) {
            let aims = Aims { longest: "8..".parse().unwrap(), ..Aims::default() };
            let mut words = words_of(&Request { aims, ..request(4, &[], seed) });
            words.sort_by_key(|word| std::cmp::Reverse(word.len()));
            let found = words_of(&request(4, &words[..5], seed));
            prop_assert!(words[..5].iter().all(|word| found.contains(word)), "{:?}", &words[..5]);
        }
    }

    /// The clock is read once for each mend, so the limit is one on work.
    #[test]
    fn a_strands_with_many_letters_alike_takes_few_mends() {
        let words = ["illmanage", "negotiate", "finagle", "contrive", "engineer", "finesse"];
        let analysis = crate::analysis::testing::analyze("rules = strands");
        let hidden = request(0, &words, 0).hidden;
        let ten = Request { hidden, count: 10, ..Request::new(&analysis, 1).unwrap() };
        assert_eq!(make(&ten, 4).shortfall, None);
    }

    #[test]
    fn polishing_is_shared_out_by_work_and_not_by_the_clock() {
        let request = Request {
            count: 20,
            polish: Duration::from_secs(1),
            ..request(15, &["winter", "snow"], 1)
        };
        let [hurried, calm] = [3, 10_000].map(|seconds| make(&request, seconds));
        let tiles = |series: &Series| {
            series.boards.iter().map(|made| made.board.tiles.clone()).collect::<Vec<_>>()
        };
        assert_eq!((tiles(&hurried), hurried.shortfall), (tiles(&calm), None));
    }

    #[test]
    fn words_can_be_hidden_with_real_dice_and_on_a_large_board() {
        let words = ["winter", "snow", "quiet"];
        for request in [
            Request { dice: DiceSet::for_size(4, 4), ..request(4, &words, 1) },
            request(12, &words, 1),
        ] {
            let found = words_of(&request);
            assert!(words.iter().all(|word| found.contains(word)));
        }
    }

    #[test]
    fn the_best_board_keeps_its_fixed_tiles_its_words_and_its_dice() {
        let best = |request: Request| {
            let request = Request { maximize: Some(Goal::Score), ..request };
            let board = make(&request, 60).boards.remove(0).board;
            Drawing::of(&board, request.folding, request.rules).tiles
        };
        let mut template = Board::blank(3, 3);
        (template.tiles[0], template.tiles[5]) = (Tile::HOLE, Tile::ascii(b'Z'));
        let tiles = best(Request { template, ..request(3, &["jam"], 1) });
        assert_eq!((&tiles[0], tiles[5].as_deref()), (&None, Some("Z")));
        assert!(tiles.contains(&Some("J".to_owned())), "{tiles:?}");

        // More vowels would score more, but only one of these dice has any.
        let dice = DiceSet::read("ours", "AEIO\nBBBB\nCCCC\nDDDD").unwrap();
        let mut tiles = best(Request { dice: Some(&dice), ..request(2, &[], 1) });
        tiles.retain(|tile| !matches!(tile.as_deref(), Some("B" | "C" | "D")));
        assert_eq!(tiles.len(), 1);
    }

    #[test]
    fn impossible_requests_are_refused_with_the_reason() {
        let reason = |request: Request| match make(&request, 1).shortfall {
            Some(Shortfall::Impossible(reason)) => Some(reason.to_string()),
            _ => None,
        };
        assert_eq!(
            reason(request(4, &["abcdefghi", "jklmnoprs"], 0)).unwrap(),
            "needs 18 tiles, the board has 16"
        );
        assert_eq!(
            reason(request(4, &["at"], 0)).unwrap(),
            "cannot hide \"at\": it has 2 letters, and min-length is 3"
        );
        assert!(reason(request(4, &["qat"], 0)).unwrap().contains("Q without a U"));
        assert_eq!(
            reason(Request { dice: DiceSet::for_size(4, 4), ..request(5, &[], 0) }).unwrap(),
            "new-1992 has 16 dice, and the board needs 25"
        );
        assert_eq!(reason(request(2, &["quiet"], 0)), None);
    }
}
