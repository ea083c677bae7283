//! Boards: which lines make one, its tiles, and the ways in which it may be misread.

pub mod ambiguity;
pub mod bad_tiles;
pub mod board_reader;
pub mod board_section;
pub mod board_shape;
pub mod board_text;
pub mod dice_file;
pub mod half_typed;
pub mod lone_row;
pub mod marks;
pub mod tab_rows;
pub mod tiles;
pub mod word_lines;
