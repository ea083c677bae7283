//! Rates boards against a request, and anneals them towards a better rating.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow::{Break, Continue};

use super::anneal::{Step, anneal};
use super::forecast::Forecast;
use super::hide::Hider;
use crate::base::{Cancellable, Control};
use crate::engine::{self, Board, Budget, Tally, Tracer};
use crate::games::making::chance::Random;
use crate::games::making::{FilledBoard, Goal, Request, TileBag, clean};

#[derive(Clone, Debug)]
pub struct Rated {
    pub filled: FilledBoard,
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub tally: Tally,
    /// How far the board is from qualifying: 0 if it does.
    pub miss: f64,
    /// The figure being maximised, or 0.
    pub value: u64,
}

pub struct Annealer<'a> {
    pub request: &'a Request<'a>,
    pub bag: &'a TileBag,
    pub hider: &'a Hider<'a>,
    pub goal: Option<Goal>,
    pub control: &'a Control,
}

/// Temperatures are on the scale of the logarithm of the score, so they suit any board and rules.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub steps: usize,
    /// After so many, it ends as soon as it has met a board that qualifies.
    pub enough: usize,
    pub hot: f64,
    pub cold: f64,
}

/// How far a forecast may be out, as a share of what an average tile adds to the score.
const DOUBT: f64 = 0.6;
/// Some changes are searched whatever the forecast, so that it can unlearn a prejudice.
const CHECKED_ONE_IN: usize = 1_000;

impl Annealer<'_> {
    /// The best board met on the way. `None` if the work was cancelled before any board was rated.
    pub fn run(
        &self,
        mut filled: FilledBoard,
        schedule: Schedule,
        mut forecast: Option<&mut Forecast>,
        random: &mut Random,
        stop: &dyn Fn() -> bool,
    ) -> Option<Rated> {
        let mut rating = self
            .rate(&filled.board)
            .and_then(|rating| self.with_faults(rating, &filled.board))
            .ok()?;
        let mut best = Rated { filled: filled.clone(), rating };

        // Once it is cold, the search proposes the same few boards again and again.
        let mut known: HashMap<u64, Option<Rating>> = HashMap::new();
        let doubt = DOUBT / self.bag.free_cells.len().max(1) as f64;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let temperature = |done| schedule.hot * (schedule.cold / schedule.hot).powf(done);
        anneal(&mut filled, schedule.steps, temperature, random, |mut step: Step| {
            if (step.number >= schedule.enough && best.rating.miss == 0.0) || stop() {
                return Break(());
            }
            self.bag.mutate(step.trial, step.random);
            let limit = step.highest_cost(rating.cost());
            let board = &step.trial.board;
            let rated = match known.entry(hasher.hash_one(&board.tiles)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let guess = forecast.as_mut().and_then(|forecast| {
                        forecast.guess(&step.before.board.tiles, &board.tiles)
                    });
                    let is_hopeless = |gain: f64| -rating.level() - gain > limit + doubt;
                    if guess.is_some_and(is_hopeless) && !step.number.is_multiple_of(CHECKED_ONE_IN)
                    {
                        return Continue(false);
                    }
                    let Ok(rated) = self.hider.all_fit(board).then(|| self.rate(board)).transpose()
                    else {
                        return Break(());
                    };
                    if let Some((forecast, rated)) = forecast.as_mut().zip(rated) {
                        forecast.learn(rated.level() - rating.level());
                    }
                    *new.insert(rated)
                }
            };
            // Faults only add to the cost, and most changes are turned down without them.
            let hopeful = rated.filter(|rated| rated.cost() <= limit);
            let Ok(rated) = hopeful.map(|rated| self.with_faults(rated, board)).transpose() else {
                return Break(());
            };
            let Some(accepted) = rated.filter(|rated| rated.cost() <= limit) else {
                return Continue(false);
            };
            rating = accepted;
            if rating.beats(best.rating) {
                best = Rated { filled: step.trial.clone(), rating };
            }
            Continue(true)
        });
        Some(best)
    }

    /// Untried dice are rolled again for a board that is too poor to play, though not for ever.
    pub fn roll(&self, random: &mut Random) -> FilledBoard {
        const FEWEST_WORDS: u32 = 10;
        let is_poor = |filled: &FilledBoard| {
            self.bag.is_untried
                && self.rate(&filled.board).is_ok_and(|rating| rating.tally.count < FEWEST_WORDS)
        };
        let playable = (0..8).map(|_| self.bag.roll(random)).find(|filled| !is_poor(filled));
        playable.unwrap_or_else(|| self.bag.roll(random))
    }

    pub fn most_promising(&self, boards: impl Iterator<Item = FilledBoard>) -> Option<FilledBoard> {
        let costs = boards.filter_map(|own| Some((self.rate(&own.board).ok()?.cost(), own)));
        Some(costs.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    fn rate(&self, board: &Board) -> Cancellable<Rating> {
        let Request { dictionary, rules, aims, .. } = *self.request;
        let tally = engine::solve(dictionary, board, rules, &mut Budget::for_board(self.control))?;
        let mut miss = aims.miss(tally, tally.longest.map_or(0, |word| dictionary.length(word)));
        // A board whose result is in doubt never qualifies.
        miss += f64::from(!tally.complete || (tally.count == 0 && self.request.needs_some_word()));
        Ok(Rating { tally, miss, value: self.goal.map_or(0, |goal| goal.value(tally)) })
    }

    fn with_faults(&self, mut rating: Rating, board: &Board) -> Cancellable<Rating> {
        const UNWANTED_WORD: f64 = 0.25;
        const DEAD_TILE: f64 = 0.15;
        let Request { dictionary, rules, aims, .. } = *self.request;
        let faults = clean::faults(self.request, board, self.control)?;
        rating.miss += UNWANTED_WORD * faults.found.len() as f64 + f64::from(!faults.complete);
        if aims.no_dead_tiles {
            let tracer = Tracer::new(board.clone(), rules.movement);
            let dead =
                engine::dead_tiles(dictionary, &tracer, rules.scoring.min_length, self.control)?;
            rating.miss += dead.map_or(1.0, |dead| DEAD_TILE * dead.len() as f64);
        }
        Ok(rating)
    }
}

impl Rating {
    pub fn beats(self, other: Self) -> bool {
        self.miss < other.miss || (self.miss == other.miss && self.value > other.value)
    }

    /// A miss weighs enough that breaking an upper bound never pays.
    fn cost(self) -> f64 {
        4.0 * self.miss - self.level()
    }

    fn level(self) -> f64 {
        (self.value as f64).ln_1p()
    }
}
