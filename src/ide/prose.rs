//! Text for hovers and tooltips, written once and shown as Markdown or as plain text.

use base64::Engine;

use crate::base::printable;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(Vec<Block>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Block {
    /// A name in bold, and the rest of its line.
    Title(String, String),
    Paragraph(String),
    /// Lines of letters and figures. A fenced block keeps their columns in every editor.
    Preformatted(String),
    /// An SVG image, and the same as lines of text.
    Picture(String, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Markdown,
    MarkdownWithPictures,
}

impl Prose {
    pub fn title(&mut self, name: impl Into<String>, rest: impl Into<String>) {
        self.0.push(Block::Title(name.into(), rest.into()));
    }

    pub fn paragraph(&mut self, text: impl Into<String>) {
        self.0.push(Block::Paragraph(text.into()));
    }

    pub fn preformatted(&mut self, lines: String) {
        self.0.push(Block::Preformatted(lines));
    }

    pub fn picture(&mut self, svg: String, lines: String) {
        self.0.push(Block::Picture(svg, lines));
    }

    pub fn render(&self, style: Style) -> String {
        // VS Code cuts a hover off at 100,000 characters.
        const LARGEST_PICTURE: usize = 60_000;
        let render_block = |block: &Block| match (block, style) {
            (Block::Title(name, rest), Style::Plain) => {
                printable(&format!("{name}: {rest}")).into_owned()
            }
            (Block::Title(name, rest), _) => format!("**{}**: {}", escape(name), escape(rest)),
            (Block::Paragraph(text), Style::Plain) => printable(text).into_owned(),
            (Block::Paragraph(text), _) => escape(text),
            (Block::Picture(svg, _), Style::MarkdownWithPictures)
                if svg.len() <= LARGEST_PICTURE =>
            {
                format!(
                    "![The path on the board](data:image/svg+xml;base64,{})",
                    base64::prelude::BASE64_STANDARD.encode(svg)
                )
            }
            (Block::Preformatted(lines) | Block::Picture(_, lines), Style::Plain) => {
                lines.trim_end().to_owned()
            }
            (Block::Preformatted(lines) | Block::Picture(_, lines), _) => {
                format!("```text\n{}\n```", lines.trim_end())
            }
        };
        self.0.iter().map(render_block).collect::<Vec<_>>().join("\n\n")
    }
}

/// Escapes only what could become markup, since some editors show the backslashes.
fn escape(text: &str) -> String {
    let text = printable(text);
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let begins_link =
            text[at..].starts_with("://") || (c == '.' && text[..at].ends_with("www"));
        if begins_link || "\\`*_[]<>&~|#$@".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
