//! The paper that a file asks for. Lengths are in points.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Print {
    pub is_book: bool,
    /// Its width and its height. `None` suits both A4 and Letter.
    pub paper: Option<(u16, u16)>,
    pub per_page: Option<usize>,
    pub is_large: bool,
    pub is_lower_case: bool,
}

pub const PAPERS: [&str; 6] = ["a4", "letter", "a5", "6x9", "8x10", "8.5x11"];
pub const PAPER_SIZES: [(u16, u16); 6] =
    [(595, 842), (612, 792), (420, 595), (432, 648), (576, 720), (612, 792)];
pub const MOST_PER_PAGE: usize = 6;
