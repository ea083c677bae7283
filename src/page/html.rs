//! Puts a page's style, script and data into one file.

use serde::Serialize;

use crate::base::{printable, printable_json};

const STYLES: [&str; 3] = [
    include_str!("style/board.css"),
    include_str!("style/game.css"),
    include_str!("style/paper.css"),
];

/// They share one scope, and so import nothing. A class comes after the one that it extends.
const SCRIPTS: [&str; 14] = [
    include_str!("script/element.js"),
    include_str!("script/board.js"),
    include_str!("script/puzzle.js"),
    include_str!("script/spelling.js"),
    include_str!("script/progress.js"),
    include_str!("script/trace.js"),
    include_str!("script/line-trace.js"),
    include_str!("script/hints.js"),
    include_str!("script/pointer.js"),
    include_str!("script/keyboard.js"),
    include_str!("script/word-list.js"),
    include_str!("script/game.js"),
    include_str!("script/paper.js"),
    include_str!("script/main.js"),
];

/// Whether this program wrote the text, in this release or an earlier one.
pub fn is_page(text: &str) -> bool {
    let marks = [r#"<script type="application/json" id="data">{"title":"#, "boggle-lsp"];
    text.starts_with("<!doctype html>") && marks.iter().all(|mark| text.contains(mark))
}

pub fn write(title: &str, data: &impl Serialize) -> String {
    let title = printable(title).replace('&', "&amp;").replace('<', "&lt;");
    // Without a `<`, nothing in the data can end its element or begin a comment.
    let data = serde_json::to_string(data).expect("the keys are strings").replace('<', "\\u003c");
    let data = printable_json(data);
    let (style, script) = (STYLES.concat(), SCRIPTS.concat());
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<noscript>This puzzle needs JavaScript.</noscript>
<script type="application/json" id="data">{data}</script>
<script type="module">
{script}</script>
</body>
</html>
"#
    )
}
