//! Puts a page's style, script, data and printed pages into one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use crate::base::{Phrases, markup, printable_json};
use crate::render::{Block, Paper};
use crate::syntax::Print;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// It prints no more than its screen shows.
    #[default]
    Game,
    Worksheets,
    Answers,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Data {
    pub title: String,
    pub language: Option<String>,
    pub view: View,
    pub lower_case: bool,
    pub prints_at_once: bool,
    pub offers_all_days: bool,
    pub is_right_to_left: bool,
    /// The language of the page's own words.
    pub locale: &'static str,
    pub phrases: BTreeMap<&'static str, &'static str>,
    pub folds: BTreeMap<String, String>,
    pub finals: BTreeMap<String, char>,
    pub puzzles: Vec<Puzzle>,
}

pub const PIXELS_A_POINT: f32 = 4.0 / 3.0;

const STYLES: [&str; 4] = [
    include_str!("style/board.css"),
    include_str!("style/game.css"),
    include_str!("style/layout.css"),
    include_str!("style/paper.css"),
];

/// They share one scope, and so import nothing. A class comes after the one that it extends.
const SCRIPTS: [&str; 22] = [
    include_str!("script/element.js"),
    include_str!("script/say.js"),
    include_str!("script/data.js"),
    include_str!("script/board.js"),
    include_str!("script/puzzle.js"),
    include_str!("script/spelling.js"),
    include_str!("script/saved.js"),
    include_str!("script/progress.js"),
    include_str!("script/trace.js"),
    include_str!("script/line-trace.js"),
    include_str!("script/hints.js"),
    include_str!("script/plays.js"),
    include_str!("script/pointer.js"),
    include_str!("script/keyboard.js"),
    include_str!("script/word-list.js"),
    include_str!("script/days.js"),
    include_str!("script/ranks.js"),
    include_str!("script/finish.js"),
    include_str!("script/share.js"),
    include_str!("script/game.js"),
    include_str!("script/play-area.js"),
    include_str!("script/main.js"),
];

pub fn phrases_of_script(phrases: Phrases) -> BTreeMap<&'static str, &'static str> {
    phrases.used_in(&SCRIPTS.concat())
}

/// Without indentation and one-line comments, which are a sixth of the files. No string in them spans lines.
fn code_of(files: &[&str]) -> String {
    let is_comment =
        |line: &str| line.starts_with("//") || (line.starts_with("/*") && line.ends_with("*/"));
    let lines = files.iter().flat_map(|file| file.lines()).map(str::trim_start);
    lines.filter(|line| !is_comment(line)).flat_map(|line| [line, "\n"]).collect()
}

/// Whether this program wrote the text, in this release or an earlier one.
pub fn is_page(text: &str) -> bool {
    let marks = [r#"<script type="application/json" id="data">{"title":"#, "boggle-lsp"];
    text.starts_with("<!doctype html>") && marks.iter().all(|mark| text.contains(mark))
}

/// The printed pages stand in the text itself, so they also show where scripts do not run.
pub fn write(data: &Data, leaves: &[Block], print: Print) -> String {
    let in_quotes = |text: &str| markup(text).replace('"', "&quot;");
    let (title, language) = (in_quotes(&data.title), data.language.as_deref().unwrap_or("en"));
    // A chat shows this with the link. The earliest day's says nothing of a later one.
    let first = data.puzzles.iter().min_by_key(|puzzle| &puzzle.date);
    let description = in_quotes(first.map_or(&data.title, |puzzle| &puzzle.how_to));
    let locale = data.locale;
    let width = Paper(print).size().0;
    // A browser would add a blank page for a fraction of a pixel too much.
    let paper: String = leaves.iter().map(|leaf| leaf.picture(PIXELS_A_POINT - 0.002)).collect();
    let size = print
        .paper
        .map_or("portrait".to_owned(), |(width, height)| format!("{width}pt {height}pt"));
    // Without a `<`, nothing in the data can end its element or begin a comment.
    let data = serde_json::to_string(data).expect("the keys are strings").replace('<', "\\u003c");
    let data = printable_json(data);
    let (style, script) = (code_of(&STYLES), code_of(&SCRIPTS));
    format!(
        r#"<!doctype html>
<html lang="{locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" name="description" content="{description}">
<style>
{style}@page {{ size: {size}; margin: 0 }}
</style>
</head>
<body>
<div class="paper" lang="{language}" style="--width: {width}pt">
{paper}</div>
<script type="application/json" id="data">{data}</script>
<script type="module">
{script}</script>
</body>
</html>
"#
    )
}
