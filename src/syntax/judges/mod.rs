//! The online judges' forms of input.

pub mod contest;
pub mod json_tokens;
pub mod leetcode;
