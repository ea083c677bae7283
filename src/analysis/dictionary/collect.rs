//! Gathers a document's written words and included lists into its vocabulary.

use std::sync::Arc;

use super::board_words::BoardWords;
use super::list_notes;
use super::run_reader::RunReader;
use super::vocabulary::{Origin, Vocabulary, WordSource};
use crate::analysis::{
    BuiltInList, Config, Included, Lists, Options, ParsedText, Replacement, Round,
};
use crate::base::{Code, Diagnostic, Span, excerpt, limits, printable};
use crate::engine::DictionaryTooLarge;
use crate::syntax::{
    Effect, Form, Level, Role, Section, SectionKind, Setting, WordRun, check_count,
};

struct Collector<'a> {
    parsed: &'a ParsedText,
    config: &'a Config,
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
    config: &Config,
    rounds: &[Round],
    lists: &dyn Lists,
    options: Options,
) -> Vocabulary {
    let mut collector = Collector::new(parsed, config, lists, options);
    let mut sections = parsed.syntax.sections_of_kind(SectionKind::Dictionary).peekable();
    let heading = sections.peek().and_then(|section| section.heading).unwrap_or_default();
    let unnamed = Span::default();
    match options.dictionary {
        Some(Replacement::List(list)) => {
            collector.add_list(list(&config.folding), unnamed, Role::Adds)
        }
        None if sections.peek().is_some() => {
            sections.for_each(|section| collector.add_section(section))
        }
        Some(Replacement::English) => collector.add_english(unnamed, Role::Adds),
        None if config.kinds.iter().all(|kind| kind.game().hides_dictionary) => {}
        None => {
            collector.vocabulary.is_implied = true;
            collector.add_english(unnamed, Role::Adds)
        }
    }
    collector.finish(heading, rounds, options)
}

impl<'a> Collector<'a> {
    fn new(
        parsed: &'a ParsedText,
        config: &'a Config,
        lists: &'a dyn Lists,
        options: Options<'a>,
    ) -> Self {
        let vocabulary = Vocabulary {
            sources: Vec::new(),
            bonus_sources: Vec::new(),
            exclusions: Vec::new(),
            rude: lists.english(BuiltInList::Rude, &config.folding),
            unseemly: lists.english(BuiltInList::Unseemly, &config.folding),
            problems: Vec::new(),
            built_in: lists.built_in_words(),
            has_several_lists: false,
            is_implied: false,
            dictionaries: None,
            boards: BoardWords::default(),
        };
        Self {
            parsed,
            config,

            lists,
            runs: RunReader::new(parsed, config, options.previous),
            words: 0,
            bytes: 0,
            rejected: 0,
            has_failed: false,
            vocabulary,
        }
    }

