//! The text of a word list: a file as it stands, or all the forms of a Hunspell dictionary.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::{ReadError, TextFile};
use crate::base::{Cancelled, Control, printable};
use crate::engine::Folding;
use crate::syntax::ListFile;
use crate::syntax::hunspell::{Hunspell, Unlisted};

#[derive(Debug)]
pub enum ListText {
    File(String),
    Forms(Arc<Hunspell>, String),
}

/// The `.dic` that belongs to a Hunspell `.aff` file, or `None` for any other file.
pub fn stems_of(path: &Path) -> Option<PathBuf> {
    sibling(path, "aff", "dic")
}

/// Where the `.aff` of a `.dic` file would be.
pub fn affixes_of(path: &Path) -> Option<PathBuf> {
    sibling(path, "dic", "aff")
}

pub fn is_workbook(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["xlsx", "xlsm", "ods"].iter().any(|own| ending.eq_ignore_ascii_case(own))
}

fn sibling(path: &Path, own: &str, other: &str) -> Option<PathBuf> {
    let extension = path.extension().filter(|extension| extension.eq_ignore_ascii_case(own))?;
    Some(path.with_extension(if extension == own {
        other.to_owned()
    } else {
        other.to_uppercase()
    }))
}

impl ListText {
    pub fn open(
        path: &Path,
        read: &dyn Fn(&Path) -> Result<Vec<u8>, ReadError>,
        control: &Control,
    ) -> Result<Self, ReadError> {
        if is_workbook(path) {
            return Err(ReadError::Workbook);
        }
        let Some(stems) = stems_of(path) else {
            return Ok(Self::File(TextFile::decode(&read(path)?)?.text));
        };
        let name = |path: &Path| {
            printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
        };
        let aff = read(path)?;
        let dic = read(&stems)
            .map_err(|error| ReadError::Stems { name: name(&stems), error: error.into() })?;
        let encoding = named_encoding(&aff)?;
        control.set_status(format!("loading {}", name(path)));
        let forms = Hunspell::read(&encoding.decode(&aff).0, &encoding.decode(&dic).0, control);
        forms.map(|(hunspell, text)| Self::Forms(Arc::new(hunspell), text)).map_err(|cause| {
            match cause {
                Unlisted::TooManyForms => ReadError::TooManyForms,
                Unlisted::Cancelled => ReadError::OutOfReach(Cancelled.to_string()),
            }
        })
    }

    /// The error says why the text is no list, or that the work was cancelled.
    pub fn parse(&self, folding: &Folding, control: &Control) -> Result<ListFile, String> {
        match self {
            Self::File(text) => ListFile::parse(text, folding),
            Self::Forms(hunspell, text) => ListFile::from_lines(text, folding, control)
                .map(|list| list.with_hunspell(Arc::clone(hunspell)))
                .map_err(|cancelled| cancelled.to_string()),
        }
    }
}

/// What the `SET` line names, for both files. Hunspell's default is ISO 8859-1.
fn named_encoding(aff: &[u8]) -> Result<&'static Encoding, ReadError> {
    let text = encoding_rs::UTF_8.decode(aff).0;
    let name = text.lines().find_map(|line| line.strip_prefix("SET")?.split_whitespace().next());
    let name = name.unwrap_or("ISO8859-1");
    Encoding::for_label(name.trim_start_matches("microsoft-").as_bytes())
        .ok_or_else(|| ReadError::UnknownEncoding(name.to_owned()))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;
    use crate::analysis::{BuiltInList, Languages};
    use crate::built_in::BuiltIn;

    /// The starts of harmless words that a dictionary makes from a rude stem.
    const HARMLESS: &str = "boobed boobing chinked chinking cocked cocker cocking crippler dicker gimped \
        gimping retarder retarding retardment sheenie titer anillo asexual bisexual bastardilla \
        desconsolador inviolad tetilla anais antinazi chula chulice chulista corninho idiotice imbecilmente \
        sexualista ani sorci tromba trombi trombo ritardat handicappat aankak aanpik aanwip afpik afwip binnenwip meepik \
        overwip uitpik uitwip wippend pikt pistes sleten";

    /// A form that a harmless stem has too, as `viola` has, is for the list to decide.
    #[test]
    #[ignore = "needs Debian's Hunspell dictionaries"]
    fn debian_word_lists_have_no_form_of_a_rude_stem_that_our_lists_lack() {
        let mut lacking = Vec::new();
        for name in ["en_US", "es_ES", "fr_FR", "de_DE", "it_IT", "nl_NL", "pt_PT"] {
            let list = BuiltInList::Rude(Languages::among(&[&name[..2]]));
            let words = BuiltIn::load(list, &Folding::default()).words;
            let rude: HashSet<&str> = (0..words.len()).map(|at| words.spelling(at)).collect();
            let [aff, dic] = ["aff", "dic"]
                .map(|kind| std::fs::read(format!("/usr/share/hunspell/{name}.{kind}")).unwrap());
            let [aff, dic] = [&aff, &dic].map(|own| named_encoding(&aff).unwrap().decode(own).0);
            let is_rude = |line: &&str| {
                let stem = line.split(['/', '\t', ' ']).next().unwrap();
                rude.contains(&stem.to_lowercase()[..]) && (name == "de_DE" || rude.contains(stem))
            };
            let (own, others): (Vec<&str>, _) = dic.lines().skip(1).partition(is_rude);
            assert!(own.len() > 50, "{name}");
            let [own, others] = [own, others].map(|lines| {
                let dic = format!("0\n{}", lines.join("\n"));
                Hunspell::read(&aff, &dic, &Control::default()).unwrap().1.to_lowercase()
            });
            let is_word = |form: &&str| crate::engine::is_word(form) && !rude.contains(form);
            let mut forms: BTreeSet<&str> = own.lines().filter(is_word).collect();
            forms.retain(|form| !HARMLESS.split(' ').any(|start| form.starts_with(start)));
            for form in others.lines() {
                forms.remove(form);
            }
            lacking.extend(forms.into_iter().map(|form| format!("{name}:{form}")));
        }
        assert_eq!(lacking.join(" "), "");
    }
}
