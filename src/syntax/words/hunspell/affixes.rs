//! The rules of an `.aff` file that say which forms a stem has. The manual page hunspell(5) describes them.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

pub type Flag = u64;

#[derive(Debug, Default)]
pub struct Affixes {
    style: FlagStyle,
    /// The sets of flags that a number stands for, from 1.
    aliases: Vec<Vec<Flag>>,
    prefixes: BTreeMap<Flag, Vec<Affix>>,
    suffixes: BTreeMap<Flag, Endings>,
    pub needs_affix: Option<Flag>,
    pub forbidden: Option<Flag>,
    pub only_in_compound: Option<Flag>,
    pub circumfix: Option<Flag>,
    pub language: Option<String>,
    pub has_compounds: bool,
    /// Pairs of stored text and how it is written.
    pub conversions: Vec<(String, String)>,
    /// An affix may take the place of a whole word.
    strips_fully: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum FlagStyle {
    #[default]
    Character,
    TwoCharacters,
    Number,
}

#[derive(Debug)]
pub struct Affix {
    strip: String,
    add: String,
    /// What the word has to begin with, or end with, a character at a time.
    condition: Vec<CharacterSet>,
    /// It can stand together with an affix at the word's other end.
    pub combines: bool,
    pub flags: Vec<Flag>,
    strips_fully: bool,
}

/// A flag's suffixes by how a word has to end, a byte at a time from the back. Polish has thousands.
#[derive(Debug, Default)]
struct Endings {
    suffixes: Vec<Affix>,
    longer: Vec<(u8, Endings)>,
}

/// In bytes. Longer endings narrow the choice no further.
const LONGEST_ENDING: usize = 8;

#[derive(Debug)]
struct CharacterSet {
    members: Vec<char>,
    is_negated: bool,
}

impl Affixes {
    /// Lines that say nothing about forms, such as those for suggestions, are passed over.
    pub fn parse(text: &str) -> Self {
        let mut affixes = Self::default();
        let lines = || text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        for fields in lines() {
            match fields[..] {
                ["FLAG", "long", ..] => affixes.style = FlagStyle::TwoCharacters,
                ["FLAG", "num", ..] => affixes.style = FlagStyle::Number,
                ["FULLSTRIP", ..] => affixes.strips_fully = true,
                ["LANG", code, ..] => affixes.language = Some(code.to_owned()),
                ["COMPOUNDFLAG" | "COMPOUNDBEGIN" | "COMPOUNDRULE", ..] => {
                    affixes.has_compounds = true
                }
                ["OCONV", stored, written, ..] if !written.starts_with('#') => {
                    affixes.conversions.push((stored.to_owned(), written.to_owned()))
                }
                _ => {}
            }
        }
        // `ICONV` is for input. Only a ligature that is typed as its own letters is also written so.
        for fields in lines().filter(|fields| fields.len() > 2 && fields[0] == "ICONV") {
            let (typed, stored) = (fields[1], fields[2]);
            let is_ligature =
                typed.is_ascii() && !stored.is_ascii() && stored.nfkc().eq(typed.chars());
            if is_ligature && affixes.conversions.iter().all(|(own, _)| own != stored) {
                affixes.conversions.push((stored.to_owned(), typed.to_owned()));
            }
        }
        // The first line of each of these tables is its header.
        let aliases = lines().filter(|fields| fields.len() > 1 && fields[0] == "AF").skip(1);
        affixes.aliases = aliases.map(|fields| affixes.split_flags(fields[1])).collect();
        let mut combines = false;
        for fields in lines() {
            let flag = fields.get(1).and_then(|flag| affixes.split_flags(flag).first().copied());
            match fields[..] {
                ["NEEDAFFIX" | "PSEUDOROOT", ..] => affixes.needs_affix = flag,
                ["FORBIDDENWORD", ..] => affixes.forbidden = flag,
                ["ONLYINCOMPOUND", ..] => affixes.only_in_compound = flag,
                ["CIRCUMFIX", ..] => affixes.circumfix = flag,
                ["PFX" | "SFX", _, cross @ ("Y" | "N"), count, ..]
                    if count.parse::<u32>().is_ok_and(|count| count > 0) =>
                {
                    combines = cross == "Y";
                }
                ["PFX" | "SFX", _, _, _, ..] => affixes.add(flag.unwrap_or(0), combines, &fields),
                _ => {}
            }
        }
        affixes
    }

    /// The flags after the slash of a stem or an affix.
    pub fn flags(&self, written: &str) -> Vec<Flag> {
        if self.aliases.is_empty() {
            return self.split_flags(written);
        }
        let alias =
            written.parse::<usize>().ok().and_then(|at| self.aliases.get(at.checked_sub(1)?));
        alias.cloned().unwrap_or_default()
    }

    pub fn prefixes<'a>(&'a self, flags: &'a [Flag]) -> impl Iterator<Item = &'a Affix> {
        flags.iter().filter_map(|flag| self.prefixes.get(flag)).flatten()
    }

