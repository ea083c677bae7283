//! An answer, in the form in which two are compared.

use super::{Case, Judge};

/// The contest's lines, or LeetCode's words in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    judge: Judge,
    items: Vec<String>,
}

impl Answer {
    pub fn to(case: &Case) -> Self {
        Self::of_words(case.judge, &case.found(&case.judge.rules()))
    }

    /// `None` for LeetCode output that is no JSON array of strings.
    pub fn read(judge: Judge, output: &str) -> Option<Self> {
        let items = match judge {
            Judge::Contest => {
                output.trim_end().lines().map(|line| line.trim_end().to_owned()).collect()
            }
            Judge::Leetcode => {
                let mut words: Vec<String> = serde_json::from_str(output).ok()?;
                words.sort_unstable();
                words
            }
        };
        Some(Self { judge, items })
    }

    /// From the words of each board. Of several longest words, the first is named.
    pub(super) fn of_words(judge: Judge, boards: &[Vec<String>]) -> Self {
        let scoring = judge.rules().scoring;
        let line = |words: &Vec<String>| {
            let score: u64 = words.iter().filter_map(|word| scoring.worth(word.len())).sum();
            let longest = words.iter().rev().max_by_key(|word| word.len());
            format!("{score} {} {}", longest.map_or("", String::as_str), words.len())
        };
        let items = match judge {
            Judge::Contest => boards.iter().map(line).collect(),
            Judge::Leetcode => {
                let mut words: Vec<String> =
                    boards.iter().flatten().map(|word| word.to_ascii_lowercase()).collect();
                words.sort_unstable();
                words
            }
        };
        Self { judge, items }
    }

    /// Whether they are the same, whatever either prints for a board on which it finds nothing.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        let is_empty = |line: &str| self.judge == Judge::Contest && line.ends_with(" 0");
        let is_alike =
            |(own, other): (&String, &String)| own == other || (is_empty(own) && is_empty(other));
        self.items.len() == other.items.len() && self.items.iter().zip(&other.items).all(is_alike)
    }

    pub(super) fn items(&self) -> &[String] {
        &self.items
    }

    pub fn text(&self) -> String {
        match self.judge {
            Judge::Contest => self.items.join("\n"),
            Judge::Leetcode => serde_json::json!(self.items).to_string(),
        }
    }
}
