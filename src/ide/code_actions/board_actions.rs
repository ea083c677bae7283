//! What can be done with the board at the cursor, whether or not anything is wrong with it.

use super::{Action, Effect, write_words};
use crate::analysis::OpenBoard;
use crate::analysis::{Analysis, Config, Forced, ParsedText, ScoredBoard, better_letters};
use crate::base::{Cancellable, Fix, Span};
use crate::engine::Mark;
use crate::engine::{Budget, Change, MANY_WILDCARDS, Rules, Tile};
use crate::generate::MOST_TILES;
use crate::ide::retile::retile;
use crate::ide::tile_change::Outcome;
use crate::ide::{Task, generation};
use crate::page::View;
use crate::syntax::lines::Line;
use crate::syntax::{BoardId, BoardReader, split_words};

pub fn actions(analysis: &Analysis, offset: usize) -> Cancellable<Vec<Action>> {
    let syntax = analysis.syntax();
    let sole_board = || Some(analysis.board(syntax.section_at(offset)?.boards.only()?));
    let board = analysis.board_at(offset).or_else(sole_board);
    let mut actions = Vec::new();
    if let Some(scored) = board.and_then(|board| board.scored()) {
        actions.push(task("Show all the words", Task::ShowReport(scored.written.id)));
        actions.extend(write_words::fix(scored)?.map(edit));
        if !scored.written.was_played() {
            actions.extend(change_to_better_letters(scored, offset)?.into_iter().map(edit));
            actions.extend(fill_or_improve(scored)?);
        }
        if scored.written.rules().scoring.goes_by_path() {
            actions.extend(set_mark(&scored.open(), offset).into_iter().map(edit));
        }
    }
    // Offered on every word of a dictionary, it would keep the editor's light bulb lit for ever.
    let is_on_gap = Line::around(analysis.text(), offset).content.is_empty();
    let has_words = !analysis.config.is_broken
        && !analysis.config.file.rules.kind.game().has_own_words
        && analysis.vocabulary.dictionary().is_some_and(|dictionary| dictionary.len() > 0);
    if generation::can_insert(analysis)
        && has_words
        && (board.is_some() || is_on_gap || syntax.boards.is_empty())
    {
        let after = board.map(|board| board.id).or(syntax.board_before(offset));
        actions.push(task("Insert a rolled board", Task::Roll(after)));
    }
    if board.is_some_and(|board| board.scored().is_some()) {
        actions.push(task("Play in a browser", Task::OpenPage(View::Game)));
        actions.push(task("Print worksheets", Task::OpenPage(View::Worksheets)));
        actions.push(task("Print answers", Task::OpenPage(View::Answers)));
    }
    Ok(actions)
}

fn set_mark(open: &OpenBoard, offset: usize) -> Vec<Fix> {
    let Some(cell) = open.cell_at(offset) else { return Vec::new() };
    let fix = |mark: Mark| {
        let mut board = open.board().clone();
        board.set_mark(cell, mark);
        let title = match mark {
            Mark::None => "Remove this tile's mark".to_owned(),
            _ => format!("Mark this tile {}: {}", mark.name(), mark.meaning()),
        };
        Some(Fix::new(title, retile(open, &board)?))
    };
    let others =
        Mark::ALL.into_iter().chain([Mark::None]).filter(|&mark| mark != open.board().mark(cell));
    others.filter_map(fix).collect()
}

fn change_to_better_letters(board: ScoredBoard, offset: usize) -> Cancellable<Vec<Fix>> {
    let analysis = board.written.analysis;
    let open = board.open();
    let Some(cell) = open.cell_at(offset) else { return Ok(Vec::new()) };
    let mut fixes = Vec::new();
    for better in better_letters(board, cell)?.unwrap_or_default() {
        let changes = vec![Change { cell, letters: better.letters }];
        let budget = &mut Budget::for_board(&analysis.control);
        if let Some(outcome) = Outcome::of(board, &open, changes, &[], budget)? {
            fixes.push(Outcome { score: Some(better.score), ..outcome }.into_fix());
        }
    }
    Ok(fixes)
}

/// Fill, if the text alone shows that it is on offer. A board of many `?` is slow to search.
pub fn fill_before_search(parsed: &ParsedText, offset: usize) -> Option<Action> {
    let (text, syntax) = (&parsed.text, &parsed.syntax);
    let id = syntax
        .boards_in(Span::at(offset))
        .next()
        .or_else(|| syntax.section_at(offset)?.boards.only())?;
    let (board, section) = (syntax.board(id), syntax.section_of(id));
    if board.rows.of(text).matches(['?', '*']).count() < MANY_WILDCARDS
        || section.claim_lines().any(|line| line.about.is_some())
    {
        return None;
    }
    let config = Config::new(parsed, &Forced::default(), None);
    let rules = &config.of_section(board.section).rules;
    let read = BoardReader::new(text, &config.folding, rules).read(board);
    let is_sound = read.problems.is_empty() && !config.is_broken && !section.is_broken;
    (is_sound && read.tiles.len() <= MOST_TILES && read.board.tiles.contains(&Tile::WILDCARD))
        .then(|| fill(parsed, id, rules))
}

