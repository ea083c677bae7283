//! The rules in force for the file and for each section.

use std::borrow::Cow;
use std::sync::Arc;

use crate::analysis::ParsedText;
use crate::engine::{Folding, GameKind, Preset, Rules};
use crate::games::Message;
use crate::syntax::{
    Definition, Effect, FileSettings, Form, Level, PageSettings, Print, Section, SectionId,
    SectionKind, Skip, WordStyle, phrases, table,
};

#[derive(Debug)]
pub struct Config {
    pub folding: Folding,
    pub level: Level,
    pub skip: Skip,
    pub title: Option<String>,
    pub author: Option<String>,
    pub print: Print,
    pub font: Option<String>,
    pub dice: Option<String>,
    pub file: Arc<BoardSettings>,
    /// An error in the file's own settings or in its dictionary leaves every board without a score.
    pub is_broken: bool,
    /// The least `min-length` of any board, or 1 while an error leaves that in doubt.
    pub shortest_word: usize,
    pub word_style: WordStyle,
    /// The kinds of game that the boards have, or the file's own while it has no board.
    pub kinds: Vec<GameKind>,
    sections: Vec<Arc<BoardSettings>>,
}

/// A named set of rules, with whatever the settings changed in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardSettings {
    pub preset: Preset,
    pub rules: Rules,
    pub page: PageSettings,
    /// The named set's own rules, in the file's language.
    pub usual: Rules,
}

/// Settings from outside the document, which win over its own.
#[derive(Clone, Debug, Default)]
pub struct Forced {
    /// Takes the place of every `rules` setting.
    pub preset: Option<Preset>,
    pub settings: Vec<(&'static Definition, String)>,
}

impl Config {
    /// `of_words` is the language that the word lists show, which counts unless a setting names one.
    pub fn new(parsed: &ParsedText, forced: &Forced, of_words: Option<&str>) -> Self {
        let syntax = &parsed.syntax;
        let has_dictionary = syntax.sections_of_kind(SectionKind::Dictionary).next().is_some();
        let default = match syntax.form {
            Form::LeetCode if syntax.is_word_search => Preset::WordSearch,
            Form::LeetCode => Preset::LeetCode,
            _ if has_dictionary => Preset::Contest,
            _ => Preset::Boggle,
        };
        let of_file = syntax.file_section().map_or(Vec::new(), |section| values(parsed, section));
        let mut settings = FileSettings::default();
        for (definition, value) in forced.after(&of_file) {
            if let Effect::File(field) = definition.effect {
                field.set(&mut settings, value);
            }
        }
        let folding = Folding::new(settings.alphabet);
        let language = folding.language().or(of_words);
        let file = Arc::new(BoardSettings::new(&of_file, default, forced, &folding, language));
        let for_section = |section: &Section| {
            if section.settings.iter().all(|setting| setting.definition.is_repeatable()) {
                return Arc::clone(&file);
            }
            Arc::new(BoardSettings::new(
                &[&of_file[..], &values(parsed, section)].concat(),
                default,
                forced,
                &folding,
                language,
            ))
        };
        let breaks_file = |section: &Section| match section.kind {
            SectionKind::Preamble | SectionKind::Dictionary => section.is_broken,
            // Scoring with the built-in list in place of a misspelt [dictionary] would mislead.
            SectionKind::Ignored => section.is_broken && !has_dictionary,
            SectionKind::Boards => false,
        };
        let is_broken = syntax.sections.iter().any(breaks_file);
        let sections: Vec<Arc<BoardSettings>> = syntax.sections.iter().map(for_section).collect();
        let with_boards =
            syntax.sections.iter().zip(&sections).filter(|(section, _)| section.boards.len() > 0);
        let mut kinds: Vec<GameKind> =
            with_boards.clone().map(|(_, game)| game.rules.kind).collect();
        kinds.extend(kinds.is_empty().then_some(file.rules.kind));
        kinds.sort_unstable();
        kinds.dedup();
        let word_style = match syntax.form {
            Form::LeetCode => WordStyle::Json,
            _ if kinds.iter().any(|kind| kind.game().has_phrases) => WordStyle::Phrases,
            _ => WordStyle::Plain,
        };
        let minimums =
            with_boards.map(
                |(section, game)| if section.is_broken { 1 } else { game.rules.scoring.min_length },
            );
        let shortest_word =
            if is_broken { 1 } else { minimums.min().unwrap_or(file.rules.scoring.min_length) };
        Self {
            folding,
            level: settings.level,
            skip: settings.skip,
            title: settings.title,
            author: settings.author,
            print: settings.print,
            font: settings.font,
            dice: settings.dice,
            file,
            is_broken,
            shortest_word,
            word_style,
            kinds,
            sections,
        }
    }

