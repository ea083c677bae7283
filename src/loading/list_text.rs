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
