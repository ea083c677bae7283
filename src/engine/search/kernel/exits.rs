//! What a kernel needs to know of a board's cells. Each has up to eight ways on, its *lanes*.

/// A shift by this much clears a mask. It stands for a hole, or for a lane that leads nowhere.
pub const NO_SYMBOL: u8 = 32;

#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Exits {
    /// For each lane, what to add to the cell's number.
    pub steps: [u32; 8],
    /// The bits that the lanes' tiles have in a set of used tiles. The lanes are in the order of these.
    pub near: u64,
    /// The bit that the cell itself sets there, if any.
    pub own: u64,
    pub can_end: bool,
}

pub trait Cells {
    /// Up to this many symbols, no state is doubtful.
    const SURE_DEPTH: usize;

    fn exits(&self, cell: u32) -> &Exits;
    /// For each lane, the shift that takes the bit of its cell's symbol to the top of a node's mask.
    fn shifts(&self, cell: u32) -> [u8; 8];
    /// The same for a tile's first symbol.
    fn own_shift(&self, tile: usize) -> u8;
    /// Whether some cell is inside a tile, so that no word can end there.
    fn has_chains(&self) -> bool;
    /// Whether a state might take a free tile for a used one.
    fn is_doubtful(&self, mask: u32, cell: u32, used: u64) -> bool;
}
