//! Runs attempts on all cores, and decides which board wins and when to stop.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::breeding::Pool;
use super::forecast::Forecast;
use super::hide::{Annealed, Hider};
use super::rating::{Annealer, Rated, Rating, Schedule};
use crate::base::{Control, Phrase, lock, parallel, plural};
use crate::engine::{Board, Grid};
use crate::games::making::{
    Aims, Generated, Goal, Maker, Request, TileBag, TimeLimit, USUAL_TIME, chance, needs,
};

pub struct Generator<'a> {
    request: &'a Request<'a>,
    bag: TileBag,
}

/// One board's search.
struct Attempts<'a> {
    annealer: Annealer<'a>,
    limit: TimeLimit<'a>,
    board_number: u64,
    started: Duration,
    /// The best figure that the progress line has shown.
    shown: Mutex<Option<Rating>>,
}

/// Attempts that run side by side. It is fixed, since it must not depend on the cores.
const ROUND: usize = 8;
/// Up to so many tiles, a fresh start often leads to the best board, which breeding alone may miss.
const FEW_TILES: usize = 16;
/// For longer lists, annealing takes seconds to fail, and a larger board is the better choice.
const MOST_LETTERS_TO_ANNEAL: usize = 60;
/// The annealing that a whole series may be expected to need, which is a few seconds' worth.
const MOST_WORK: u64 = 2_000_000_000;
/// In tiles searched. It takes about a tenth of that time on a slow machine.
const POLISH_A_SECOND: f64 = 100_000.0;
/// Rounds of attempts to hide words, each with the breaks past which another round is not worth it.
const TRIALS: [(usize, f64); 4] = [(2, 5.0), (8, 3.0), (16, 2.0), (32, 0.0)];

impl<'a> Generator<'a> {
    /// The error says why no board at all can meet the request.
    pub fn new(request: &'a Request<'a>) -> Result<Self, Phrase> {
        needs::check(request, needs::too_few_tiles)?;
        Ok(Self { request, bag: TileBag::new(request)? })
    }

    fn with_attempts(
        &self,
        board_number: u64,
        limit: TimeLimit,
        search: impl FnOnce(&Attempts) -> Option<Rated>,
    ) -> Option<Rated> {
        let request = self.request;
        // With nothing else asked for, the tiles round hidden words are chosen to make more words.
        let fills_well = !request.hidden.is_empty() && request.aims == Aims::default();
        let goal = request.maximize.or(fills_well.then_some(Goal::Words));
        let hider = Hider::new(request, &self.bag, limit);
        let annealer =
            Annealer { request, bag: &self.bag, hider: &hider, goal, control: limit.control };
        let (started, shown) = ((limit.clock)(), Mutex::default());
        search(&Attempts { annealer, limit, board_number, started, shown })
    }
}

