//! Gathers a document's written words and included lists into its vocabulary.

use std::sync::Arc;

use super::board_words::BoardWords;
use super::cache::RudeLists;
use super::list_notes;
use super::ranking::Ranker;
use super::run_reader::RunReader;
use super::sieving::Sieving;
use super::vocabulary::{Origin, Vocabulary, WordSource};
use crate::analysis::{
    BuiltInList, Config, Included, Language, Languages, ListError, Lists, Options, ParsedText,
    Replacement, Round,
};
use crate::base::{Code, Diagnostic, Span, excerpt, limits, printable};
use crate::engine::DictionaryTooLarge;
use crate::engine::letter_sets::own_letters;
use crate::syntax::{
    Effect, Form, Level, ListRole, Section, SectionKind, Setting, WordRun, check_count,
};
use crate::syntax::{ListFile, Skip, table};

struct Collector<'a> {
    parsed: &'a ParsedText,
    config: &'a Config,
    lists: &'a dyn Lists,
    options: Options<'a>,
    runs: RunReader<'a>,
    sieving: Option<&'a Sieving>,
    words: usize,
    bytes: usize,
    rejected: usize,
    has_failed: bool,
    /// There is a frequency list. Once it is read, this has it with the place of its path.
    is_ranked: bool,
    frequency_list: Option<(Included, Span)>,
    /// The lists that add words, whether or not the level has made them bonus words.
    adding: Vec<Included>,
    vocabulary: Vocabulary,
}

pub fn vocabulary(
    parsed: &ParsedText,
    config: &Config,
    rounds: &[Round],
    lists: &dyn Lists,
    options: Options,
) -> Vocabulary {
    let collect =
        |sieving| collect(Collector::new(parsed, config, lists, options, sieving), rounds);
    let sieving = options.may_sieve.then(|| Sieving::new(parsed, config, rounds)).flatten();
    let first = collect(sieving.as_ref());
    if sieving.is_some() && first.problems.iter().any(Sieving::may_cause) {
        collect(None)
    } else {
        first
    }
}

fn collect(mut collector: Collector, rounds: &[Round]) -> Vocabulary {
    let Collector { parsed, config, options, .. } = collector;
    let mut sections = parsed.syntax.sections_of_kind(SectionKind::Dictionary).peekable();
    let heading = sections.peek().and_then(|section| section.heading).unwrap_or_default();
    let unnamed = Span::default();
    match options.dictionary {
        Some(Replacement::List(list)) => {
            collector.add_list(list(&config.folding), unnamed, ListRole::Adds)
        }
        None if sections.peek().is_some() => {
            sections.for_each(|section| collector.add_section(section))
        }
        Some(Replacement::BuiltIn(language)) => {
            collector.include_built_in(language, unnamed, ListRole::Adds)
        }
        None if config.kinds.iter().all(|kind| !kind.game().implies_english) => {}
        None => {
            collector.vocabulary.is_implied = true;
            collector.include_built_in(Language::ENGLISH, unnamed, ListRole::Adds)
        }
    }
    if let Some(list) = options.frequency_list {
        collector.frequency_list = Some((list(&config.folding), unnamed));
    }
    collector.add_rude_words();
    collector.rank();
    collector.finish(heading, rounds)
}

impl<'a> Collector<'a> {
    fn new(
        parsed: &'a ParsedText,
        config: &'a Config,
        lists: &'a dyn Lists,
        options: Options<'a>,
        sieving: Option<&'a Sieving>,
    ) -> Self {
        let vocabulary = Vocabulary {
            sources: Vec::new(),
            bonus_sources: Vec::new(),
            exclusions: Vec::new(),
            rude: RudeLists::default(),
            language: None,
            ranking: None,
            ranking_list: None,
            problems: Vec::new(),
            built_in: lists.built_in_words(),
            graded: None,
            has_several_lists: false,
            is_implied: false,
            dictionaries: None,
            boards: BoardWords::default(),
        };
        let names_frequencies = |section: &Section| {
            section.settings_for(&table::FREQUENCY_LIST).any(|setting| setting.value.is_some())
        };
        Self {
            parsed,
            config,
            lists,
            runs: RunReader::new(parsed, config, options.previous),
            options,
            sieving,
            words: 0,
            bytes: 0,
            rejected: 0,
            has_failed: false,
            is_ranked: options.frequency_list.is_some()
                || (options.dictionary.is_none()
                    && parsed.syntax.sections.iter().any(names_frequencies)),
            frequency_list: None,
            adding: Vec::new(),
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
                self.add_words(run, ListRole::Adds);
            }
            self.add_setting(setting);
        }
        runs.for_each(|run| self.add_words(run, ListRole::Adds));

