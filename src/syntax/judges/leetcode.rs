//! A LeetCode 212 case, in any of the ways in which people copy one:
//!
//! ```text
//! {"board": [["a"]], "words": ["a"], "id": 7}     a JSON object, perhaps with other keys
//! Example 1:                                      the problem page, with its title and answer
//! Input: board = [["a"]], words = ["a"]
//! Output: ["a"]
//! [["a"]] ["a"]                                   the two bare arrays of the test console
//! ```
//!
//! All three are a flat series of labels and values, so one loop reads them. An array is passed over
//! whole, and is taken for the board or the words by its label, or with no label by whether it holds
//! arrays. Nothing recurses, so nesting of any depth is safe.

use std::iter::Peekable;

use super::json_tokens::{JsonKind, Token, tokens};
use crate::base::{Code, Diagnostic, Edit, Span, quoted};
use crate::syntax::lines::is_quote;
use crate::syntax::{BoardSyntax, Layout, Section, SectionId, SectionKind, Syntax};

/// The labels of the two parts of a case.
const PARTS: &[&str] = &["board", "words"];

#[derive(Clone, Copy)]
struct Array {
    label: Option<Span>,
    span: Span,
}

#[derive(Default)]
struct Case {
    board: Option<Array>,
    words: Option<Array>,
    second_case: Option<Span>,
    /// The grid and the answers, as programs for word searches name them.
    puzzle: Option<Array>,
    has_key: bool,
    /// The key of an array that would do for the board. An array of arrays is the better guess.
    other_key: Option<(Span, bool)>,
}

/// Whether the text from `start` on is a LeetCode case, and neither a heading nor a row.
pub fn begins_at(text: &str, start: usize) -> bool {
    let first: Vec<Token> = tokens(text, Span::new(start, text.len())).take(6).collect();
    let is_string = |token: &Token| token.span.of(text).starts_with(is_quote);
    let kinds: Vec<JsonKind> = first.iter().map(|token| token.kind).collect();
    let opens_data = |at: usize| match kinds.get(at..).unwrap_or_default() {
        [JsonKind::OpenArray | JsonKind::OpenObject, ..] => true,
        [JsonKind::Text, JsonKind::Assign, JsonKind::OpenArray, ..] => is(first[at], text, PARTS),
        _ => false,
    };
    match kinds[..] {
        // `{` or `[{`
        [JsonKind::OpenObject, ..] | [JsonKind::OpenArray, JsonKind::OpenObject, ..] => true,
        // A lone `[` above `[board]` is a heading being typed.
        [JsonKind::OpenArray, JsonKind::OpenArray, ..] => {
            text[start..].starts_with("[[") || first.get(2).is_some_and(is_string)
        }
        // `["cat"`, unlike `[board`
        [JsonKind::OpenArray, _, ..] => is_string(&first[1]),
        // `Input: board = [`
        [JsonKind::Text, JsonKind::Assign, ..] if is(first[0], text, &["input"]) => opens_data(2),
        // `Example 1: Input`
        [JsonKind::Text, JsonKind::Text, JsonKind::Assign, JsonKind::Text, ..] => {
            is(first[0], text, &["example"]) && is(first[3], text, &["input"])
        }
        // The site's console shows the same labels on lines of their own.
        [JsonKind::Text, JsonKind::Text, ..] => is(first[0], text, &["input"]) && opens_data(1),
        // `board = [[` or `words = ["cat"`
        [JsonKind::Text, JsonKind::Assign, JsonKind::OpenArray, ..] => {
            opens_data(0)
                && (kinds.get(3) == Some(&JsonKind::OpenArray)
                    || first.get(3).is_some_and(is_string))
        }
        _ => false,
    }
}

