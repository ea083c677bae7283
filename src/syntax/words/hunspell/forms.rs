//! Lists every form of a Hunspell dictionary's stems. Compounds are left out, as they have no end.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::affixes::{Affix, Affixes, Flag};
use crate::base::{Control, limits, parallel};

#[derive(Debug, PartialEq, Eq)]
pub enum Unlisted {
    TooManyForms,
    Cancelled,
}

/// Collects the forms of one stem after another.
struct Inflector<'a> {
    affixes: &'a Affixes,
    /// One after another, and where each stands.
    text: String,
    forms: Vec<Form>,
    /// For a stem with one suffix and with two.
    spare: [String; 2],
    room: &'a Room,
    /// The forms and bytes that have not been taken from the room yet.
    counted: (usize, usize),
}

struct Form {
    /// Its first bytes, by which most forms are sorted.
    head: u128,
    place: Range<usize>,
}

/// What is left of the limits, for all threads together.
struct Room {
    forms: AtomicIsize,
    bytes: AtomicIsize,
}

const SAMPLED_STEMS: usize = 1_000;
const STEMS_A_PIECE: usize = 2_048;

/// The forms, one to a line.
pub fn all_forms(affixes: &Affixes, dic: &str, control: &Control) -> Result<String, Unlisted> {
    // The first line is a count, and a line that begins with white space is a comment.
    let lines = dic.lines().skip(1).filter(|line| !line.starts_with(['#', '\t', ' ']));
    let mut stems: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();

    // A sample shows in a moment what would take seconds to find out in full.
    let stride = stems.len().div_ceil(SAMPLED_STEMS).max(1);
    let sample: Vec<_> = stems.iter().copied().step_by(stride).collect();
    Inflector::new(affixes, &Room::share((stride / 2).max(1))).list(&sample, control)?;

    // A word's first entry decides how it is shown, so `casas` has to come before the name `Casas`.
    stems.sort_by_key(|line| line.starts_with(char::is_uppercase));
    let (pieces, room): (Vec<_>, _) = (stems.chunks(STEMS_A_PIECE).collect(), Room::share(1));
    control.begin(pieces.len());
    let listed = parallel::map(pieces.len(), pieces.len() > 4, |(), piece| {
        Inflector::new(affixes, &room)
            .list(pieces[piece], control)
            .inspect(|_| control.finish_parts(1))
    });
    let listed: Vec<[String; 2]> = listed.into_iter().collect::<Result<_, _>>()?;
    let forbidden: HashSet<&str> =
        listed.iter().flat_map(|[_, forbidden]| forbidden.lines()).collect();
    let allowed = listed.iter().map(|[allowed, _]| allowed.as_str());
    if forbidden.is_empty() {
        return Ok(allowed.collect::<Vec<_>>().concat());
    }
    Ok(allowed
        .flat_map(str::lines)
        .filter(|form| !forbidden.contains(form))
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

impl Room {
    fn share(share: usize) -> Self {
        let [forms, bytes] = [limits::HUNSPELL_FORMS, limits::DICTIONARY_BYTES]
            .map(|all| ((all / share) as isize).into());
        Self { forms, bytes }
    }

    fn take(&self, forms: usize, bytes: usize) -> Result<(), Unlisted> {
        let fits =
            |left: &AtomicIsize, more| left.fetch_sub(more as isize, Relaxed) >= more as isize;
        (fits(&self.forms, forms) && fits(&self.bytes, bytes))
            .then_some(())
            .ok_or(Unlisted::TooManyForms)
    }
}

impl<'a> Inflector<'a> {
    fn new(affixes: &'a Affixes, room: &'a Room) -> Self {
        Self {
            affixes,
            text: String::new(),
            forms: Vec::new(),
            spare: Default::default(),
            room,
            counted: (0, 0),
        }
    }

    /// The allowed forms and the forbidden ones, one to a line.
    fn list(&mut self, lines: &[&str], control: &Control) -> Result<[String; 2], Unlisted> {
        let mut lists = [String::new(), String::new()];
        for (stem, flags) in
            lines.iter().map(|line| split_line(line)).filter(|(stem, _)| !stem.is_empty())
        {
            control.check().map_err(|_| Unlisted::Cancelled)?;
            let flags = self.affixes.flags(flags);
            self.inflect(stem, &flags)?;
            let text = |form: &Form| &self.text[form.place.clone()];
            self.forms
                .sort_unstable_by(|a, b| a.head.cmp(&b.head).then_with(|| text(a).cmp(text(b))));
            self.forms.dedup_by(|a, b| a.head == b.head && text(a) == text(b));
            let list = &mut lists[usize::from(has(&flags, self.affixes.forbidden))];
            for form in &self.forms {
                list.push_str(text(form));
                list.push('\n');
            }
        }
        self.settle().map(|()| lists)
    }

    fn settle(&mut self) -> Result<(), Unlisted> {
        let (forms, bytes) = std::mem::take(&mut self.counted);
        self.room.take(forms, bytes)
    }

    /// Sets `self.forms`.
    fn inflect(&mut self, stem: &str, flags: &[Flag]) -> Result<(), Unlisted> {
        let affixes = self.affixes;
        self.forms.clear();
        self.text.clear();
        if has(flags, affixes.only_in_compound) {
            return Ok(());
        }
        if !has(flags, affixes.needs_affix) {
            self.keep([stem, ""])?;
        }
        let [mut word, mut longer] = std::mem::take(&mut self.spare);
        for prefix in affixes.prefixes(flags) {
            self.add(stem, Some(prefix), &[])?;
            // A prefix may allow suffixes that the stem alone does not.
            for suffix in affixes.suffixes(&prefix.flags, stem) {
                if suffix.after(stem, &mut word) {
                    self.add(&word, Some(prefix), &[suffix])?;
                }
            }
        }
        for inner in affixes.suffixes(flags, stem) {
            if inner.after(stem, &mut word) {
                self.add_with_prefixes(&word, flags, &[inner])?;
                for outer in affixes.suffixes(&inner.flags, &word) {
                    if outer.after(&word, &mut longer) {
                        self.add_with_prefixes(&longer, flags, &[inner, outer])?;
                    }
                }
            }
        }
        self.spare = [word, longer];
        Ok(())
    }

    fn add_with_prefixes(
        &mut self,
        word: &str,
        stem_flags: &[Flag],
        suffixes: &[&Affix],
    ) -> Result<(), Unlisted> {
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
    ) -> Result<(), Unlisted> {
        let rules = self.affixes;
        let all = || prefix.into_iter().chain(suffixes.iter().copied());
        let is_circumfix = |affix: &Affix| has(&affix.flags, rules.circumfix);
        let is_allowed =
            (prefix.is_none() || suffixes.is_empty() || all().all(|affix| affix.combines))
                && !all().any(|affix| has(&affix.flags, rules.only_in_compound))
                && !all().all(|affix| has(&affix.flags, rules.needs_affix))
                && prefix.is_some_and(is_circumfix) == suffixes.iter().copied().any(is_circumfix);
        let form = || prefix.map_or(Some([word, ""]), |prefix| prefix.before(word));
        is_allowed.then(form).flatten().map_or(Ok(()), |form| self.keep(form))
    }

    fn keep(&mut self, parts: [&str; 2]) -> Result<(), Unlisted> {
        let start = self.text.len();
        self.text.extend(parts);
        let (place, length) = (start..self.text.len(), self.text.len() - start);
        // The padding lets the head be read as one block.
        self.text.push_str("\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0");
        let head = self.text.as_bytes()[start..]
            .first_chunk()
            .map_or(0, |&head| u128::from_be_bytes(head));
        self.forms.push(Form { head, place });
        self.counted = (self.counted.0 + 1, self.counted.1 + length);
        if self.counted.0 + self.counted.1 < 1 << 14 { Ok(()) } else { self.settle() }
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
    fn a_cancelled_listing_gives_no_forms() {
        let control = Control::default();
        control.cancel();
        assert_eq!(all_forms(&Affixes::default(), "1\ncat", &control), Err(Unlisted::Cancelled));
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
        assert_eq!(
            forms("ICONV 3\nICONV j i\nICONV v u\nICONV ae é", "2\nvinum\nété"),
            "vinum été"
        );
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
        assert_eq!(
            all_forms(&Affixes::parse(&aff), &dic, &Control::default()),
            Err(Unlisted::TooManyForms)
        );
    }
}
