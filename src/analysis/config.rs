//! The rules in force for the file and for each section.

use std::sync::Arc;

use icu_locale_core::LanguageIdentifier;

use super::ParsedText;
use crate::engine::{Folding, Preset, Rules};
use crate::syntax::{Form, Key, Section, SectionId, SectionKind, Setting, Value};

#[derive(Debug)]
pub struct Config {
    pub folding: Folding,
    pub file: Arc<Game>,
    /// An error in the file's own settings or in its dictionary leaves every board without a score.
    pub is_broken: bool,
    /// The least `min-length` of any board, or 1 while an error leaves that in doubt.
    pub shortest_word: usize,
    sections: Vec<Arc<Game>>,
}

/// A named set of rules, with whatever the settings changed in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub preset: Preset,
    pub rules: Rules,
}

impl Config {
    pub fn new(parsed: &ParsedText, forced: Option<Preset>) -> Self {
        let syntax = &parsed.syntax;
        let has_dictionary = syntax.sections_of_kind(SectionKind::Dictionary).next().is_some();
        let default = match syntax.form {
            Form::LeetCode => Preset::LeetCode,
            _ if has_dictionary => Preset::Contest,
            _ => Preset::Boggle,
        };
        let of_file = syntax.file_section().map_or(&[][..], |section| &section.settings);
        let file = Arc::new(Game::new(of_file.iter(), default, forced));
        let for_section = |section: &Section| {
            if section.settings.iter().all(|setting| setting.key.is_repeatable()) {
                return Arc::clone(&file);
            }
            Arc::new(Game::new(of_file.iter().chain(&section.settings), default, forced))
        };
        let breaks_file = |section: &Section| match section.kind {
            SectionKind::Preamble | SectionKind::Dictionary => section.is_broken,
            // Scoring with the built-in list in place of a misspelt [dictionary] would mislead.
            SectionKind::Ignored => section.is_broken && !has_dictionary,
            SectionKind::Boards => false,
        };
        let is_broken = syntax.sections.iter().any(breaks_file);
        let sections: Vec<Arc<Game>> = syntax.sections.iter().map(for_section).collect();
        let with_boards =
            syntax.sections.iter().zip(&sections).filter(|(section, _)| section.boards.len() > 0);
        let minimums =
            with_boards.map(
                |(section, game)| if section.is_broken { 1 } else { game.rules.scoring.min_length },
            );
        let shortest_word =
            if is_broken { 1 } else { minimums.min().unwrap_or(file.rules.scoring.min_length) };
        Self { folding: folding(of_file), file, is_broken, shortest_word, sections }
    }

    pub fn of_section(&self, section: SectionId) -> &Game {
        &self.sections[section.index()]
    }
}

impl Game {
    /// Later settings win, and all win over the named set wherever they stand.
    fn new<'a>(
        settings: impl Iterator<Item = &'a Setting> + Clone,
        default: Preset,
        forced: Option<Preset>,
    ) -> Self {
        let named = settings.clone().filter_map(|setting| match setting.value {
            Value::Preset(preset) => Some(preset),
            _ => None,
        });
        let preset = forced.or(named.last()).unwrap_or(default);
        let mut rules = preset.rules();
        for setting in settings {
            match (setting.key, &setting.value) {
                (Key::Neighbors, &Value::Switch(eight)) => rules.movement.diagonals = eight,
                (Key::Q, &Value::Switch(qu)) => rules.q_is_qu = qu,
                (Key::Wrap, &Value::Switch(on)) => rules.movement.wrap = on,
                (Key::Reuse, &Value::Switch(on)) => rules.movement.reuse = on,
                (_, &Value::Length(length)) => rules.scoring.min_length = length,
                (_, Value::Points(points)) => rules.scoring.points = points.clone(),
                _ => {}
            }
        }
        Self { preset, rules }
    }

    /// The settings that, after `rules = NAME`, give these rules.
    pub fn changes(&self) -> Vec<String> {
        let all = |rules: &Rules| {
            let choice =
                |key: Key, first: bool| (key, key.choices()[usize::from(!first)].to_owned());
            [
                choice(Key::Neighbors, rules.movement.diagonals),
                (Key::MinLength, rules.scoring.min_length.to_string()),
                choice(Key::Q, rules.q_is_qu),
                (Key::Points, rules.scoring.points.to_string()),
                choice(Key::Wrap, rules.movement.wrap),
                choice(Key::Reuse, rules.movement.reuse),
            ]
        };
        let changed = all(&self.rules)
            .into_iter()
            .zip(all(&self.preset.rules()))
            .filter(|(now, usual)| now != usual);
        changed.map(|((key, value), _)| format!("{} = {value}", key.name())).collect()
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
        let rules = &self.rules;
        let parts = [
            Some(format!("{} neighbours", if rules.movement.diagonals { 8 } else { 4 })),
            (rules.scoring.min_length > 1)
                .then(|| format!("{} letters or more", rules.scoring.min_length)),
            rules.q_is_qu.then(|| "Q is Qu".to_owned()),
            rules.movement.wrap.then(|| "edges wrap".to_owned()),
            rules.movement.reuse.then(|| "tiles can be reused".to_owned()),
            Some(format!("points {}", rules.scoring.points)),
        ];
        let changed = if self.rules == self.preset.rules() { "" } else { ", changed" };
        format!(
            "{} rules{changed}: {}",
            self.preset.name(),
            parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
        )
    }
}

fn folding(settings: &[Setting]) -> Folding {
    let (mut language, mut ignore_except) = (LanguageIdentifier::UNKNOWN, None);
    for setting in settings {
        match &setting.value {
            Value::Language(chosen) => language = chosen.clone(),
            Value::Accents(kept) => ignore_except = kept.as_deref(),
            _ => {}
        }
    }
    Folding::new(language, ignore_except)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::snapshot::{check_results, check_same};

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