pub fn parse(syntax: &mut Syntax, text: &str, start: usize) {
    let mut case = Case::default();
    let mut problem = case.read(text, start).err();
    syntax.is_word_search = case.has_key || (case.board.is_none() && case.puzzle.is_some());
    case.board = case.board.or(case.puzzle);
    let first = tokens(text, Span::new(start, text.len()))
        .next()
        .map_or(Span::at(start), |token| token.span);
    if let Some(words) = case.words {
        let odd = tokens(text, Span::new(words.span.start() + 1, words.span.end() - 1))
            .find(|token| token.kind != JsonKind::Text);
        problem = problem
            .or(odd.map(|token| malformed(token.span, "words has to be one array of strings")));
    }
    if let Some((key, _)) = case.other_key.filter(|_| case.board.is_none() && problem.is_none()) {
        let message = format!(
            "the grid has to be under the key \"board\" for LeetCode's rules, or \"puzzle\" for a word search, not {}",
            quoted(key.of(text))
        );
        let rename = |problem: Diagnostic, name: &str| {
            problem.with_fix(format!("Change to {name}"), Edit::replace(key, name))
        };
        problem = Some(["board", "puzzle"].into_iter().fold(malformed(key, &message), rename));
    }
    let lacks_words = problem.is_none() && case.words.is_none();
    let missing = lacks_words.then(|| unfinished(text, first, "the case has no array of words"));

    let board = case.board.unwrap_or(Array { label: None, span: Span::at(start) });
    let words = case.words.unwrap_or(Array { label: None, span: Span::at(text.len()) });
    let mut parts = [(SectionKind::Boards, board), (SectionKind::Dictionary, words)];
    parts.sort_by_key(|(_, array)| array.span);
    for (kind, array) in parts {
        let mut section =
            Section::new(kind, array.label.unwrap_or(array.span).through(array.span), array.label);
        section.is_broken = problem.is_some() || (kind == SectionKind::Dictionary && lacks_words);
        if kind == SectionKind::Dictionary {
            section.word_runs.push(array.span);
        } else {
            let section = SectionId::new(syntax.sections.len());
            syntax.boards.push(BoardSyntax {
                span: array.span,
                rows: array.span,
                section,
                layout: Layout::Json,
            });
        }
        syntax.add_section(section);
    }
    let ignored = |span| {
        Diagnostic::new(
            Code::StrayText,
            span,
            "a file holds one case, so all from here on is ignored",
        )
    };
    syntax.problems.extend(problem.into_iter().chain(missing).chain(case.second_case.map(ignored)));
}

impl Case {
    fn read(&mut self, text: &str, start: usize) -> Result<(), Diagnostic> {
        let mut rest = tokens(text, Span::new(start, text.len())).peekable();
        // The text before the last `=` or `:`, while its value is still to come.
        let mut next_label: Option<Token> = None;
        // The `{` of the object that holds the case, while we are inside it.
        let mut object: Option<Span> = None;
        // The page's `Output:` has been passed, and what follows is the answer.
        let mut is_past_input = false;
        while let Some(token) = rest.next() {
            let is_label = token.kind == JsonKind::Text
                && rest.next_if(|next| next.kind == JsonKind::Assign).is_some();
            let is_page_word = |words: &[&str]| {
                object.is_none() && token.kind == JsonKind::Text && is(token, text, words)
            };
            let begins_case = is_page_word(&["input"])
                || (object.is_none() && token.kind == JsonKind::OpenObject);
            if begins_case && self.board.is_some() && self.words.is_some() {
                self.second_case = Some(token.span);
                break;
            }
            is_past_input |= is_page_word(&["output", "expected"]);
            let is_unstarted = self.board.is_none() && self.words.is_none() && object.is_none();
            // Before the case, `Input:` and `Example 1:` are titles, and label nothing.
            let label = next_label.take().filter(|&label| !is_unstarted || is(label, text, PARTS));
            match token.kind {
                _ if is_past_input => {}
                JsonKind::Text if is_label => next_label = Some(token),
                JsonKind::OpenObject if is_unstarted => object = Some(token.span),
                JsonKind::CloseObject if object.is_some() => object = None,
                JsonKind::OpenArray | JsonKind::OpenObject => {
                    self.read_value(text, label, token, &mut rest)?
                }
                // The value of a key that is of no interest.
                JsonKind::Text if label.is_some_and(|label| !is(label, text, PARTS)) => {}
                // A word of a title.
                JsonKind::Text if is_unstarted && label.is_none() => {}
                _ => {
                    let message = format!(
                        "{} is out of place in a LeetCode case",
                        quoted(token.span.of(text))
                    );
                    let may_be_label =
                        matches!(token.kind, JsonKind::Text | JsonKind::UnclosedString);
                    return Err(malformed(token.span, &message)
                        .curable_in(may_be_label.then_some(token.span)));
                }
            }
        }
        object.map_or(Ok(()), |brace| Err(unfinished(text, brace, "this { is never closed")))
    }