impl Maker for Generator<'_> {
    fn can_hide(&self, limit: TimeLimit) -> bool {
        let hider = Hider::new(self.request, &self.bag, limit);
        // Several times in a few tries, so that each board of a series is all but sure to be laid too.
        let is_laid = |attempt| {
            let random = &mut chance::for_attempt(self.request.seed, 0, attempt);
            hider.lay(&mut self.bag.roll(random), 4, random)
        };
        let count = self.request.count as usize;
        if (0..count.clamp(2, 8)).all(is_laid) {
            return true;
        } else if hider.letters() > MOST_LETTERS_TO_ANNEAL {
            return false;
        }
        let anneal = |attempt: usize| {
            let random = &mut chance::for_attempt(self.request.seed, 0, attempt);
            let mut filled = self.bag.roll(random);
            let Annealed { breaks, work } =
                hider.hide(&mut filled, random, &|| limit.has_run_out());
            // A die has few faces to choose from, so those are left to the search itself.
            let is_unclean =
                breaks == 0.0 && !self.bag.has_dice() && !hider.clean(&mut filled, random);
            Annealed { breaks: breaks + f64::from(is_unclean), work }
        };
        let mut tried: Vec<Annealed> = Vec::new();
        for (attempts, most_breaks) in TRIALS {
            let round = parallel::map(attempts, true, |(), index| anneal(tried.len() + index));
            let fewest = round.iter().map(|one| one.breaks).fold(f64::INFINITY, f64::min);
            tried.extend(round);
            let hidden = tried.iter().filter(|one| one.breaks == 0.0).count();
            let work: u64 = tried.iter().map(|one| one.work).sum();
            // The series is expected to take `count * work / hidden`.
            let needed = (count as u64 * work).div_ceil(MOST_WORK).max(1) as usize;
            if hidden >= needed || hidden + 1 < needed || fewest > most_breaks {
                return hidden >= needed;
            }
        }
        false
    }

    fn quickly(&self, control: &Control) -> Option<Board> {
        const ATTEMPTS: usize = 40;
        let limit = TimeLimit::endless(control);
        let is_met = |result: &Rated| result.rating.miss == 0.0;
        let search = |attempts: &Attempts| {
            (0..ATTEMPTS)
                .filter_map(|number| attempts.attempt(number, None, &|| false))
                .find(is_met)
        };
        Some(self.can_hide(limit).then(|| self.with_attempts(0, limit, search))??.filled.board)
    }

    fn generate(&self, board_number: u64, limit: TimeLimit) -> Option<Generated> {
        let best = self.with_attempts(board_number, limit, |attempts| {
            if self.request.maximize.is_some() {
                attempts.best()
            } else {
                attempts.first_to_qualify()
            }
        })?;
        Some(Generated {
            board: best.filled.board,
            tally: best.rating.tally,
            meets_request: best.rating.miss == 0.0,
        })
    }
}

