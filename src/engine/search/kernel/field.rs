//! A board of more than 64 tiles as the kernel sees it.
//!
//! A state still has 64 bits for its used tiles, so tiles share a bit when they are a multiple of eight
//! rows and columns apart. A path can confuse two only once it has run through eight rows or columns.
//! That is rare, and is noticed.
//!
//! A tile may have two symbols. The second is on a cell of its own, one whole board further on.

use super::exits::{Cells, Exits, NO_SYMBOL};
use crate::engine::search::bits::bits;
use crate::engine::{Board, Direction, Face, Movement};

pub struct Field {
    /// By kind: for each bit a whole tile's, then a first symbol's, then a second symbol's.
    exits: Box<[Exits; 256]>,
    kinds: Vec<u8>,
    shifts: Vec<[u8; 8]>,
    /// Row by row, with a border of holes.
    own_shifts: Vec<u8>,
    width: usize,
}

const FIRST_SYMBOL: u8 = 64;
const SECOND_SYMBOL: u8 = 128;
const COLUMN: u64 = 0x0101_0101_0101_0101;

impl Field {
    /// `None` for a board with wrap, a wildcard, or a tile of more than two symbols.
    pub fn new(board: &Board, movement: Movement) -> Option<Self> {
        let (width, tiles) = (board.width, board.tiles.len());
        let mut own_shifts = vec![NO_SYMBOL; (width + 2) * (board.height() + 2)];
        let mut seconds = Vec::new();
        for (row, own) in own_shifts.chunks_mut(width + 2).skip(1).take(board.height()).enumerate()
        {
            for (cell, own) in (row * width..).zip(&mut own[1..=width]) {
                match board.face(cell) {
                    Face::Hole => {}
                    Face::Letters(key @ ([first] | [first, _])) if !movement.wrap => {
                        *own = 31 - first;
                        seconds.extend(key.get(1).map(|second| (cell, 31 - second)));
                    }
                    _ => return None,
                }
            }
        }

        let mut exits = Box::new([Exits::default(); 256]);
        // For each bit, where each lane's tile lies in `own_shifts`, from the corner above the cell.
        let mut offsets = [[None; 8]; 64];
        for bit in 0..64 {
            let bit_at = |(down, right): (isize, isize)| {
                ((bit as isize / 8 + down) & 7) * 8 + ((bit as isize + right) & 7)
            };
            let mut ways: Vec<_> = movement.directions().iter().map(Direction::offset).collect();
            ways.sort_by_key(|&way| bit_at(way));
            let mut whole =
                Exits { own: u64::from(!movement.reuse) << bit, can_end: true, ..Exits::default() };
            let first = Exits { steps: [tiles as u32; 8], can_end: false, ..whole };
            for (lane, &(down, right)) in ways.iter().enumerate() {
                whole.steps[lane] = (down * width as isize + right) as u32;
                whole.near |= 1 << bit_at((down, right));
                offsets[bit][lane] = Some((down + 1) as usize * (width + 2) + (right + 1) as usize);
            }
            exits[bit] = whole;
            exits[bit + usize::from(FIRST_SYMBOL)] = first;
            exits[bit + usize::from(SECOND_SYMBOL)] =
                Exits { steps: whole.steps.map(|step| step.wrapping_sub(tiles as u32)), ..whole };
        }

        let cells = if seconds.is_empty() { tiles } else { 2 * tiles };
        let (mut kinds, mut shifts) = (vec![0; cells], vec![[0; 8]; cells]);
        for row in 0..board.height() {
            for column in 0..width {
                let (cell, bit, around) = (
                    row * width + column,
                    row % 8 * 8 + column % 8,
                    &own_shifts[row * (width + 2) + column..],
                );
                kinds[cell] = bit as u8;
                shifts[cell] =
                    offsets[bit].map(|offset| offset.map_or(NO_SYMBOL, |offset| around[offset]));
            }
        }
        for (cell, shift) in seconds {
            (kinds[tiles + cell], shifts[tiles + cell]) =
                (kinds[cell] + SECOND_SYMBOL, shifts[cell]);
            (kinds[cell], shifts[cell]) = (kinds[cell] + FIRST_SYMBOL, [NO_SYMBOL; 8]);
            shifts[cell][0] = shift;
        }
        Some(Self { exits, kinds, shifts, own_shifts, width })
    }
}

impl Cells for Field {
    const SURE_DEPTH: usize = 7;

    #[inline(always)]
    fn exits(&self, cell: u32) -> &Exits {
        &self.exits[usize::from(self.kinds[cell as usize])]
    }

    #[inline(always)]
    fn shifts(&self, cell: u32) -> [u8; 8] {
        self.shifts[cell as usize]
    }

    fn own_shift(&self, tile: usize) -> u8 {
        self.own_shifts[(tile / self.width + 1) * (self.width + 2) + tile % self.width + 1]
    }

    fn has_chains(&self) -> bool {
        true
    }

    fn is_doubtful(&self, mask: u32, cell: u32, used: u64) -> bool {
        let (exits, used) = (self.exits(cell), used | self.exits(cell).own);
        let has_all_rows = used.to_le_bytes().iter().all(|&row| row != 0);
        let has_all_columns = (0..8).all(|column| used & COLUMN << column != 0);
        let is_held_back = |(bit, shift): (usize, u8)| {
            used >> bit & 1 == 1 && u64::from(mask) << shift >> 31 & 1 == 1
        };
        (has_all_rows || has_all_columns)
            && bits(exits.near).zip(self.shifts(cell)).any(is_held_back)
    }
}
