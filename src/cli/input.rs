//! From the files named on the command line to their analyses.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Status, complain, progress};
use crate::analysis::GivenList;
use crate::analysis::Language;
use crate::analysis::{Analysis, Forced, Included, Options, ParsedText, Replacement};
use crate::base::{Cancellable, Control, is_unprintable, lock, quoted};
use crate::engine::{Folding, Preset};
use crate::files::{Folder, is_same_file, open_text, read_regular, read_text};
use crate::loading::{
    IncludeLoader, Library, ListText, ReadError, TextFile, affixes_of, is_workbook, stems_of,
};
use crate::syntax::{Definition, ListFile, table};

#[derive(clap::Args, Clone, Default)]
pub struct Overrides {
    /// Use these rules in place of the document's
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true)]
    pub rules: Option<Preset>,
    /// Use this word list, or a built-in one such as `english` or `spanish`, in place of the document's dictionary
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
    /// Let `level` choose by this list, which has the most frequent words first
    #[arg(long, value_name = "FILE")]
    pub frequency_list: Option<PathBuf>,
    /// Change one setting, as in `level=common` or `wrap=yes`; repeatable
    #[arg(long, value_name = "SETTING=VALUE")]
    pub set: Vec<String>,
    #[command(flatten)]
    pub network: Network,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Network {
    /// Let documents include lists from other computers, as in `\\host\share\words.txt`
    #[arg(long)]
    pub allow_network_paths: bool,
}

#[derive(clap::Args, Clone, Copy)]
pub struct OutsideLists {
    /// Let the output draw on lists that are hidden, or outside the document's folder
    #[arg(long)]
    pub allow_outside_lists: bool,
}

impl OutsideLists {
    pub const ADVICE: &str = "; if that is what you want, pass --allow-outside-lists";
}

pub struct Input {
    /// As it was given.
    pub name: String,
    pub analysis: Analysis,
}

pub struct Inputs {
    forced: Forced,
    dictionary: Option<Dictionary>,
    frequency_list: Option<DictionaryFile>,
    network: Network,
    library: Library,
    pub may_sieve: bool,
}

/// The list named by `--dictionary`.
enum Dictionary {
    BuiltIn(&'static Language),
    File(Box<DictionaryFile>),
}

/// Its text is kept, since each document may fold it differently.
struct DictionaryFile {
    path: PathBuf,
    text: ListText,
    last: Mutex<Option<(Folding, Arc<ListFile>)>>,
}

pub fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::NAMES)
        .try_map(|name| Preset::named(&name).ok_or("unknown rules"))
}

/// The setting and the value that a `--set` gives.
pub fn read_setting(text: &str) -> Result<(&'static Definition, String)> {
    let parts = text.split_once('=').filter(|_| !text.contains(is_unprintable));
    let (definition, value) = parts
        .and_then(|(name, value)| Some((table::from_outside(name.trim())?, value.trim())))
        .with_context(|| {
            format!("--set takes a rule and its value, such as wrap=yes, not {}", quoted(text))
        })?;
    Ok((definition, definition.checked(value).map_err(|cause| anyhow!(cause))?))
}

/// The flags that were given, each as `--set` would take the setting of its name.
pub fn as_settings<'a>(
    flags: impl IntoIterator<Item = (&'a str, &'a Option<String>)>,
) -> impl Iterator<Item = String> {
    flags.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?)))
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Every file that this command has asked for, by a flag or by a setting. `-o` may be none of them.
static FILES_READ: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn count_as_read(path: &Path) {
    lock(&FILES_READ).push(path.to_owned());
}

pub fn has_read(path: &Path) -> bool {
    lock(&FILES_READ).iter().any(|read| is_same_file(read, path))
}

