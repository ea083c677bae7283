//! Tells which boards an edit has left as they were, wherever they stand now.

use std::collections::HashMap;

use super::contents::{Contents, MOST_COPIED};
use crate::base::Span;
use crate::engine::Rules;
use crate::syntax::{BoardId, Layout};

/// All that decides a board's outcome under one dictionary.
#[derive(PartialEq, Eq, Hash)]
struct Identity<'a> {
    text: &'a str,
    layout: Layout,
    rules: &'a Rules,
    /// For a game with words of its own, the lines that claim them, and whether there are many boards.
    claims: Option<(&'a str, bool)>,
    message: Option<&'a str>,
}

/// For each board, one of the old document with the same identity.
pub fn find_twins(new: Contents, old: Contents) -> Vec<Option<BoardId>> {
    let new_boards: Vec<BoardId> = new.parsed.syntax.board_ids().collect();
    let old_boards: Vec<BoardId> = old.parsed.syntax.board_ids().collect();
    let is_same = |&(&a, &b): &(&BoardId, &BoardId)| Identity::of(new, a) == Identity::of(old, b);

    // An edit leaves the boards before it and those after it in order, so they are compared pair by
    // pair from both ends. Only the few in between are hashed.
    let head = new_boards.iter().zip(&old_boards).take_while(is_same).count();
    let from_end = new_boards[head..].iter().rev().zip(old_boards[head..].iter().rev());
    let tail = from_end.take_while(is_same).count();
    let (old_between, old_tail) = old_boards[head..].split_at(old_boards.len() - head - tail);
    let between: HashMap<Identity, BoardId> =
        old_between.iter().map(|&board| (Identity::of(old, board), board)).collect();

    let mut twins: Vec<Option<BoardId>> = old_boards[..head].iter().copied().map(Some).collect();
    for &board in &new_boards[head..new_boards.len() - tail] {
        twins.push(between.get(&Identity::of(new, board)).copied());
    }
    twins.extend(old_tail.iter().copied().map(Some));
    twins
}

impl<'a> Identity<'a> {
    fn of(contents: Contents<'a>, board: BoardId) -> Self {
        let (all, rules) = (&contents.parsed.syntax, &contents.settings(board).rules);
        let (syntax, section) = (all.board(board), all.section_of(board));
        let claims = || {
            let lines = section
                .boards
                .only()
                .and_then(|_| section.claim_lines().map(|line| line.span).reduce(Span::through));
            Some((lines?.of(&contents.parsed.text), all.boards.len() > MOST_COPIED))
        };
        Self {
            claims: rules.kind.game().has_own_words.then(claims).flatten(),
            message: contents.settings(board).page.message.as_deref(),
            text: syntax.span.of(&contents.parsed.text),
            layout: syntax.layout,
            rules,
        }
    }
}