        let sources = &self.vocabulary.sources[first_source..];
        let words: usize = sources.iter().map(|source| source.words().len()).sum();
        let runs = sources.iter().filter_map(WordSource::run);
        let left_out: usize = runs.map(|run| run.rejected.len() + run.sieved_out).sum();
        let place = section.heading.unwrap_or(section.span);
        if self.parsed.syntax.form == Form::Contest && !self.has_failed {
            self.vocabulary.problems.extend(check_count(
                &self.parsed.text,
                place,
                section.span,
                words + left_out,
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
            | Effect::Clue
            | Effect::Claims { .. } => {}
        }
    }

    fn include(&mut self, path: Span, role: ListRole) {
        let written = path.of(&self.parsed.text);
        // Files from before the other languages were built in may have a list of their own with such a name.
        let is_built_in =
            |&own: &&Language| own == Language::ENGLISH || !self.lists.has_file(written);
        if let Some(language) = Language::of_list(written).filter(is_built_in) {
            return self.include_built_in(language, path, role);
        }
        match self.lists.file(written, &self.config.folding) {
            Ok(included) => self.add_list(included, path, role),
            Err(error) => self.fail_to_read(written, path, error),
        }
    }

    fn fail_to_read(&mut self, written: &str, path: Span, error: ListError) {
        self.has_failed = true;
        let name = if written.len() > 1_000 { excerpt(written).into() } else { printable(written) };
        self.complain(error.code, path, format!("cannot read {name}: {}", error.cause));
    }

    fn include_built_in(&mut self, language: &'static Language, span: Span, role: ListRole) {
        let (lists, folding) = (self.lists, &self.config.folding);
        let [easy, common, all] =
            match (language != Language::ENGLISH).then(|| lists.graded(language)) {
                None => [BuiltInList::Easy, BuiltInList::Common, BuiltInList::All],
                Some(Ok(words)) => [0, 1, 2].map(|level| BuiltInList::Graded(words, level)),
                Some(Err(error)) => return self.fail_to_read(language.list, span, error),
            };
        let load = |list| Included::of_language(language, lists.built_in(list, folding));
        if self.is_ranked || role == ListRole::Ranks {
            return self.add_list(load(all), span, role);
        }
        let required = match (role, self.config.level) {
            (ListRole::Adds, Level::Easy) => easy,
            (ListRole::Adds, Level::Common) => common,
            _ => return self.add(Origin::Included(load(all)), span, role),
        };
        self.add(Origin::Included(load(required)), span, role);
        self.add(Origin::Included(load(all)), Span::default(), ListRole::AddsBonus);
    }

    fn add_words(&mut self, stretch: Span, role: ListRole) {
        let sieve =
            self.sieving.filter(|_| role == ListRole::Adds).and_then(Sieving::for_written_words);
        for (span, run) in self.runs.read(stretch, sieve) {
            self.add_run(span, run, role);
        }
    }

    fn add_run(&mut self, span: Span, run: Arc<WordRun>, role: ListRole) {
        self.rejected += run.rejected.len();
        if run.sieved_out > 0 {
            // The limits are for the whole dictionary.
            self.words += run.sieved_out;
            self.bytes += span.len();
        }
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

    fn add_list(&mut self, mut included: Included, span: Span, mut role: ListRole) {
        if role == ListRole::Ranks {
            if self.frequency_list.replace((included, span)).is_some() {
                self.has_failed = true;
                self.complain(Code::InvalidSetting, span, "frequency-list is set twice".to_owned());
            }
            return;
        }
        included.has_phrases = self.config.has_phrases();
        self.vocabulary.problems.extend(list_notes::of_list(&included, span));
        let skip = if role == ListRole::Excludes || included.path.is_none() {
            Skip::default()
        } else {
            self.config.skip
        };
        included.words = included.list.words_for(skip, included.has_phrases);
        if role == ListRole::Adds && self.is_ranked {
            self.adding.push(included.clone());
            role = if self.config.level == Level::All { role } else { ListRole::AddsBonus };
        }
        // A rank goes by all the words above it.
        let sieving = self.sieving.filter(|_| role != ListRole::Excludes && !self.is_ranked);
        if let Some(sieved) = sieving.and_then(|sieving| sieving.of_list(&included.words)) {
            // The limits are for the whole dictionary.
            self.words += included.words.len() - sieved.len();
            self.bytes += included.words.bytes() - sieved.bytes();
            included.words = sieved;
        }
        self.add(Origin::Included(included), span, role);
    }

    /// They go by `language`, or else by the lists' own.
    fn add_rude_words(&mut self) {
        let (config, vocabulary) = (self.config, &mut self.vocabulary);
        let lists = || {
            vocabulary
                .sources
                .iter()
                .chain(&vocabulary.bonus_sources)
                .filter_map(WordSource::included)
        };
        let mut codes: Vec<String> = match config.folding.language() {
            Some(code) => vec![code.to_owned()],
            None => lists().flat_map(Included::languages).collect(),
        };
        let language = codes.first().cloned();
        codes.extend(lists().filter_map(|list| Some(list.built_in?.code.to_owned())));
        codes.extend(codes.is_empty().then(|| "en".to_owned()));
        let languages = Languages::among(&codes);
        if let Some(code) = codes
            .iter()
            .find(|code| !languages.has(code))
            .filter(|_| vocabulary.exclusions.is_empty())
        {
            vocabulary.problems.extend(list_notes::of_no_rude_list(self.parsed, config, code));
        }
        // Nothing need say what language a setter's own words are in.
        let has_own_words = config.kinds.iter().any(|kind| kind.game().has_own_words);
        let others = if has_own_words { Languages::ALL } else { Languages::among(&["en"]) }
            .without(languages);
        let bare = config.folding.without_accents(language.as_deref().map_or("", own_letters));
        vocabulary.rude = RudeLists {
            words: self.lists.built_in(BuiltInList::Rude(languages), &config.folding),
            bare_words: self.lists.built_in(BuiltInList::Rude(languages), &bare),
            unseemly: self.lists.built_in(BuiltInList::Unseemly(others), &bare),
            bare,
        };
        // Spelling is only checked, so it can do without a list that could not be fetched.
        let other =
            language.as_deref().and_then(Language::of).filter(|&own| own != Language::ENGLISH);
        vocabulary.graded = other.and_then(|other| self.lists.graded(other).ok());
        vocabulary.language = language;
    }

    fn rank(&mut self) {
        let is_graded = self.vocabulary.sources.iter().any(WordSource::is_built_in);
        let Some((order, span)) = self.frequency_list.take().filter(|_| !self.is_too_large())
        else {
            let problem = list_notes::of_unused_level(self.parsed, self.config, is_graded);
            return self.vocabulary.problems.extend(problem.filter(|_| !self.is_ranked));
        };
        self.vocabulary.problems.extend(list_notes::of_frequency_list(
            &order,
            span,
            self.adding.is_empty(),
        ));
        let ranker = Ranker {
            order: &order.list,
            lists: &self.adding,
            rude: &self.vocabulary.rude.words.words,
            level: self.config.level,
            skip: self.config.skip,
            has_capital_nouns: matches!(self.vocabulary.language.as_deref(), Some("de" | "lb")),
            folding: &self.config.folding,
        };
        let ranking = ranker
            .rank(self.options.previous.and_then(|previous| previous.vocabulary.ranking.as_ref()));
        let chosen = |list: &Arc<ListFile>| {
            Origin::Included(Included {
                list: Arc::clone(list),
                words: Arc::clone(&list.words),
                ..order.clone()
            })
        };
        self.add(chosen(&ranking.frequent), span, ListRole::Adds);
        if ranking.unlisted.words.len() > 0 {
            self.add(chosen(&ranking.unlisted), Span::default(), ListRole::AddsBonus);
        }
        self.vocabulary.ranking = Some(ranking);
        self.vocabulary.ranking_list = Some(order.list);
    }

    fn add(&mut self, origin: Origin, span: Span, role: ListRole) {
        let sources = match role {
            ListRole::Adds | ListRole::Ranks => &mut self.vocabulary.sources,
            ListRole::AddsBonus | ListRole::MakesBonus => &mut self.vocabulary.bonus_sources,
            ListRole::Excludes => &mut self.vocabulary.exclusions,
        };
        let first_entry = sources.last().map_or(0, |last| last.first_entry + last.words().len());
        let source = WordSource { origin, role, span, first_entry };
        self.words += source.words().len();
        self.bytes += source.words().bytes();
        sources.push(source);
    }

    fn finish(mut self, heading: Span, rounds: &[Round]) -> Vocabulary {
        if self.has_failed {
            return self.vocabulary;
        }
        let build = || {
            let whole = self.vocabulary.ingredients(None, self.config.skip);
            let earlier =
                self.options.previous.and_then(|old| old.vocabulary.dictionaries.as_deref());
            self.lists.cache().get_or_build(whole, earlier).ok()
        };
        let dictionaries = (!self.is_too_large()).then(build).flatten();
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
        let is_english = |source: &WordSource| source.is_english() || source.words().len() == 0;
        if sources.iter().any(WordSource::is_english) && sources.iter().all(is_english) {
            self.vocabulary.problems.extend(list_notes::of_english_alone(self.parsed, self.config));
        }
        let lists = self.vocabulary.sources.iter().filter(|source| source.run().is_none());
        self.vocabulary.has_several_lists = lists.count() > 1 + usize::from(self.is_ranked);
        self.vocabulary.dictionaries = dictionaries;
        let Some(document) = &self.vocabulary.dictionaries else { return self.vocabulary };
        let ingredients = |kind| self.vocabulary.ingredients(Some(kind), self.config.skip);
        let judges = self
            .vocabulary
            .sources
            .iter()
            .chain(&self.vocabulary.bonus_sources)
            .filter_map(WordSource::included);
        let judges: Vec<&Included> = judges.filter(|list| list.list.hunspell.is_some()).collect();
        match BoardWords::new(
            self.parsed,
            self.config,
            document,
            ingredients,
            rounds,
            &judges,
            self.lists.cache(),
        ) {
            Ok(boards) => self.vocabulary.boards = boards,
            Err(limit) => self.complain(Code::LimitExceeded, heading, limit),
        }
        self.vocabulary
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
