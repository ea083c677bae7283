//! Moves the word at the cursor between the required words and the bonus words.

use crate::analysis::{Analysis, WordAt};
use crate::base::{Edit, Fix, Span, quoted};
use crate::engine::WordList;
use crate::ide::{file_edits, removal};
use crate::syntax::lines::Line;
use crate::syntax::{Form, split_words};

pub fn fix(analysis: &Analysis, offset: usize) -> Option<Fix> {
    let (text, vocabulary) = (analysis.text(), &analysis.vocabulary);
    if matches!(analysis.syntax().form, Form::Contest | Form::LeetCode)
        || matches!(analysis.word_at(offset), Some(WordAt::Claimed(round, _)) if round.adds_words)
    {
        return None;
    }
    let lines = || vocabulary.bonus_sources.iter().filter(|source| source.run().is_some());
    let span = analysis.word_at(offset).map(|word| word.span()).or_else(|| {
        let line = lines().find(|line| line.span.touches(offset))?;
        split_words(text, line.span).find(|word| word.touches(offset))
    })?;
    let key_at = |span: Span| WordList::key_of(span.of(text), &analysis.config.folding).ok();
    let (word, (key, _)) = (span.of(text), key_at(span)?);
    if vocabulary.dictionary()?.find(&key).is_some() {
        let edits = file_edits::add_dictionary_line(analysis, &format!("bonus = {word}"))?;
        return Some(Fix::new(format!("Make {} a bonus word", quoted(word)), edits));
    }
    vocabulary.bonus()?.find(&key)?;

    let is_same = |span: &Span| key_at(*span).is_some_and(|(other, _)| other == key);
    let mut edits = Vec::new();
    for line in lines() {
        let (same, others): (Vec<Span>, Vec<Span>) =
            split_words(text, line.span).partition(is_same);
        if others.is_empty() && !same.is_empty() {
            edits.push(Edit::delete(Line::around(text, line.span.start()).with_line_end()));
        } else {
            edits.extend(removal::remove(analysis, &same));
        }
    }
    let is_added = |words: &WordList| (0..words.len()).any(|entry| words.key(entry) == key);
    if !vocabulary.sources.iter().any(|source| is_added(source.words())) {
        edits.extend(file_edits::add_dictionary_line_above_others(analysis, word)?);
        edits.sort_by_key(|edit| edit.span);
    }
    Some(Fix::new(format!("Make {} a required word", quoted(word)), edits))
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::ide::code_actions::testing::check;

    #[test]
    fn a_word_moves_both_ways() {
        check(
            &[
                "[dictionary]\nca$0t act\n[board]\nCA/TS",
                "[dictionary]\ncat act\nbonus = c$0at\n[board]\nCA/TS",
                "[dictionary]\ncat\nbonus = sat, a$0ct\n[board]\nCA/TS",
                "level = easy\nCA/TS\nwords = sc$0at",
            ],
            expect![[r#"
                Make "cat" a bonus word
                    [dictionary]⏎cat act⏎bonus = cat⏎[board]⏎CA/TS
                ---
                Make "cat" a required word
                    [dictionary]⏎cat act⏎[board]⏎CA/TS
                ---
                Make "act" a required word
                    [dictionary]⏎act⏎cat⏎bonus = sat⏎[board]⏎CA/TS
                ---
                Make "scat" a required word
                    level = easy⏎rules = boggle⏎⏎[dictionary]⏎include = english⏎scat⏎⏎[board]⏎CA/TS⏎words = scat
                Show all the words: ShowReport(BoardId(0))
                Write the 3 found words into words =
                    level = easy⏎CA/TS⏎words = scat⏎words = cats, cat, sat
                Improve this board's score, keeping its claimed words: Improve(BoardId(0))
                Play in a browser: OpenPage(Game)
                Print worksheets: OpenPage(Worksheets)
                Print answers: OpenPage(Answers)
            "#]],
        );
    }
}
