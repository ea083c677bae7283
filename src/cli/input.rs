//! From the files named on the command line to their analyses.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Status, complain, progress};
use crate::analysis::{Analysis, Included, Options, ParsedText};
use crate::control::{Cancellable, Control};
use crate::engine::{Folding, Preset};
use crate::files::{Folder, IncludeLoader, Library, ReadError, TextFile};
use crate::syntax::ListFile;

#[derive(clap::Args, Clone, Default)]
pub struct Overrides {
    /// Use these rules in place of the document's
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true)]
    pub rules: Option<Preset>,
    /// Use this word list, or `english`, in place of the document's dictionary
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
    #[command(flatten)]
    pub network: Network,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Network {
    /// Let documents include lists from other computers, as in `\\host\share\words.txt`
    #[arg(long)]
    pub allow_network_paths: bool,
}

pub struct Input {
    /// As it was given.
    pub name: String,
    pub analysis: Analysis,
}

pub struct Inputs {
    rules: Option<Preset>,
    dictionary: Option<Dictionary>,
    network: Network,
    library: Library,
}

/// The list named by `--dictionary`. Its text is kept, since each document may fold it differently.
enum Dictionary {
    English,
    File { path: PathBuf, text: String, plainly_folded: Arc<ListFile> },
}

pub fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::NAMES)
        .try_map(|name| Preset::named(&name).ok_or("unknown rules"))
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn read(path: &Path) -> Result<TextFile, ReadError> {
    if is_standard_input(path) {
        TextFile::read(io::stdin().lock(), 0)
    } else {
        TextFile::open(path)
    }
}

pub fn cannot_read(path: &Path) -> String {
    format!(
        "cannot read {}",
        if is_standard_input(path) { "standard input".into() } else { path.to_string_lossy() }
    )
}

impl Inputs {
    pub fn new(overrides: &Overrides) -> Result<Self> {
        let dictionary = overrides.dictionary.as_deref().map(Dictionary::load).transpose()?;
        Ok(Self {
            rules: overrides.rules,
            dictionary,
            network: overrides.network,
            library: Library::default(),
        })
    }

    /// Gives each file to `handle`. One that cannot be read is reported, and the rest go on.
    pub fn each(
        &self,
        paths: &[PathBuf],
        mut handle: impl FnMut(&Input) -> Result<Status>,
    ) -> Result<Status> {
        let (mut worst, mut previous) = (Status::Fine, None);
        for path in paths {
            match self.open(path, previous.as_ref()) {
                Ok(input) => {
                    worst = worst.max(handle(&input)?);
                    previous = Some(input.analysis);
                }
                Err(error) => {
                    complain(&format!("{error:#}"));
                    worst = Status::Unusable;
                }
            }
        }
        // The process is about to end, and freeing a large analysis takes longer than exiting does.
        std::mem::forget(previous);
        Ok(worst)
    }

    pub fn open(&self, path: &Path, previous: Option<&Analysis>) -> Result<Input> {
        let parsed = match read(path) {
            Ok(file) => ParsedText::new(file.text),
            Err(ReadError::TooLarge) => ParsedText::too_large(),
            Err(error) => return Err(error).context(cannot_read(path)),
        };
        let folder =
            Folder { allows_network: self.network.allow_network_paths, ..Folder::of_file(path) };
        let analysis = self.analyze(parsed, &folder, previous)?;
        Ok(Input { name: path.to_string_lossy().into_owned(), analysis })
    }

    pub fn analyze(
        &self,
        parsed: Arc<ParsedText>,
        folder: &Folder,
        previous: Option<&Analysis>,
    ) -> Cancellable<Analysis> {
        let replacement = self
            .dictionary
            .as_ref()
            .map(|dictionary| move |folding: &Folding| dictionary.folded(folding, &self.library));
        let dictionary =
            replacement.as_ref().map(|replacement| replacement as &dyn Fn(&Folding) -> Included);
        let options = Options {
            rules: self.rules,
            dictionary,
            totals_only: parsed.syntax.boards.len() > 256,
            previous,
        };
        let control = Arc::new(Control::default());
        progress::show("Solving", &control, || {
            Analysis::new(
                parsed,
                &IncludeLoader::new(&self.library, folder),
                options,
                Arc::clone(&control),
            )
        })
    }
}

impl Dictionary {
    fn load(path: &Path) -> Result<Self> {
        if path.as_os_str().eq_ignore_ascii_case("english") {
            return Ok(Self::English);
        }
        let text = read(path).context(cannot_read(path))?.text;
        let list = ListFile::parse(&text, &Folding::default())
            .map_err(|error| anyhow!(ListFile::describe(&error)));
        Ok(Self::File {
            plainly_folded: Arc::new(list.context(cannot_read(path))?),
            path: path.to_owned(),
            text,
        })
    }

    fn folded(&self, folding: &Folding, library: &Library) -> Included {
        let Self::File { path, text, plainly_folded } = self else {
            return Included::english(library.english(folding));
        };
        let refolded =
            (*folding != Folding::default()).then(|| ListFile::parse(text, folding).ok()).flatten();
        let list = refolded.map_or_else(|| Arc::clone(plainly_folded), Arc::new);
        Included { name: path.to_string_lossy().into_owned(), path: Some(path.clone()), list }
    }
}