pub fn read(path: &Path) -> Result<TextFile, ReadError> {
    if is_standard_input(path) {
        count_as_read(Path::new("/dev/stdin"));
        return read_text(io::stdin().lock());
    }
    count_as_read(path);
    open_text(path)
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
        let settings =
            overrides.set.iter().map(|text| read_setting(text)).collect::<Result<_>>()?;
        Ok(Self {
            forced: Forced { preset: overrides.rules, settings },
            dictionary,
            frequency_list: overrides
                .frequency_list
                .as_deref()
                .map(DictionaryFile::load)
                .transpose()?,
            network: overrides.network,
            library: Library::default(),
            may_sieve: false,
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
        let load = match &self.dictionary {
            Some(Dictionary::File(file)) => Some(|folding: &Folding| file.folded(folding)),
            _ => None,
        };
        let built_in = match self.dictionary {
            Some(Dictionary::BuiltIn(language)) => Some(Replacement::BuiltIn(language)),
            _ => None,
        };
        let dictionary = load.as_ref().map(|load| Replacement::List(load)).or(built_in);
        let frequencies =
            self.frequency_list.as_ref().map(|file| |folding: &Folding| file.folded(folding));
        let options = Options {
            frequency_list: frequencies.as_ref().map(|load| load as GivenList),
            forced: Some(&self.forced),
            masks_rude_words: false,
            dictionary,
            totals_only: parsed.syntax.boards.len() > 256,
            may_sieve: self.may_sieve,
            previous,
        };
        let control = Arc::new(Control::default());
        let lists = IncludeLoader::new(&self.library, folder, &control);
        let analyze = || Analysis::new(parsed, &lists, options, Arc::clone(&control));
        let analysis = progress::show("Solving", &control, analyze);
        lists.into_versions().iter().for_each(|(path, _)| count_as_read(path));
        analysis
    }
}

/// The language whose list a path names. As in a document, a file goes before any but the English one.
pub fn built_in(path: &Path) -> Option<&'static Language> {
    Language::of_list(path.to_str()?).filter(|&own| own == Language::ENGLISH || !path.is_file())
}

impl Dictionary {
    fn load(path: &Path) -> Result<Self> {
        if let Some(language) = built_in(path) {
            return Ok(Self::BuiltIn(language));
        }
        DictionaryFile::load(path).map(Box::new).map(Self::File)
    }
}

impl DictionaryFile {
    fn load(path: &Path) -> Result<Self> {
        let control = Arc::new(Control::default());
        let read_part = |part: &Path| {
            count_as_read(part);
            read_regular(part)
        };
        let text = match stems_of(path).is_some() || is_workbook(path) {
            true => {
                progress::show("Reading", &control, || ListText::open(path, &read_part, &control))
            }
            false => read(path).map(|file| ListText::File(file.text)),
        };
        let text = text.context(cannot_read(path))?;
        // Only a file can turn out to be no list, and that does not depend on the folding.
        let plain =
            matches!(text, ListText::File(_)).then(|| text.parse(&Folding::default(), &control));
        let plain = plain.transpose().map_err(|cause| anyhow!(cause)).context(cannot_read(path))?;
        let last = Mutex::new(plain.map(|list| (Folding::default(), Arc::new(list))));
        Ok(Self { path: path.to_owned(), text, last })
    }

    fn folded(&self, folding: &Folding) -> Included {
        let (path, mut last) = (&self.path, lock(&self.last));
        last.take_if(|(own, _)| own != folding);
        let fold = || {
            (
                folding.clone(),
                Arc::new(self.text.parse(folding, &Control::default()).unwrap_or_default()),
            )
        };
        let list = Arc::clone(&last.get_or_insert_with(fold).1);
        let name = |path: &Path| path.to_string_lossy().into_owned();
        let with_forms =
            affixes_of(path).filter(|affixes| affixes.exists()).map(|affixes| name(&affixes));
        Included { with_forms, ..Included::new(name(path), Some(path.clone()), list) }
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    const A_YEAR: f64 = 365.0 * 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=A_YEAR).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write a number of seconds, such as 30 or 0.5")
}