/// Fill for a board with `?` tiles, and Improve for one without.
fn fill_or_improve(scored: ScoredBoard) -> Cancellable<Option<Action>> {
    let board = scored.written;
    let tiles = board.read().board.tiles;
    if tiles.len() > MOST_TILES {
        return Ok(None);
    } else if tiles.contains(&Tile::WILDCARD) {
        return Ok(Some(fill(&board.analysis.parsed, board.id, board.rules())));
    }
    let keeping = match (board.has_claims(), generation::written_words_on(scored)?.is_empty()) {
        (true, _) => ", keeping its claimed words",
        (false, false) => ", keeping its written words",
        (false, true) => "",
    };
    let improve = task(&format!("Improve this board's score{keeping}"), Task::Improve(board.id));
    Ok((!board.game().has_own_words).then_some(improve))
}

fn fill(parsed: &ParsedText, board: BoardId, rules: &Rules) -> Action {
    let has_words = |span: Span| split_words(&parsed.text, span).next().is_some();
    let mut written = parsed.syntax.sections.iter().flat_map(|section| &section.word_runs);
    let purpose = if rules.kind.game().has_own_words {
        " so that the words fit"
    } else if parsed.syntax.section_of(board).claim_lines().any(|line| has_words(line.value_span)) {
        " so that the claimed words fit"
    } else if written.any(|&run| has_words(run)) {
        " so that the written words fit"
    } else {
        ""
    };
    task(&format!("Fill the ? tiles{purpose}"), Task::Fill(board))
}

fn task(title: &str, task: Task) -> Action {
    Action { title: title.to_owned(), effect: Effect::Task(task), fixes: None, is_preferred: false }
}

pub fn edit(fix: Fix) -> Action {
    Action { title: fix.title, effect: Effect::Edits(fix.edits), fixes: None, is_preferred: false }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::ide::code_actions::testing::check;

    #[test]
    fn actions_on_a_board() {
        check(
            &["[board]\nC$0A\nTS\nwords = cat\n\n[board]\nXX/XX", "?$0?/??\nwords = cat", "$0"],
            expect![[r#"
                Show all the words: ShowReport(BoardId(0))
                Write the 4 other words into words =
                    [board]⏎CA⏎TS⏎words = cat⏎words = cats, scat, act, sat⏎⏎[board]⏎XX/XX
                Improve this board's score, keeping its claimed words: Improve(BoardId(0))
                Insert a rolled board: Roll(Some(BoardId(0)))
                Play in a browser: OpenPage(Game)
                Print worksheets: OpenPage(Worksheets)
                Print answers: OpenPage(Answers)
                ---
                Show all the words: ShowReport(BoardId(0))
                Write the 17 other words into words =
                    ??/??⏎words = cat⏎words = cats, coat, east, quit, scat, seat, taco, act, ass, ate, cot, dog, eat⏎words = sat, sea, set, tea
                Fill the ? tiles so that the claimed words fit: Fill(BoardId(0))
                Play in a browser: OpenPage(Game)
                Print worksheets: OpenPage(Worksheets)
                Print answers: OpenPage(Answers)
                ---
                Insert a rolled board: Roll(None)
            "#]],
        );
    }

    #[test]
    fn better_letters_for_a_tile() {
        check(
            &["CA\nT$0X\nwords = cat", "$0CA\nTE\nwords = cat"],
            expect![[r#"
                Show all the words: ShowReport(BoardId(0))
                Write the 1 other word into words =
                    CA⏎TX⏎words = cat⏎words = act
                Change X (row 2, column 2) to E: loses no listed word; 2 → 5 pts
                    CA⏎TE⏎words = cat
                Change X (row 2, column 2) to O: loses no listed word; 2 → 5 pts
                    CA⏎TO⏎words = cat
                Change X (row 2, column 2) to S: loses no listed word; 2 → 5 pts
                    CA⏎TS⏎words = cat
                Improve this board's score, keeping its claimed words: Improve(BoardId(0))
                Play in a browser: OpenPage(Game)
                Print worksheets: OpenPage(Worksheets)
                Print answers: OpenPage(Answers)
                ---
                Show all the words: ShowReport(BoardId(0))
                Write the 4 other words into words =
                    CA⏎TE⏎words = cat⏎words = act, ate, eat, tea
                Change C (row 1, column 1) to S: loses cat; 5 → 8 pts
                    SA⏎TE⏎words = cat
                Improve this board's score, keeping its claimed words: Improve(BoardId(0))
                Play in a browser: OpenPage(Game)
                Print worksheets: OpenPage(Worksheets)
                Print answers: OpenPage(Answers)
            "#]],
        );
    }
}