    /// A word or, where this kind of game allows one, a phrase as a single word.
    pub fn as_word<'a>(&self, written: &'a str, kind: GameKind) -> Cow<'a, str> {
        if kind.game().has_phrases {
            phrases::joined(written, &self.folding)
        } else {
            written.into()
        }
    }

    /// The same for a word that is meant for no board in particular.
    pub fn as_word_of_any_board<'a>(&self, written: &'a str) -> Cow<'a, str> {
        if self.has_phrases() { phrases::joined(written, &self.folding) } else { written.into() }
    }

    /// Whether the game of some board has phrases.
    pub fn has_phrases(&self) -> bool {
        self.kinds.iter().any(|kind| kind.game().has_phrases)
    }

    pub fn of_section(&self, section: SectionId) -> &BoardSettings {
        &self.sections[section.index()]
    }
}

impl Forced {
    fn after<'a>(
        &'a self,
        own: &'a [(&'a Definition, &'a str)],
    ) -> impl Iterator<Item = (&'a Definition, &'a str)> {
        let forced = self.settings.iter().map(|(definition, value)| (*definition, &value[..]));
        own.iter().copied().chain(forced)
    }
}

impl BoardSettings {
    pub fn of(preset: Preset) -> Self {
        Self { preset, rules: preset.rules(), page: PageSettings::default(), usual: preset.rules() }
    }

    /// Later settings win, and all win over the named set wherever they stand.
    fn new(
        settings: &[(&Definition, &str)],
        default: Preset,
        forced: &Forced,
        folding: &Folding,
        language: Option<&str>,
    ) -> Self {
        let named = settings.iter().rfind(|(definition, _)| **definition == table::RULES);
        let mut game = Self::of(
            forced.preset.or(named.and_then(|(_, name)| Preset::named(name))).unwrap_or(default),
        );
        game.usual.scoring.values = game.preset.values(language);
        game.rules = game.usual.clone();
        for (definition, value) in forced.after(settings) {
            if let Effect::Rule { field, .. } = definition.effect {
                field.set(&mut game.rules, value);
            } else if let Effect::Page(field) = definition.effect {
                field.set(&mut game.page, value);
            }
        }
        let has_values = game.rules.kind.game().takes(&table::VALUES);
        for values in [&mut game.rules.scoring.values, &mut game.usual.scoring.values] {
            *values = values.take().filter(|_| has_values).map(|values| values.folded(folding));
        }
        if !game.rules.kind.game().takes(&table::DIRECTIONS) {
            game.rules.movement.lines = None;
        } else if let Some(difficulty) = game.page.difficulty
            && forced.after(settings).all(|(definition, _)| *definition != table::DIRECTIONS)
        {
            game.rules.movement.lines = Some(difficulty.directions(folding.is_right_to_left()));
        }
        game
    }

    pub fn message(&self, folding: &Folding) -> Option<Message> {
        let text = self.page.message.as_ref();
        Message::new(text.filter(|_| self.rules.kind.game().takes(&table::MESSAGE))?, folding)
    }

    /// The settings that, after `rules = NAME`, give these rules.
    pub fn changes(&self) -> Vec<String> {
        let mut changes = Vec::new();
        for definition in table::all() {
            if let Effect::Rule { value, .. } = definition.effect
                && value(&self.rules) != value(&self.usual)
            {
                changes.push(format!("{} = {}", definition.name(), value(&self.rules)));
            }
        }
        changes
    }

