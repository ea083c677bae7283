//! Gathers a document's written words and included lists into its vocabulary.

use super::dictionary_cache::Ingredients;
use super::run_reader::RunReader;
use super::vocabulary::{Origin, Vocabulary, WordSource};
use super::{Included, Lists, Options, ParsedText};
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::Folding;
use crate::limits;
use crate::span::Span;
use crate::syntax::{Effect, Form, Role, Section, SectionKind, Setting, check_count};
use crate::wording::{excerpt, printable};

struct Collector<'a> {
    parsed: &'a ParsedText,
    folding: &'a Folding,
    lists: &'a dyn Lists,
    runs: RunReader<'a>,
    words: usize,
    bytes: usize,
    rejected: usize,
    has_failed: bool,
    vocabulary: Vocabulary,
}

pub fn vocabulary(
    parsed: &ParsedText,
    folding: &Folding,
    lists: &dyn Lists,
    options: Options,
) -> Vocabulary {
    let mut collector = Collector::new(parsed, folding, lists, options);
    let mut sections = parsed.syntax.sections_of_kind(SectionKind::Dictionary).peekable();
    let heading = sections.peek().and_then(|section| section.heading).unwrap_or_default();
    if let Some(replacement) = options.dictionary {
        collector.add_list(replacement(folding), Span::default(), Role::Adds);
    } else if sections.peek().is_none() {
        collector.add_list(collector.english(), Span::default(), Role::Adds);
    } else {
        sections.for_each(|section| collector.add_section(section));
    }
    collector.finish(heading, options)
}

impl<'a> Collector<'a> {
    fn new(
        parsed: &'a ParsedText,
        folding: &'a Folding,
        lists: &'a dyn Lists,
        options: Options<'a>,
    ) -> Self {
        let vocabulary = Vocabulary {
            sources: Vec::new(),
            exclusions: Vec::new(),
            problems: Vec::new(),
            built_in: lists.built_in_words(),
            has_several_lists: false,
            dictionaries: None,
        };
        Self {
            parsed,
            folding,
            lists,
            runs: RunReader::new(parsed, folding, options.previous),
            words: 0,
            bytes: 0,
            rejected: 0,
            has_failed: false,
            vocabulary,
        }
    }

    fn add_section(&mut self, section: &Section) {
        let first_source = self.vocabulary.sources.len();
        let exclusions = self.vocabulary.exclusions.len();
        let mut runs = section.word_runs.iter().copied().peekable();
        for setting in &section.settings {
            while let Some(run) = runs.next_if(|run| run.start() < setting.span.start()) {
                self.add_run(run, Role::Adds);
            }
            self.add_setting(setting);
        }
        runs.for_each(|run| self.add_run(run, Role::Adds));

        let sources = &self.vocabulary.sources[first_source..];
        let words: usize = sources.iter().map(|source| source.words().len()).sum();
        let rejected: usize =
            sources.iter().filter_map(WordSource::run).map(|run| run.rejected.len()).sum();
        let place = section.heading.unwrap_or(section.span);
        if self.parsed.syntax.form == Form::Contest && !self.has_failed {
            self.vocabulary.problems.extend(check_count(
                &self.parsed.text,
                place,
                section.span,
                words + rejected,
                "word",
            ));
        }
        if words == 0
            && exclusions == self.vocabulary.exclusions.len()
            && !section.is_broken
            && !self.has_failed
        {
            let problem =
                Diagnostic::new(Code::EmptyDictionary, place, "this dictionary has no words");
            self.vocabulary.problems.push(problem.curable_in(section.span));
        }
    }

    fn add_setting(&mut self, setting: &Setting) {
        let Some(value) = setting.value.filter(|_| !self.is_too_large()) else { return };
        match setting.definition.effect {
            Effect::Words(role) => self.add_run(setting.value_span, role),
            Effect::List(role) => self.include(value, role),
            Effect::Preset | Effect::Rule { .. } | Effect::File(_) | Effect::Claims => {}
        }
    }

    fn include(&mut self, path: Span, role: Role) {
        let written = path.of(&self.parsed.text);
        if written.eq_ignore_ascii_case("english") {
            return self.add_list(self.english(), path, role);
        }
        match self.lists.file(written, self.folding) {
            Ok(included) => self.add_list(included, path, role),
            Err(error) => {
                self.has_failed = true;
                let name = if written.len() > 1_000 {
                    excerpt(written).into()
                } else {
                    printable(written)
                };
                self.complain(error.code, path, format!("cannot read {name}: {}", error.cause));
            }
        }
    }

    fn add_run(&mut self, span: Span, role: Role) {
        let run = self.runs.read(span);
        self.rejected += run.rejected.len();
        if self.rejected <= limits::DOCUMENT_ITEMS {
            self.add(Origin::Written(run), span, role);
        } else if let Some(&(first, _)) = run.rejected.first().filter(|_| !self.has_failed) {
            let message = format!(
                "the dictionary has more than {} entries that are not words, which is the limit",
                limits::DOCUMENT_ITEMS
            );
            self.complain(Code::LimitExceeded, first.moved(span.start() as isize), message);
            self.has_failed = true;
        }
    }

