//! Lists every form of a Hunspell dictionary's stems. Compounds are left out, as they have no end.

use std::collections::HashSet;

use super::affixes::{Affix, Affixes, Flag};
use crate::base::{Control, limits};

#[derive(Debug, PartialEq, Eq)]
pub struct TooManyForms;

/// Collects the forms of one stem after another.
struct Inflector<'a> {
    affixes: &'a Affixes,
    forms: Vec<String>,
    forms_left: usize,
    bytes_left: usize,
}

const SAMPLED_STEMS: usize = 1_000;

/// The forms, one to a line.
pub fn all_forms(affixes: &Affixes, dic: &str, control: &Control) -> Result<String, TooManyForms> {
    // The first line is a count, and a line that begins with white space is a comment.
    let lines = dic.lines().skip(1).filter(|line| !line.starts_with(['#', '\t', ' ']));
    let mut stems: Vec<(&str, &str)> =
        lines.map(split_line).filter(|(stem, _)| !stem.is_empty()).collect();

    // A sample shows in a moment what would take seconds to find out in full.
    let stride = stems.len().div_ceil(SAMPLED_STEMS).max(1);
    let mut sampler = Inflector::new(affixes, (stride / 2).max(1));
    for &(stem, flags) in stems.iter().step_by(stride) {
        sampler.inflect(stem, &affixes.flags(flags))?;
    }

    // A word's first entry decides how it is shown, so `casas` has to come before the name `Casas`.
    stems.sort_by_key(|(stem, _)| stem.starts_with(char::is_uppercase));
    let mut inflector = Inflector::new(affixes, 1);
    let mut forbidden = HashSet::new();
    let mut text = String::new();
    control.begin(1);
    for (index, &(stem, flags)) in stems.iter().enumerate() {
        control.report_within_part(index as u64, stems.len() as u64);
        let flags = affixes.flags(flags);
        inflector.inflect(stem, &flags)?;
        if has(&flags, affixes.forbidden) {
            forbidden.extend(inflector.forms.drain(..));
        }
        text.extend(inflector.forms.iter().flat_map(|form| [form, "\n"]));
    }
    if forbidden.is_empty() {
        return Ok(text);
    }
    Ok(text
        .lines()
        .filter(|&form| !forbidden.contains(form))
        .flat_map(|form| [form, "\n"])
        .collect())
}

/// A line without the fields, such as `po:adv`, that may follow its word and its flags.
pub fn without_fields(line: &str) -> &str {
    let is_field = |&(at, _): &(usize, &str)| line.as_bytes().get(at + 3) == Some(&b':');
    line[..line.match_indices([' ', '\t']).find(is_field).map_or(line.len(), |(at, _)| at)]
        .trim_end()
}

/// The stem and its flags.
fn split_line(line: &str) -> (&str, &str) {
    let entry = without_fields(line.split('\t').next().unwrap_or(line));
    let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
    (stem, flags.split(' ').next().unwrap_or(flags))
}

fn has(flags: &[Flag], flag: Option<Flag>) -> bool {
    flag.is_some_and(|flag| flags.contains(&flag))
}

impl<'a> Inflector<'a> {
    /// It gives up past the limits divided by `share`.
    fn new(affixes: &'a Affixes, share: usize) -> Self {
        Self {
            affixes,
            forms: Vec::new(),
            forms_left: limits::HUNSPELL_FORMS / share,
            bytes_left: limits::DICTIONARY_BYTES / share,
        }
    }

    /// Sets `self.forms`.
    fn inflect(&mut self, stem: &str, flags: &[Flag]) -> Result<(), TooManyForms> {
        let affixes = self.affixes;
        self.forms.clear();
        if has(flags, affixes.only_in_compound) {
            return Ok(());
        }
        if !has(flags, affixes.needs_affix) {
            self.keep(stem.to_owned())?;
        }
        for prefix in affixes.prefixes(flags) {
            self.add(stem, Some(prefix), &[])?;
            // A prefix may allow suffixes that the stem alone does not.
            for suffix in affixes.suffixes(&prefix.flags) {
                if let Some(word) = suffix.after(stem) {
                    self.add(&word, Some(prefix), &[suffix])?;
                }
            }
        }
        for inner in affixes.suffixes(flags) {
            let Some(word) = inner.after(stem) else { continue };
            self.add_with_prefixes(&word, flags, &[inner])?;
            for outer in affixes.suffixes(&inner.flags) {
                if let Some(longer) = outer.after(&word) {
                    self.add_with_prefixes(&longer, flags, &[inner, outer])?;
                }
            }
        }
        self.forms.sort_unstable();
        self.forms.dedup();
        Ok(())
    }