    /// Passes over the array or object that `opening` begins, and keeps it if it is part of the case.
    fn read_value(
        &mut self,
        text: &str,
        label: Option<Token>,
        opening: Token,
        rest: &mut Peekable<impl Iterator<Item = Token>>,
    ) -> Result<(), Diagnostic> {
        let first_inside = rest.peek().map(|next| next.kind);
        let array =
            Array { label: label.map(|label| label.span), span: skip_nested(text, opening, rest)? };
        let refuse = |message| Err(malformed(opening.span, message));
        let part = match (label, first_inside) {
            (Some(label), _) if !is(label, text, PARTS) => {
                let is_nested = first_inside == Some(JsonKind::OpenArray);
                self.has_key |= is(label, text, &["key"]) && opening.kind == JsonKind::OpenObject;
                if is(label, text, &["puzzle"]) && opening.kind == JsonKind::OpenArray {
                    self.puzzle = Some(array);
                }
                let is_better =
                    self.other_key.is_none_or(|(_, was_nested)| is_nested && !was_nested);
                if is_better && (is_nested || opening.kind == JsonKind::OpenArray) {
                    self.other_key = Some((label.inner, is_nested));
                }
                return Ok(());
            }
            (Some(_), _) if opening.kind == JsonKind::OpenObject => {
                return refuse("this has to be an array");
            }
            (Some(label), _) if is(label, text, &["board"]) => &mut self.board,
            (None, Some(JsonKind::OpenObject)) => {
                return refuse("a file holds one case, not an array of them");
            }
            (None, Some(JsonKind::OpenArray)) => &mut self.board,
            _ => &mut self.words,
        };
        match part.replace(array) {
            Some(_) => refuse("a case has one board and one array of words, and this is another"),
            None => Ok(()),
        }
    }
}

fn is(token: Token, text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| token.inner.of(text).eq_ignore_ascii_case(word))
}

/// Passes over an array or object, and returns all of it.
fn skip_nested(
    text: &str,
    opening: Token,
    rest: &mut Peekable<impl Iterator<Item = Token>>,
) -> Result<Span, Diagnostic> {
    let mut depth = 1_usize;
    for token in rest {
        match token.kind {
            JsonKind::OpenArray | JsonKind::OpenObject => depth += 1,
            JsonKind::CloseArray | JsonKind::CloseObject => depth -= 1,
            JsonKind::UnclosedString => {
                return Err(unfinished(text, token.span, "this string has no closing quote"));
            }
            JsonKind::Assign | JsonKind::Text => {}
        }
        if depth == 0
            && (token.kind == JsonKind::CloseArray) == (opening.kind == JsonKind::OpenArray)
        {
            return Ok(opening.span.through(token.span));
        } else if depth == 0 {
            break;
        }
    }
    Err(unfinished(text, opening.span, "this bracket is never closed"))
}

fn malformed(span: Span, message: &str) -> Diagnostic {
    Diagnostic::new(Code::InvalidSetting, span, message)
}

/// A fault that text typed anywhere after `span` may mend.
fn unfinished(text: &str, span: Span, message: &str) -> Diagnostic {
    malformed(span, message).curable_in(Span::new(span.start(), text.len()))
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::{check_results, check_same};

    #[test]
    fn a_leetcode_case_reads_the_same_in_each_form() {
        check_same(
            "1: cas\n",
            &[
                r#"{"id": {"words": [1]}, "words": ["cas"], "board": [["c","\u0061"],["t","s"]], "n": 3}"#,
                "Example 1:\nInput: board = [[\"c\",\"a\"],[\"t\",\"s\"]], words = [\"cas\"]\nOutput: [\"cas\"]\nExplanation: it's there",
                "Input\nboard =\n[['c','a'],['t','s']]\nwords =\n['cas']",
                "board = [[“c”,“a”],[“t”,“s”]], words = [“cas”]",
                "# a case\n[[\"c\",\"a\"],[\"t\",\"s\"]]\n[\"cas\"]",
                "[\n  [\"c\", \"a\"],\n  [\"t\", \"s\"]\n]\n[\"cas\"]",
            ],
        );
    }

    #[test]
    fn half_typed_leetcode_cases_have_no_score() {
        check_results(
            &[
                r#"{"board": [["a"]], "words": ["a"#,
                r#"[["a"]]"#,
                r#"[["a"]],["b"]] ["a"]"#,
                r#"{"words": ["a"]}"#,
                r#"[[["a"]]] ["a"]"#,
            ],
            expect![[r#"
            error
            error[invalid-setting] `\"a`: this string has no closing quote
            ---
            error
            error[invalid-setting] `[`: the case has no array of words
            ---
            error
            error[invalid-setting] `]`: "]" is out of place in a LeetCode case
            ---
            error
            error[empty-board] ``: the board has no rows
            ---
            error
            error[invalid-tile] `[`: a board has to be an array of rows, and each row an array of tiles
        "#]],
        );
    }
}