    /// `boggle rules`, or `boggle rules, wrap = yes`.
    pub fn name(&self) -> String {
        std::iter::once(format!("{} rules", self.preset.name()))
            .chain(self.changes())
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Every rule, in words.
    pub fn description(&self) -> String {
        let mut parts = Vec::new();
        for definition in table::all() {
            if let Effect::Rule { summary, .. } = definition.effect {
                parts.extend(summary(&self.rules));
            }
        }
        let changed = if self.rules == self.usual { "" } else { ", changed" };
        format!("{} rules{changed}: {}", self.preset.name(), parts.join(", "))
    }
}

/// A section's settings that have no error, each with its value.
fn values<'a>(parsed: &'a ParsedText, section: &Section) -> Vec<(&'static Definition, &'a str)> {
    let single = section.settings.iter().filter(|setting| !setting.definition.is_repeatable());
    single
        .filter_map(|setting| Some((setting.definition, setting.value?.of(&parsed.text))))
        .collect()
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::{check_results, check_same};

    #[test]
    fn languages() {
        check_same(
            "1: fuß\n",
            &["[dictionary]\nfuß\n[board]\nFU/SS", "[dictionary]\nfuß\n[board]\nfuß"],
        );
        check_same("2: élève\n", &["accents = ignore\n[dictionary]\nélève\n[board]\nELE/XEV"]);
        check_same(
            "0: 한글\n",
            &[
                "accents = ignore\n[dictionary]\n한글\n[board]\n\u{1112}\u{1161}\u{11AB}\u{1100}\u{1173}\u{11AF}",
            ],
        );
        check_results(
            &[
                "accents = ignore except ñ\n[dictionary]\naño\n[board]\nAN/OX",
                "language = tr\n[dictionary]\nsıra sira\n[board]\nSI/RA",
            ],
            expect![[r#"
            0: -
            warning[unformable-word] `año`: "año" cannot be formed: no board has the letter Ñ
            ---
            1: sıra
            warning[unformable-word] `sira`: "sira" cannot be formed: no board has the letter İ
        "#]],
        );
    }

    #[test]
    fn folds_and_extra_letters() {
        let puzzle = |setting: &str, word: &str, board: &str| {
            format!("{setting}\npoints = 1\n[dictionary]\n{word}\n[board]\n{board}")
        };
        for (setting, word, board) in [
            ("fold = ä ae, ö oe", "Käse", "KAE/XES"),
            ("fold = German, œ oe", "Kaese", "KÄ/ES"),
            ("fold = a\u{308} ae\naccents = ignore", "Käsé", "KAE/XES"),
            ("fold = v u", "via", "UI/AX"),
            ("fold = hebrew", "שלום", "של/ומ"),
            ("fold = kana", "がっこう", "かつ/こう"),
            ("letters = ' ·", "сім'я", "СІМ/ХЯ’"),
            ("letters = ' ’", "don’t", "D O N/X T '"),
            ("letters = ·", "col·la", "C O/L·L A"),
            ("", "c\u{AD}a\u{200D}t\u{2060}s", "C\u{AD}A/TS"),
        ] {
            check_same(&format!("1: {word}\n"), &[&puzzle(setting, word, board)]);
        }
        check_results(
            &["fold = ä\nCA/TS", "letters = ?\nCA/TS", "language = de\nCA/TS"],
            expect![[r#"
                error
                error[invalid-setting] `ä`: fold takes german, hebrew, kana, or letters with what to read each as, such as ä ae, ö oe, not "ä"
                ---
                error
                error[invalid-setting] `?`: letters takes characters such as ' or ·, but no digit and none of ._*?/\#=:[]{}"`, not "?"
                ---
                5: cats scat act cat sat
                information[other-language] `language = de`: language = de does not change the words, which are still English; for others, add a [dictionary] section with include = german
            "#]],
        );
    }

    #[test]
    fn settings_override_the_rules_wherever_they_stand() {
        check_results(
            &[
                "min-length = 2\n[board]\nCA/TS\npoints = 1 2 +5\nrules = big\n[board]\nneighbours = 4\nCA/TS",
            ],
            expect![[r#"
            47: cats scat act cat sat at
            1: act
        "#]],
        );
    }
}