    /// Those that may fit the word.
    pub fn suffixes<'a>(&'a self, flags: &[Flag], word: &str) -> impl Iterator<Item = &'a Affix> {
        flags.iter().flat_map(|flag| {
            let mut bytes = word.bytes().rev();
            let longer = move |endings: &&'a Endings| {
                let byte = bytes.next()?;
                endings.longer.iter().find(|(own, _)| *own == byte).map(|(_, longer)| longer)
            };
            std::iter::successors(self.suffixes.get(flag), longer)
                .flat_map(|endings| &endings.suffixes)
        })
    }

    /// Returns whether there were any.
    pub fn drop_prefixes(&mut self) -> bool {
        !std::mem::take(&mut self.prefixes).is_empty()
    }

    /// Stored text as it is written. The longest match wins.
    pub fn convert(&self, text: String) -> String {
        let mut used: Vec<_> =
            self.conversions.iter().filter(|(stored, _)| text.contains(stored)).collect();
        used.sort_by_key(|(stored, _)| std::cmp::Reverse(stored.len()));
        used.into_iter().fold(text, |text, (stored, written)| text.replace(stored, written))
    }

    /// For a line such as `SFX D y ied/M [^aeiou]y`.
    fn add(&mut self, flag: Flag, combines: bool, fields: &[&str]) {
        let is_prefix = fields[0] == "PFX";
        let (add, flags) = fields[3].split_once('/').unwrap_or((fields[3], ""));
        let text = |field: &str| if field == "0" { String::new() } else { field.to_owned() };
        // These attach another word, as in `l'eau`, and would multiply the forms many times over.
        if add.contains('-') || (is_prefix && add.contains(['\'', '’'])) {
            return;
        }
        let affix = Affix {
            strip: text(fields[2]),
            add: text(add),
            condition: read_condition(fields.get(4).unwrap_or(&"")),
            combines,
            flags: self.flags(flags),
            strips_fully: self.strips_fully,
        };
        if is_prefix {
            return self.prefixes.entry(flag).or_default().push(affix);
        }
        let mut endings = self.suffixes.entry(flag).or_default();
        for byte in affix.ending().bytes().rev().take(LONGEST_ENDING) {
            let at = endings.longer.iter().take_while(|(own, _)| *own != byte).count();
            endings.longer.extend((at == endings.longer.len()).then(|| (byte, Endings::default())));
            endings = &mut endings.longer[at].1;
        }
        endings.suffixes.push(affix);
    }

    fn split_flags(&self, written: &str) -> Vec<Flag> {
        let characters: Vec<Flag> = written.chars().map(Flag::from).collect();
        match self.style {
            FlagStyle::Character => characters,
            FlagStyle::TwoCharacters => characters
                .chunks(2)
                .map(|pair| pair.iter().fold(0, |flag, c| flag << 32 | c))
                .collect(),
            FlagStyle::Number => written.split(',').filter_map(|flag| flag.parse().ok()).collect(),
        }
    }
}

impl Affix {
    /// The two parts of the word with this prefix, if it fits.
    pub fn before<'a>(&'a self, word: &'a str) -> Option<[&'a str; 2]> {
        let fits = self.fits(self.strip.bytes(), word.bytes())
            && matches(self.condition.iter(), word.chars());
        fits.then(|| [&self.add, &word[self.strip.len()..]])
    }

    /// Sets `longer` to the word with this suffix, if it fits.
    pub fn after(&self, word: &str, longer: &mut String) -> bool {
        let fits = matches(self.condition.iter().rev(), word.chars().rev())
            && self.fits(self.strip.bytes().rev(), word.bytes().rev());
        longer.clear();
        if fits {
            longer.extend([&word[..word.len() - self.strip.len()], &self.add]);
        }
        fits
    }

    /// Whether the word has what is to be stripped. For so few bytes, `strip_suffix` takes several times as long.
    fn fits(
        &self,
        mut strip: impl Iterator<Item = u8>,
        mut word: impl Iterator<Item = u8>,
    ) -> bool {
        strip.all(|byte| word.next() == Some(byte)) && (self.strips_fully || word.next().is_some())
    }

    /// What every word that takes this suffix ends with.
    fn ending(&self) -> String {
        let is_fixed = |set: &&CharacterSet| set.members.len() == 1 && !set.is_negated;
        let start = self.condition.len() - self.condition.iter().rev().take_while(is_fixed).count();
        let fixed: String = self.condition[start..].iter().map(|set| set.members[0]).collect();
        if fixed.len() > self.strip.len() { fixed } else { self.strip.clone() }
    }
}

fn matches<'a>(
    mut condition: impl Iterator<Item = &'a CharacterSet>,
    mut word: impl Iterator<Item = char>,
) -> bool {
    condition.all(|set| word.next().is_some_and(|c| set.members.contains(&c) != set.is_negated))
}

fn read_condition(written: &str) -> Vec<CharacterSet> {
    let mut characters = written.chars().peekable();
    let mut condition = Vec::new();
    while let Some(first) = characters.next() {
        let is_negated = first == '.' || (first == '[' && characters.next_if_eq(&'^').is_some());
        let members = match first {
            '.' => Vec::new(),
            '[' => characters.by_ref().take_while(|&c| c != ']').collect(),
            _ => vec![first],
        };
        condition.push(CharacterSet { members, is_negated });
    }
    condition
}
