//! What is printed or pasted. It is all laid out here, once, and then drawn as PDF or as SVG.

mod book;
mod content;
mod fit;
mod keys;
mod leaves;
mod misfit;
mod part;

use self::content::{Content, KeyForm};
use self::fit::Room;
pub use self::leaves::Leaves;
pub use self::misfit::misfit;
use self::part::Part;
use super::offer::Offer;
use crate::base::Cancellable;
use crate::render::figure::{Figure, WHITE};
use crate::render::{Block, fonts, picture};

/// A puzzle with its list, or its key, as large as it needs to be.
pub fn to_paste(offer: &Offer, is_key: bool) -> Cancellable<Block> {
    let written = offer.written();
    let title = written.name().map(|_| offer.heading()).or(written.analysis.config.title.clone());
    let mut head = Vec::from_iter(title.map(|title| Part::Heading(title, 1.5)));
    head.extend(
        (!is_key)
            .then(|| [Part::Space, Part::Text(content::instructions(offer, false))])
            .into_iter()
            .flatten(),
    );
    let content = if is_key {
        content::key(offer, head, KeyForm::List)?
    } else {
        content::sheet(offer, head)?
    };
    Ok(on_white(content))
}

/// A board with nothing but its name.
pub fn alone(name: String, board: Block) -> Block {
    let head = vec![Part::Heading(name, 1.5)];
    on_white(Content { head, board: Some(board), largest_tile: 50.0, ..Content::default() })
}

fn on_white(content: Content) -> Block {
    const BORDER: f32 = 16.0;
    let columns = content.board.as_ref().map_or(0.0, |board| board.width / picture::TILE);
    let room = Room {
        width: (28.0 * columns).max(420.0),
        height: 1e9,
        fonts: &fonts::USUAL,
        types: &[13.0],
        least_tile: 0.0,
    };
    let inside = Block::stack(fit::spread(
        &Content { largest_tile: content.largest_tile.min(60.0), ..content },
        room,
    ));
    let mut picture =
        Block::empty(room.width + 2.0 * BORDER, (inside.height + 2.0 * BORDER).ceil());
    let size = (picture.width, picture.height);
    picture.figures.push(Figure::Box {
        corner: (0.0, 0.0),
        size,
        radius: 0.0,
        fill: Some(WHITE),
        pen: None,
    });
    picture.put(BORDER, BORDER, &inside);
    picture
}