impl Attempts<'_> {
    fn first_to_qualify(&self) -> Option<Rated> {
        let (mut nearest, mut attempts) = (None, 0..1);
        let first_success = AtomicUsize::new(usize::MAX);
        loop {
            let results = parallel::map(attempts.len(), attempts.len() > 1, |(), index| {
                let number = attempts.start + index;
                let result =
                    self.attempt(number, None, &|| first_success.load(Relaxed) < number)?;
                if result.rating.miss == 0.0 {
                    first_success.fetch_min(number, Relaxed);
                }
                Some(result)
            });
            for result in results.into_iter().flatten() {
                if result.rating.miss == 0.0 {
                    return Some(result);
                }
                keep_better(&mut nearest, result);
            }
            if self.limit.has_run_out() {
                return nearest;
            }
            attempts = attempts.end..attempts.end + ROUND;
        }
    }

    fn best(&self) -> Option<Rated> {
        let Annealer { request, bag, .. } = self.annealer;
        let cells = bag.free_cells.len();
        // The search ends when so many rounds have not bettered the best.
        let patience = if cells <= FEW_TILES { 14 } else { (cells * cells / 16).min(50) };
        let (mut pool, mut last_gain) = (Pool::new(bag), 0);
        let mut forecast = Forecast::new(&Grid::new(&request.template, request.rules.movement));
        for round in 0.. {
            // The first attempts are slow, since the forecast has everything to learn.
            let attempts = if round == 0 { 2 } else { ROUND };
            let results = parallel::map(attempts, true, |(), index| {
                let (number, mut own) = (round * ROUND + index, forecast.clone());
                let is_fresh = round < 2 || (cells <= FEW_TILES && index % 2 == 1);
                let bred = (!is_fresh).then(|| self.breed(number, &pool, &mut own)).flatten();
                Some((bred.or_else(|| self.attempt(number, Some(&mut own), &|| false))?, own))
            });
            for (result, learned) in results.into_iter().flatten() {
                forecast = learned;
                if pool.add(result) {
                    last_gain = round;
                }
            }
            let is_met = pool.best().is_some_and(|best| best.rating.miss == 0.0);
            if self.limit.has_run_out() || (is_met && round - last_gain >= patience) {
                break;
            }
        }
        pool.best().cloned()
    }

    /// Anneals the most promising of some crosses. `None` if none keeps the hidden words.
    fn breed(&self, number: usize, pool: &Pool, forecast: &mut Forecast) -> Option<Rated> {
        const TRIES: usize = 200;
        const CROSSES: usize = 20;
        let random =
            &mut chance::for_attempt(self.annealer.request.seed, self.board_number, number);
        let stop = &|| self.is_late();
        // The forecast is too coarse for the last few points, so the best board gets searches without it.
        let result = if number.is_multiple_of(ROUND) {
            let best = pool.best()?.filled.clone();
            self.annealer.run(best, self.cooling(3, 0.3, 0.1), None, random, stop)?
        } else {
            let crosses = (0..TRIES).take_while(|_| !stop()).filter_map(|_| pool.cross(random));
            let fitting = crosses.filter(|cross| self.annealer.hider.all_fit(&cross.board));
            let start = self.annealer.most_promising(fitting.take(CROSSES))?;
            self.annealer.run(start, self.cooling(12, 0.3, 0.2), Some(forecast), random, stop)?
        };
        self.show(&result);
        Some(result)
    }

    /// It also reports the share of the time that has gone.
    fn is_late(&self) -> bool {
        let [spent, allowed] = [(self.limit.clock)(), self.limit.end]
            .map(|time| time.saturating_sub(self.started).as_millis() as u64);
        self.limit.control.report_within_part(spent, allowed);
        self.limit.has_run_out()
    }

    /// `None` if it could not hide the words.
    fn attempt(
        &self,
        number: usize,
        forecast: Option<&mut Forecast>,
        is_needless: &dyn Fn() -> bool,
    ) -> Option<Rated> {
        let Annealer { request, bag, hider, .. } = self.annealer;
        let stop = || self.is_late() || is_needless();
        if number > 0 && stop() {
            return None;
        }
        let random = &mut chance::for_attempt(request.seed, self.board_number, number);
        let mut filled = request
            .start
            .as_ref()
            .map_or_else(|| self.annealer.roll(random), |start| bag.adopt(start));
        if !hider.all_fit(&filled.board)
            && !hider.lay(&mut filled, (bag.free_cells.len() / 2).min(40), random)
            && hider.hide(&mut filled, random, &stop).breaks > 0.0
        {
            return None;
        }
        hider.clean(&mut filled, random);
        let result = self.annealer.run(filled, self.schedule(), forecast, random, &stop)?;
        self.show(&result);
        Some(result)
    }

    fn schedule(&self) -> Schedule {
        let cells = self.annealer.bag.free_cells.len().max(1);
        match (self.annealer.request.maximize, self.annealer.goal) {
            (Some(_), _) => self.cooling(if cells <= FEW_TILES { 120 } else { 30 }, 0.6, 0.35),
            (None, Some(_)) => Schedule {
                steps: (60 * cells).min(1_500).min(40_000 / cells + 1),
                enough: self.polish() / cells,
                hot: 0.05,
                cold: 0.01,
            },
            (None, None) => Schedule { steps: 500 * cells, enough: 0, hot: 0.3, cold: 0.04 },
        }
    }

    /// For the best board. One tile matters less on a larger board, so that is annealed colder. The cap
    /// on steps lets a very large board cool before its time is up.
    fn cooling(&self, effort: usize, hot: f64, cold: f64) -> Schedule {
        let cells = self.annealer.bag.free_cells.len().max(1);
        let steps = effort * (cells * cells).min(100_000 / cells);
        Schedule { steps, enough: usize::MAX, hot: hot / cells as f64, cold: cold / cells as f64 }
    }

    /// The tiles that each board may have searched, just to get more words round the hidden ones.
    fn polish(&self) -> usize {
        let Request { polish, count, .. } = *self.annealer.request;
        (polish.min(USUAL_TIME).as_secs_f64() * POLISH_A_SECOND) as usize / count as usize
    }

    fn show(&self, result: &Rated) {
        let mut shown = lock(&self.shown);
        if shown.is_none_or(|shown| result.rating.beats(shown)) {
            *shown = Some(result.rating);
            let tally = result.rating.tally;
            let which = if result.rating.miss == 0.0 { "best" } else { "nearest" };
            self.limit.control.set_status(format!(
                "{which} so far: {}, {}",
                plural(tally.score, "pt"),
                plural(tally.count, "word")
            ));
        }
    }
}

fn keep_better(best: &mut Option<Rated>, result: Rated) -> bool {
    let is_better = best.as_ref().is_none_or(|best| result.rating.beats(best.rating));
    if is_better {
        *best = Some(result);
    }
    is_better
}
