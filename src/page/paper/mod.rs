//! What is printed or pasted. It is all laid out here as SVG, so it is the same in every browser,
//! and needs no script.

mod content;
mod fit;
mod leaves;
mod part;

use self::content::Content;
use self::fit::Room;
pub use self::leaves::Leaves;
use self::part::Part;
use super::offer::Offer;
use crate::base::Cancellable;
use crate::render::{Block, picture};

/// A puzzle with its list, or its key, as large as it needs to be.
pub fn to_paste(offer: &Offer, is_key: bool) -> Cancellable<Block> {
    let written = offer.written();
    let title = written.name().map(|_| offer.heading()).or(written.analysis.config.title.clone());
    let head = Vec::from_iter(title.map(|title| Part::Heading(title, 1.5)));
    let content =
        if is_key { content::key(offer, head, false)? } else { content::sheet(offer, head)? };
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
    let room =
        Room { width: (28.0 * columns).max(420.0), height: 1e9, types: &[13.0], least_tile: 0.0 };
    let inside = Block::stack(fit::spread(
        &Content { largest_tile: content.largest_tile.min(60.0), ..content },
        room,
    ));
    let mut picture =
        Block::empty(room.width + 2.0 * BORDER, (inside.height + 2.0 * BORDER).ceil());
    picture.svg =
        format!(r##"<rect width="{}" height="{}" fill="#fff"/>"##, picture.width, picture.height);
    picture.put(BORDER, BORDER, &inside);
    picture
}