    fn add_list(&mut self, included: Included, span: Span, role: Role) {
        let (name, list) = (printable(&included.name), &included.list);
        if let Some(first) = list.first_skipped.as_ref().filter(|_| list.skipped > list.words.len())
        {
            let (skipped, all) = (list.skipped, list.skipped + list.words.len());
            let message = format!(
                "{skipped} of the {all} entries in {name} are skipped, since a list has one word to a line; the first is {first}"
            );
            self.complain(Code::InvalidWord, span, message);
        }
        if let Some(first) = &list.first_too_long {
            let message = format!(
                "{first} in {name} has more than {} letters, which is the limit",
                limits::WORD_LETTERS
            );
            self.complain(Code::LimitExceeded, span, message);
        }
        self.add(Origin::Included(included), span, role);
    }

    fn add(&mut self, origin: Origin, span: Span, role: Role) {
        let sources = if role == Role::Adds {
            &mut self.vocabulary.sources
        } else {
            &mut self.vocabulary.exclusions
        };
        let first_entry = sources.last().map_or(0, |last| last.first_entry + last.words().len());
        let source = WordSource { origin, span, first_entry };
        self.words += source.words().len();
        self.bytes += source.words().bytes();
        sources.push(source);
    }

    fn finish(mut self, heading: Span, options: Options) -> Vocabulary {
        if self.has_failed {
            return self.vocabulary;
        }
        let lists_of = |sources: &[WordSource]| {
            sources.iter().map(WordSource::words).filter(|words| words.len() > 0).cloned().collect()
        };
        let made_from = Ingredients {
            added: lists_of(&self.vocabulary.sources),
            excluded: lists_of(&self.vocabulary.exclusions),
        };
        let earlier =
            options.previous.and_then(|previous| previous.vocabulary.dictionaries.as_deref());
        let dictionaries = (!self.is_too_large())
            .then(|| self.lists.cache().get_or_build(made_from, earlier).ok())
            .flatten();
        let is_explained =
            self.vocabulary.problems.iter().any(|problem| problem.code == Code::EmptyDictionary)
                || self.parsed.syntax.sections.iter().any(|section| section.is_broken);
        match dictionaries.as_ref().map(|dictionaries| dictionaries.dictionary.len()) {
            None => {
                let words = limits::DICTIONARY_WORDS;
                let size = limits::DICTIONARY_BYTES >> 20;
                let nodes = limits::TRIE_NODES;
                let message = format!(
                    "the dictionary is past a limit: {words} words, {size} MiB, or {nodes} distinct word beginnings"
                );
                self.complain(Code::LimitExceeded, heading, message);
            }
            Some(0) if !is_explained => {
                self.complain(
                    Code::EmptyDictionary,
                    heading,
                    "the dictionary has no words; list some, or add include = english".to_owned(),
                );
            }
            Some(_) => {}
        }
        let lists = self.vocabulary.sources.iter().filter(|source| source.run().is_none());
        Vocabulary { dictionaries, has_several_lists: lists.count() > 1, ..self.vocabulary }
    }

    fn english(&self) -> Included {
        Included::english(self.lists.english(self.folding))
    }

    fn is_too_large(&self) -> bool {
        self.words > limits::DICTIONARY_WORDS || self.bytes > limits::DICTIONARY_BYTES
    }

    fn complain(&mut self, code: Code, span: Span, message: String) {
        self.vocabulary.problems.push(Diagnostic::new(code, span, message));
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::snapshot::check_results;

    #[test]
    fn dictionaries() {
        check_results(
            &[
                "[dictionary]\nexclude = act\nCAT; \"sat\", can't cat\ninclude = english\n[board]\nCA/TS",
                "[dictionary]\ninclude = \"my #1 pets.txt\" # ours\ncat\ninclude = prose.txt\n[board]\nCA/TS",
                "[dictionary]\ninclude = lost.txt\ndog\n[board]\nCA/TS",
                "[dictionary]\n[board]\nCA/TS",
                "[dictionry]\ndog\n[board]\nCA/TS",
            ],
            expect![[r#"
                4: cats scat CAT sat at
                warning[invalid-word] `can\'t`: "can't" is left out: an apostrophe is not a letter
                hint[duplicate-word] `cat`: "cat" is already listed, and counts once
                information[excluded-word] `A`: the excluded word "act" can be traced from this tile
                ---
                1: Cat
                warning[invalid-word] `prose.txt`: 2 of the 3 entries in prose.txt are skipped, since a list has one word to a line; the first is "It was a dark night." (line 1)
                ---
                error
                error[unreadable-include] `lost.txt`: cannot read lost.txt: there is no such file
                ---
                0: -
                warning[empty-dictionary] `[dictionary]`: this dictionary has no words
                ---
                error
                error[unknown-section] `[dictionry]`: unknown section [dictionry]; did you mean [dictionary]? The lines under it are ignored
            "#]],
        );
    }
}