    fn add_section(&mut self, section: &Section) {
        let first_source = self.vocabulary.sources.len();
        let others = |all: &Vocabulary| all.exclusions.len() + all.bonus_sources.len();
        let others_before = others(&self.vocabulary);
        let mut runs = section.word_runs.iter().copied().peekable();
        for setting in &section.settings {
            while let Some(run) = runs.next_if(|run| run.start() < setting.span.start()) {
                self.add_words(run, Role::Adds);
            }
            self.add_setting(setting);
        }
        runs.for_each(|run| self.add_words(run, Role::Adds));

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
            && others_before == others(&self.vocabulary)
            && !section.is_broken
            && self.needs_words()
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
            Effect::Words(role) => self.add_words(setting.value_span, role),
            Effect::List(role) => self.include(value, role),
            Effect::Preset
            | Effect::Rule { .. }
            | Effect::File(_)
            | Effect::Page(_)
            | Effect::Claims { .. } => {}
        }
    }

    fn include(&mut self, path: Span, role: Role) {
        let written = path.of(&self.parsed.text);
        if written.eq_ignore_ascii_case("english") {
            return self.add_english(path, role);
        }
        match self.lists.file(written, &self.config.folding) {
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

    fn add_english(&mut self, span: Span, role: Role) {
        let required = match (role, self.config.level) {
            (Role::Adds, Level::Easy) => BuiltInList::Easy,
            (Role::Adds, Level::Common) => BuiltInList::Common,
            _ => return self.add(self.built_in(BuiltInList::All), span, role),
        };
        self.add(self.built_in(required), span, role);
        self.add(self.built_in(BuiltInList::All), Span::default(), Role::AddsBonus);
    }

    fn add_words(&mut self, stretch: Span, role: Role) {
        for (span, run) in self.runs.read(stretch) {
            self.add_run(span, run, role);
        }
    }

    fn add_run(&mut self, span: Span, run: Arc<WordRun>, role: Role) {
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

    fn add_list(&mut self, mut included: Included, span: Span, role: Role) {
        self.vocabulary.problems.extend(list_notes::of_list(&included, span));
        if role != Role::Excludes {
            included.words = included.list.words_without(self.config.skip);
        }
        self.add(Origin::Included(included), span, role);
    }

    fn add(&mut self, origin: Origin, span: Span, role: Role) {
        let sources = match role {
            Role::Adds => &mut self.vocabulary.sources,
            Role::AddsBonus | Role::MakesBonus => &mut self.vocabulary.bonus_sources,
            Role::Excludes => &mut self.vocabulary.exclusions,
        };
        let first_entry = sources.last().map_or(0, |last| last.first_entry + last.words().len());
        let source = WordSource { origin, role, span, first_entry };
        self.words += source.words().len();
        self.bytes += source.words().bytes();
        sources.push(source);
    }

    fn finish(mut self, heading: Span, rounds: &[Round], options: Options) -> Vocabulary {
        if self.has_failed {
            return self.vocabulary;
        }
        let made_from = self.vocabulary.ingredients(None, self.config.skip);
        let earlier =
            options.previous.and_then(|previous| previous.vocabulary.dictionaries.as_deref());
        let dictionaries = (!self.is_too_large())
            .then(|| self.lists.cache().get_or_build(made_from, earlier).ok())
            .flatten();
        let is_explained =
            self.vocabulary.problems.iter().any(|problem| problem.code == Code::EmptyDictionary)
                || self.parsed.syntax.sections.iter().any(|section| section.is_broken);
        match dictionaries.as_ref().map(|dictionaries| dictionaries.required.len()) {
            None => self.complain(Code::LimitExceeded, heading, DictionaryTooLarge.to_string()),
            Some(0) if !self.needs_words() => {}
            Some(0) if !self.vocabulary.bonus_sources.is_empty() => {
                let message = "the dictionary has only bonus words, so every board scores 0";
                self.complain(Code::EmptyDictionary, heading, message.to_owned());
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
        let sources = &self.vocabulary.sources;
        let is_english = |source: &WordSource| source.is_built_in() || source.words().len() == 0;
        if sources.iter().any(WordSource::is_built_in) && sources.iter().all(is_english) {
            self.vocabulary.problems.extend(list_notes::of_english_alone(self.parsed, self.config));
        }
        let lists = self.vocabulary.sources.iter().filter(|source| source.run().is_none());
        self.vocabulary.has_several_lists = lists.count() > 1;
        self.vocabulary.dictionaries = dictionaries;
        let Some(document) = &self.vocabulary.dictionaries else { return self.vocabulary };
        let ingredients = |kind| self.vocabulary.ingredients(Some(kind), self.config.skip);
        match BoardWords::new(
            self.parsed,
            self.config,
            document,
            ingredients,
            rounds,
            self.lists.cache(),
        ) {
            Ok(boards) => self.vocabulary.boards = boards,
            Err(limit) => self.complain(Code::LimitExceeded, heading, limit),
        }
        self.vocabulary
    }

    fn built_in(&self, list: BuiltInList) -> Origin {
        Origin::Included(Included::english(self.lists.english(list, &self.config.folding)))
    }

    /// The other games can do with the words that their boards claim.
    fn needs_words(&self) -> bool {
        self.config.kinds.iter().any(|kind| !kind.game().has_own_words)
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

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn levels_and_bonus_words() {
        check_results(
            &[
                "level = easy\nCA/TS\nwords Ann = cat scat\nwords Bob = sat act scat cats",
                "level = common\n[dictionary]\ninclude = english\nscat\nbonus = CAT tas\n[board]\nCA/TS",
                "[dictionary]\ncat\ninclude-bonus = english\nexclude = act\n[board]\nCA/TS\nwords = dog",
                "[dictionary]\nbonus = cat\n[board]\nCA/TS",
                "Level: easy\nCA/TS",
            ],
            expect![[r#"
                3: cats cat sat
                  bonus: scat act
                  1 of 3 pts · 1 of 3 words · 1 shared
                  3 of 3 pts · 2 of 3 words · 1 bonus · 1 shared
                ---
                4: cats scat act sat at
                  bonus: cat tas
                ---
                1: cat
                  bonus: cats scat sat at
                  0 of 1 pt · 0 of 1 word
                information[excluded-word] `A`: the excluded word "act" can be traced from this tile
                error[unformable-claim] `dog`: "dog" cannot be formed: board 1 has no D
                ---
                0: -
                  bonus: cat
                warning[empty-dictionary] `[dictionary]`: the dictionary has only bonus words, so every board scores 0
                ---
                3: cats cat sat
                  bonus: scat act
            "#]],
        );
    }

    #[test]
    fn skipped_words() {
        let lists = |skip: &str, list: &str| {
            format!("skip = {skip}\n[dictionary]\ninclude = {list}\n[board]\nCA/TS")
        };
        check_results(
            &[
                &lists("names", "cases.txt"),
                &lists("abbreviations", "cases.txt"),
                &lists("Abbreviations, names", "capitals.txt"),
                "skip = rude\nCLA/XSS",
                "skip = rude\nCLA/XSS\nwords = class",
                "skip = rude\nCLASS/XXXXX/XXASS\nwords = class",
                "skip = rude\n[dictionary]\nclass\nexclude = ass\n[board]\nCLA/XSS\nwords = class",
            ],
            expect![[r#"
                3: act cat SAT
                ---
                3: Cats act cat
                ---
                2: CAT SAT
                ---
                2: class
                information[excluded-word] `A`: the rude word "ass" can be traced from this tile
                ---
                2: class
                  2 of 2 pts · 1 of 1 word
                ---
                2: class
                  2 of 2 pts · 1 of 1 word
                information[excluded-word] `A`: the rude word "ass" can be traced from this tile
                ---
                2: class
                  2 of 2 pts · 1 of 1 word
                information[excluded-word] `A`: the excluded word "ass" can be traced from this tile
            "#]],
        );
    }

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
                information[skipped-entries] `my #1 pets.txt`: 1 of the 3 entries in my #1 pets.txt is skipped, since it is not one word: "guinea pig" (line 4)
                warning[invalid-word] `prose.txt`: 2 of the 3 entries in prose.txt are skipped, since they are not one word; the first is "It was a dark night." (line 1)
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
