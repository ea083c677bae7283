//! New tiles for the boards whose words, size or rules the form has changed.

use super::sections::Blank;
use crate::analysis::{Analysis, ScoredBoard};
use crate::base::{Edit, Phrase, phrase};
use crate::engine::Tile;
use crate::generate::{self, Failure, Order, Request, Shape, TimeLimit};
use crate::ide::generation::{self, Made};

/// Each list's boards are the series that New Puzzle would make, so a change that is taken back gives the old tiles.
pub fn lay_boards(
    analysis: &Analysis,
    blanks: &[Blank],
    order: &Order,
    is_resized: bool,
    limit: TimeLimit,
    notes: &mut Vec<Phrase>,
) -> Result<Vec<Edit>, Failure> {
    let boards = Vec::from_iter(analysis.boards());
    let mut requests = Vec::new();
    for blank in blanks {
        let written = boards[blank.board];
        let own = written.scored().and_then(|own| {
            Some((own, Request::for_board(own, order.seed.wrapping_add(blank.list as u64))?))
        });
        let (own, request) = own.ok_or(phrase!("{} has an error in its text", written.titled()))?;
        requests.push((blank, own, generation::with_own_words(own, request)));
    }
    type Item<'a> = (&'a Blank, ScoredBoard<'a>, Request<'a>);
    let are_copies = |(a, first, one): &Item, (b, second, other): &Item| {
        let same_page =
            first.written.settings().page.message == second.written.settings().page.message;
        a.list == b.list && one.keys().eq(other.keys()) && one.rules == other.rules && same_page
    };
    let (mut edits, lists) =
        (Vec::new(), blanks.iter().map(|blank| blank.list + 1).max().unwrap_or(1));
    let count =
        |copies: &[Item]| copies.iter().map(|(blank, ..)| blank.copy + 1).max().unwrap_or(1);
    limit.control.begin(requests.chunk_by(are_copies).map(count).sum());
    for copies in requests.chunk_by(are_copies) {
        let mut request = copies[0].2.clone();
        let mut sizing =
            Order { size: order.size, shape: order.shape, time: order.time, ..Order::default() };
        let game = request.rules.kind.game();
        let is_drawn_by_hand = request.template.tiles.contains(&Tile::HOLE)
            && Shape::of(&request.template).is_none()
            && game.least_side.is_some();
        if is_drawn_by_hand && !is_resized {
            (sizing.size, request.template) = (
                Some((request.template.height(), request.template.width)),
                request.template.emptied(),
            );
        } else {
            request.template = order.read_template(&analysis.config, None)?;
        }
        let (spare, note) = request.leave_out_spare_words().unzip();
        let left_out = Vec::from_iter(spare.into_iter().flatten().map(|word| word.key));
        // A size that nobody has just chosen gives way to the words.
        if !is_resized
            && sizing.size.is_some()
            && !generate::can_hide(&request, limit.renewed(order.time_for(&request.template)))
        {
            let (rows, columns) = sizing.size.take().unwrap_or_default();
            notes.push(phrase!(
                "the words no longer fit {}x{}, so the board has another size",
                rows,
                columns
            ));
        }
        request.count = count(copies) as u32;
        request.polish = order.time_for(&request.template) / lists as u32;
        notes.extend(note);
        let (series, failure) = generate::search(&sizing, &mut request, limit, notes);
        failure.map_or(Ok(()), Err)?;
        for (blank, own, _) in copies {
            let made = Made {
                board: series.boards[blank.copy].board.clone(),
                left_out: left_out.clone(),
                ..Made::default()
            };
            let own = generation::replacement(own.written, &made);
            edits.extend(own.ok_or(phrase!("a board's rows cannot hold its new tiles"))?);
        }
    }
    Ok(edits)
}
