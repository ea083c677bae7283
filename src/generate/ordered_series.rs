//! Makes the boards of an order at the size that their words need, or says why it could not.

use super::order::Order;
use super::series::{Series, Shortfall, can_hide, make_boards, smallest_board, square_or_shape};
use super::{Request, TimeLimit};
use crate::base::{Cancelled, Phrase, limits, phrase, plural};
use crate::engine::Board;

pub struct Failure {
    pub reason: Phrase,
    /// What may follow the reason on the command line, whose flags it names.
    pub advice: String,
}

impl<Reason: Into<Phrase>> From<Reason> for Failure {
    fn from(reason: Reason) -> Self {
        Self { reason: reason.into(), advice: String::new() }
    }
}

impl From<Cancelled> for Failure {
    fn from(cancelled: Cancelled) -> Self {
        cancelled.to_string().into()
    }
}

/// The same on a square of this side, or the order's shape with as many tiles. `None` if a larger one might do.
pub fn search_at(
    order: &Order,
    request: &mut Request,
    side: usize,
    limit: TimeLimit,
    notes: &mut Vec<Phrase>,
) -> Option<(Series, Option<Failure>)> {
    request.template = square_or_shape(side, order.shape);
    let sized = Order {
        size: Some((side, side)),
        time: order.time,
        maximize: order.maximize,
        ..Order::default()
    };
    let own = limit.renewed(order.time_for(&request.template));
    let may_grow = request.template.tiles.len() < limits::PAGE_TILES && request.dice.is_none();
    let game = request.rules.kind.game();
    // A trial costs more than the board itself, and a square with a third of its tiles to spare needs none.
    let letters = request.letters_to_lay();
    let is_roomy =
        order.shape.is_none() && request.message.is_none() && 3 * letters <= 2 * side * side;
    let lacks_room = || {
        (game.room_refusal)(request).is_some()
            || !is_roomy
                && (game.maker)(request).is_ok_and(|maker| {
                    !maker.can_hide(own) && maker.quickly(limit.control).is_none()
                })
    };
    (!may_grow || !lacks_room() || own.has_run_out()).then(|| search(&sized, request, limit, notes))
}

/// The order's time counts from now, whatever the end of `limit`.
pub fn search(
    order: &Order,
    request: &mut Request,
    limit: TimeLimit,
    notes: &mut Vec<Phrase>,
) -> (Series, Option<Failure>) {
    let started = (limit.clock)();
    let limit_for =
        |request: &Request| TimeLimit { end: started + order.time_for(&request.template), ..limit };
    let is_late = |request: &Request| (limit.clock)() >= limit_for(request).end;
    let has_size = order.size.is_some() || request.dice.is_some() || order.template.is_some();
    let least_side = request.rules.kind.game().least_side;
    let mut has_room = true;
    if let Some(least) = least_side.filter(|_| !has_size && !request.hidden.is_empty()) {
        let least = least(request);
        let exact = (request.rules.kind.game().exact_boards)(request).into_iter();
        let fits = |template: &Board| {
            can_hide(&Request { template: template.clone(), ..request.clone() }, limit_for(request))
        };
        let board = exact
            .filter(|_| order.shape.is_none())
            .find(fits)
            .or_else(|| smallest_board(request, least, order.shape, limit_for(request)));
        has_room = board.is_some();
        let smallest = order.shape.map_or(Board::blank(least, least), |shape| shape.holding(0));
        request.template = board.unwrap_or(smallest);
    } else if let Some(shape) = order.shape.filter(|_| !has_size) {
        request.template = shape.holding(0);
    } else if !has_size && (request.rules.kind.game().room_refusal)(request).is_some() {
        let exact = (request.rules.kind.game().exact_boards)(request).into_iter().next();
        request.template = exact.unwrap_or(request.template.clone());
    }
    // A search for the best board gets longer once it has grown.
    let time = order.time_for(&request.template);
    let each = (order.time.is_none() && request.maximize.is_none()).then_some(time);
    let none = |shortfall| Series { boards: Vec::new(), shortfall: Some(shortfall) };
    let crowding = request.rules.kind.game().crowding;
    let series = if !has_room && is_late(request) {
        none(Shortfall::OutOfTime { nearest: None })
    } else if let Some(reason) = each.and_then(|_| crowding(request, limit_for(request))) {
        none(Shortfall::Crowded(reason))
    } else {
        make_boards(request, limit_for(request), each)
    };
    let (mut failure, may_lack_room): (Failure, _) = match &series.shortfall {
        None => {
            if request.maximize.is_none() && each.is_none() && is_late(request) {
                notes.push(phrase!(
                    "time ran out as the last board was made, so the seed may not give it again"
                ));
            }
            return (series, None);
        }
        Some(Shortfall::Impossible(reason)) => {
            (phrase!("impossible: {}", reason.clone()).into(), true)
        }
        Some(Shortfall::Crowded(reason)) => (reason.clone().into(), true),
        Some(Shortfall::Interrupted) => (
            "interrupted before the request was met; any board printed is the best so far"
                .to_owned()
                .into(),
            false,
        ),
        Some(Shortfall::OutOfTime { nearest }) => {
            let seconds = time.as_secs_f64().to_string();
            let reason = phrase!("not found in time ({} s); {}", seconds, request.remedy());
            let mut advice = "; a longer --time may also help".to_owned();
            advice.extend(nearest.map(|tally| {
                format!(
                    "; the nearest had {} and {}",
                    plural(tally.score, "point"),
                    plural(tally.count, "word")
                )
            }));
            (Failure { reason, advice }, nearest.is_none())
        }
    };
    let larger = request.template.tiles.len().isqrt() + 1;
    if order.size.is_some()
        && may_lack_room
        && least_side.is_some()
        && let Some(Board { width, .. }) =
            smallest_board(request, larger, order.shape, limit.renewed(time))
    {
        failure.reason =
            phrase!("{}; the words fit at the size {}", failure.reason, format!("{width}x{width}"));
    }
    (series, Some(failure))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    use std::time::Duration;

    use super::*;
    use crate::analysis::testing::analyze;
    use crate::base::Control;
    use crate::engine::{Folding, WordList};
    use crate::generate::HiddenWord;

    /// Time passes only as the clock is read, so the limit is one on work.
    fn strands_refusal(words: &str) -> Option<String> {
        let analysis = analyze("rules = strands");
        let hidden = |spelling| HiddenWord {
            spelling,
            key: WordList::key_of(spelling, &Folding::default()).unwrap().0,
        };
        let hidden = words.split(' ').map(hidden).collect();
        let mut request = Request { hidden, ..Request::new(&analysis, 1).unwrap() };
        let (readings, control) = (AtomicU64::new(0), Control::default());
        let clock = &|| Duration::from_micros(readings.fetch_add(20, Relaxed));
        let limit = TimeLimit { clock, ..TimeLimit::endless(&control) };
        let (_, failure) = search(&Order::default(), &mut request, limit, &mut Vec::new());
        failure.map(|failure| failure.reason.to_string())
    }

    #[test]
    fn rhymes_are_laid_in_a_strands_or_else_named_as_too_alike() {
        assert_eq!(strands_refusal("cake lake make take wordfamily"), None);
        let refusal = strands_refusal("cake lake make take bake rake wake wordfamily").unwrap();
        assert!(refusal.starts_with(r#""cake", "lake", "make" and 4 more are too alike"#));
    }
}
