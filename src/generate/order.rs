//! What somebody asks `generate` or New Puzzle for, and the top of the document that it stands for.

use std::time::Duration;

use chrono::NaiveDate;

use super::{Aims, DiceSet, Goal, ListToHide, MOST_TILES, Shape, USUAL_TIME};
use crate::analysis::{Config, Language};
use crate::engine::{Board, Preset};
use crate::syntax::{BoardReader, Definition, Difficulty, Layout, read_date, table};

#[derive(Default)]
pub struct Order {
    pub rules: Preset,
    pub settings: Vec<(&'static Definition, String)>,
    /// The paths of lists, as the document has to write them.
    pub dictionary: Vec<String>,
    pub bonus: Vec<String>,
    pub excluded: Vec<String>,
    pub frequencies: Vec<String>,
    pub size: Option<(usize, usize)>,
    pub shape: Option<Shape>,
    /// A board on one line.
    pub template: Option<String>,
    pub dice: Option<DiceSet>,
    /// The boards take them in turn.
    pub aims: Vec<Aims>,
    /// The first board's date.
    pub first_day: Option<NaiveDate>,
    pub maximize: Option<Goal>,
    /// Lists of words to hide, as they were typed.
    pub contains: Vec<String>,
    pub lists: Vec<ListToHide>,
    /// A longer list is cut into parts, each of which gets its boards.
    pub words_per_puzzle: Option<usize>,
    /// Words to hide, each with the setting that gives it a role.
    pub roles: Vec<(&'static Definition, String)>,
    /// Lists of words, each of which gets a board.
    pub themes: Vec<String>,
    /// `min-length` is lowered to the shortest of all those words.
    pub fits_min_length: bool,
    /// If there are several, each theme or group gets its boards at each. The settings have the first.
    pub levels: Vec<Difficulty>,
    /// Of each theme or group of words, at each level.
    pub count: u32,
    /// Only the first board is wanted.
    pub is_sample: bool,
    pub seed: u64,
    pub time: Option<Duration>,
}

impl Order {
    pub fn time_for(&self, template: &Board) -> Duration {
        let is_long = self.maximize.is_some() && template.tiles.len() > 16;
        self.time.unwrap_or(if is_long { Duration::from_secs(120) } else { USUAL_TIME })
    }

    /// The settings and the dictionary.
    pub(super) fn head(&self, min_length: Option<usize>) -> String {
        let mut head = format!("rules = {}\n", self.rules.name());
        for (definition, value) in self.all_settings(min_length) {
            head += &definition.line(None, &value);
        }
        let mut lists = String::new();
        for (name, paths) in [
            ("include", &self.required_lists()),
            ("include-bonus", &self.bonus),
            ("exclude-file", &self.excluded),
            ("frequency-list", &self.frequencies),
        ] {
            lists.extend(paths.iter().map(|path| format!("{name} = {path}\n")));
        }
        if lists.is_empty() { head } else { format!("{head}\n[dictionary]\n{lists}") }
    }

    /// Those that were given, with what a puzzle for people needs besides.
    fn all_settings(&self, min_length: Option<usize>) -> Vec<(&'static Definition, String)> {
        let mut settings =
            Vec::from_iter(min_length.map(|least| (&table::MIN_LENGTH, least.to_string())));
        let is_replaced = |definition| definition == &table::MIN_LENGTH && min_length.is_some();
        settings.extend(self.settings.iter().filter(|(own, _)| !is_replaced(*own)).cloned());
        let (language, rules) = (self.language(), self.rules.rules());
        let named = (language != Language::ENGLISH).then_some((&table::LANGUAGE, language.code));
        for (definition, value) in named.into_iter().chain(language.usual(&rules)) {
            if settings.iter().all(|(own, _)| *own != definition) {
                settings.push((definition, value.to_owned()));
            }
        }
        let is_for_people = self.maximize.is_none();
        let is_graded = !self.frequencies.is_empty()
            || self.required_lists().iter().any(|list| Language::of_list(list).is_some());
        let lacks_directions = self.rules.rules().kind.game().takes(&table::DIFFICULTY)
            && settings.iter().all(|(own, _)| *own != &table::DIRECTIONS);
        let usual = [
            (&table::DIFFICULTY, "medium", lacks_directions),
            (&table::LEVEL, "common", is_for_people && is_graded),
            (&table::SKIP, "rude", is_for_people),
            (&table::FIND, "all", !self.themes.is_empty()),
        ];
        for (definition, value, _) in usual.into_iter().filter(|(.., applies)| *applies) {
            match settings.iter_mut().find(|(own, _)| *own == definition) {
                None => settings.push((definition, value.to_owned())),
                // Skipping names says nothing about rude words.
                Some((_, given)) if definition == &table::SKIP && !mentions_rude_words(given) => {
                    *given += ", rude";
                }
                Some(_) => {}
            }
        }
        settings
    }

    /// The one that is set, or else that of a built-in list.
    fn language(&self) -> &'static Language {
        let set = self.settings.iter().find(|(own, _)| *own == &table::LANGUAGE);
        let of_list =
            || self.dictionary.iter().find_map(|list| Some(Language::of_list(list)?.code));
        Language::or_english(set.map(|(_, tag)| &tag[..]).or_else(of_list))
    }

    fn required_lists(&self) -> Vec<String> {
        let is_built_in =
            self.dictionary.is_empty() && self.rules.rules().kind.game().implies_english;
        if is_built_in { vec![self.language().list.to_owned()] } else { self.dictionary.clone() }
    }

    pub fn read_template(&self, config: &Config, dice: Option<&DiceSet>) -> Result<Board, String> {
        let of_dice = dice.and_then(DiceSet::side).map(|side| (side, side));
        let (rows, columns) = self.size.or(of_dice).unwrap_or(self.rules.size());
        let Some(text) = &self.template else {
            let shape = self.shape.filter(|_| self.size.is_some());
            return Ok(
                shape.map_or(Board::blank(rows, columns), |shape| shape.board(rows, columns))
            );
        };
        let read =
            BoardReader::new(text, &config.folding, &config.file.rules).read_alone(Layout::OneLine);
        match read.problems.first() {
            Some(problem) => Err(format!("--template: {}", problem.message)),
            None if read.tiles.len() > MOST_TILES => {
                Err(format!("--template has more than {MOST_TILES} tiles, which is the limit"))
            }
            None => Ok(read.board),
        }
    }
}

pub fn read_size(text: &str) -> Result<(usize, usize), String> {
    let size =
        crate::syntax::tiles::size_line(text).ok_or("write rows and columns, such as 4x4")?;
    let fits = (1..=MOST_TILES).contains(&size.0.saturating_mul(size.1));
    if fits { Ok(size) } else { Err(format!("a generated board has 1 to {MOST_TILES} tiles")) }
}

pub fn read_day(text: &str) -> Result<NaiveDate, String> {
    read_date(text).ok_or(format!("write {}", table::DATE.spelling().expectation()))
}

fn mentions_rude_words(skip: &str) -> bool {
    ["rude", "none"].iter().any(|kind| skip.to_ascii_lowercase().contains(kind))
}
