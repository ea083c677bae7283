//! The fields of the form, which are public, and the order that they stand for.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use crate::base::{Phrase, phrase, quoted};
use crate::engine::Preset;
use crate::generate::{ListToHide, Order, Shape, read_day, read_size};
use crate::syntax::list_file::Role;
use crate::syntax::{Difficulty, table};

/// A blank field of a form counts as left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Fields {
    pub rules: String,
    pub words: String,
    /// The roles of the list's columns, as in `group,word,clue`.
    pub columns: String,
    pub words_per_puzzle: Option<NonZeroUsize>,
    pub spangram: String,
    pub size: String,
    pub shape: String,
    pub from: String,
    /// Any that may stand at the top of a file, by name.
    pub settings: BTreeMap<String, String>,
    pub count: Option<u32>,
    pub sample: bool,
    pub seed: Option<u32>,
}

pub(super) const MOST_BOARDS: u32 = 200;

impl Fields {
    /// The error names a field whose value is not allowed.
    pub fn order(&self, random_seed: u32) -> Result<Order, Phrase> {
        let rules = Preset::named(&self.rules)
            .ok_or(format!("rules takes one of {}", Preset::NAMES.join(", ")))?;
        let count = Some(self.count.unwrap_or(1)).filter(|count| (1..=MOST_BOARDS).contains(count));
        let count = count.ok_or(format!("count takes a number from 1 to {MOST_BOARDS}"))?;
        let (mut settings, mut levels) = (Vec::new(), Vec::new());
        for (name, value) in &self.settings {
            let definition = table::from_outside(name)
                .ok_or(format!("{} is no setting for the top of a file", quoted(name)))?;
            if let Some(mut value) = given(value) {
                if definition == &table::DIFFICULTY {
                    levels = Difficulty::list(value)?;
                    value = levels[0].name();
                }
                let unfit = |cause| phrase!("{} cannot be used: {}", quoted(value), cause);
                settings.push((definition, definition.checked(value).map_err(unfit)?));
            }
        }
        let shape = given(&self.shape).map(|name| {
            Shape::named(name).ok_or(format!("shape takes one of {}", Shape::NAMES.join(", ")))
        });
        let roles = given(&self.columns).map(Role::list).transpose()?.unwrap_or_default();
        let words = ListToHide::read("the list", &self.words, &roles)
            .map_err(|cause| phrase!("words cannot be read: {}", cause))?;
        let spangram =
            given(&self.spangram).filter(|_| rules.rules().kind.game().takes(&table::SPANGRAM));
        Ok(Order {
            settings,
            size: given(&self.size)
                .map(read_size)
                .transpose()
                .map_err(|cause| format!("size: {cause}"))?,
            shape: shape.transpose()?,
            first_day: given(&self.from)
                .map(read_day)
                .transpose()
                .map_err(|cause| format!("from: {cause}"))?,
            is_sample: self.sample,
            lists: vec![words],
            words_per_puzzle: self.words_per_puzzle.map(usize::from),
            roles: Vec::from_iter(spangram.map(|word| (&table::SPANGRAM, word.to_owned()))),
            fits_min_length: true,
            levels,
            count,
            rules,
            seed: self.seed.unwrap_or(random_seed).into(),
            ..Order::default()
        })
    }
}

pub(super) fn given(field: &str) -> Option<&str> {
    Some(field.trim()).filter(|value| !value.is_empty())
}