    fn add_with_prefixes(
        &mut self,
        word: &str,
        stem_flags: &[Flag],
        suffixes: &[&Affix],
    ) -> Result<(), TooManyForms> {
        self.add(word, None, suffixes)?;
        for flags in suffixes.iter().map(|suffix| &suffix.flags[..]).chain([stem_flags]) {
            for prefix in self.affixes.prefixes(flags) {
                self.add(word, Some(prefix), suffixes)?;
            }
        }
        Ok(())
    }

    /// `word` has its suffixes already. It is kept if the affixes may stand together and alone.
    fn add(
        &mut self,
        word: &str,
        prefix: Option<&Affix>,
        suffixes: &[&Affix],
    ) -> Result<(), TooManyForms> {
        let rules = self.affixes;
        let all = || prefix.into_iter().chain(suffixes.iter().copied());
        let is_circumfix = |affix: &Affix| has(&affix.flags, rules.circumfix);
        let is_allowed =
            (prefix.is_none() || suffixes.is_empty() || all().all(|affix| affix.combines))
                && !all().any(|affix| has(&affix.flags, rules.only_in_compound))
                && !all().all(|affix| has(&affix.flags, rules.needs_affix))
                && prefix.is_some_and(is_circumfix) == suffixes.iter().copied().any(is_circumfix);
        let form = || prefix.map_or_else(|| Some(word.to_owned()), |prefix| prefix.before(word));
        is_allowed.then(form).flatten().map_or(Ok(()), |form| self.keep(form))
    }

    fn keep(&mut self, form: String) -> Result<(), TooManyForms> {
        self.forms_left = self.forms_left.checked_sub(1).ok_or(TooManyForms)?;
        self.bytes_left = self.bytes_left.checked_sub(form.len()).ok_or(TooManyForms)?;
        self.forms.push(form);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms(aff: &str, dic: &str) -> String {
        super::super::Hunspell::read(aff, dic, &Control::default())
            .unwrap()
            .1
            .trim_end()
            .replace('\n', " ")
    }

    #[test]
    fn affixes_obey_their_conditions_and_combine_only_when_allowed() {
        let aff = "PFX U Y 1\nPFX U 0 un .\nPFX R N 1\nPFX R 0 re .\nSFX D Y 2\nSFX D y ied [^aeiou]y\nSFX D 0 ed [aeiou]y";
        assert_eq!(
            forms(aff, "2\r\ntry/DUR\r\nplay/D po:verb\r\n"),
            "retry tried try untried untry play played"
        );
    }

    #[test]
    fn special_flags_take_forms_away() {
        let aff = "NEEDAFFIX n\nFORBIDDENWORD f\nONLYINCOMPOUND c\nCIRCUMFIX x\nSFX S Y 1\nSFX S 0 s\nPFX G Y 1\nPFX G 0 ge/x\nSFX T Y 1\nSFX T 0 t/x";
        assert_eq!(
            forms(aff, "5\nalm/Sn\nsheep/S\nsheeps/f\nlink/Sc\nsag/GT"),
            "alms sheep gesagt sag"
        );
    }

    #[test]
    fn flags_may_be_long_numbered_or_aliased_and_suffixes_twofold() {
        for (head, [first, second], [to_first, to_second]) in [
            ("FLAG long", ["Aa", "Ab"], ["ZzAa", "Ab"]),
            ("FLAG num", ["12", "1"], ["7,12", "1"]),
            ("AF 2\nAF B\nAF ZA", ["A", "B"], ["2", "1"]),
        ] {
            let aff = format!(
                "{head}\nSFX {first} Y 1\nSFX {first} 0 er/{to_second} .\nSFX {second} Y 1\nSFX {second} 0 s ."
            );
            assert_eq!(forms(&aff, &format!("1\nsing/{to_first}")), "sing singer singers");
        }
    }

    #[test]
    fn stored_letters_are_converted() {
        assert_eq!(forms("OCONV 1\nOCONV ĳ ij", "2\ntĳd\nĳs"), "tijd ijs");
        assert_eq!(forms("ICONV 2\nICONV ij ĳ\nICONV ﬁ fi", "2\nzĳn\nfiets"), "zijn fiets");
    }

    #[test]
    fn a_whole_stem_is_stripped_only_on_request() {
        let aff = "SFX A Y 1\nSFX A go went go";
        assert_eq!(forms(aff, "2\ngo/A\nforgo/A"), "go forgo forwent");
        assert_eq!(forms(&format!("{aff}\nFULLSTRIP"), "1\ngo/A"), "go went");
    }

    #[test]
    fn too_many_forms_are_refused() {
        let aff = "SFX A Y 300\n".to_owned() + &"SFX A 0 x/A .\n".repeat(300);
        let dic = "100000\n".to_owned() + &"stem/A\n".repeat(100_000);
        assert_eq!(all_forms(&Affixes::parse(&aff), &dic, &Control::default()), Err(TooManyForms));
    }
}
