//! What is under the cursor: a board, a tile, a word or a setting.

use super::inlay_hints::{dictionary_label, list_label, word_label};
use super::prose::Prose;
use super::{setting_docs, word_table};
use crate::analysis::{
    Analysis, Claim, Explainer, Game, ListedWord, OpenBoard, ParsedText, Round, Verdict, WordAt,
    better_letters,
};
use crate::engine::symbols::Symbol;
use crate::engine::{Face, Path};
use crate::render::summary;
use crate::render::{Marks, grid, picture};
use crate::span::Span;
use crate::syntax::{Section, SectionKind, Setting, Value};
use crate::wording::{excerpt, plural};

#[derive(Debug)]
pub struct Hover {
    pub span: Span,
    pub prose: Prose,
}

const BOARD_WORDS: usize = 200;
const TILE_WORDS: usize = 60;
const SECTION_BOARDS: usize = 20;

pub fn hover(analysis: &Analysis, offset: usize) -> Option<Hover> {
    let mut writer = Writer { analysis, prose: Prose::default() };
    let section = analysis.syntax().section_at(offset)?;
    let span = if let Some(word) = analysis.word_at(offset) {
        match word {
            WordAt::Listed(listed) => writer.listed_word(listed),
            WordAt::Claimed(round, claim) => writer.claim(round, claim)?,
        }
        word.span()
    } else if let Some(setting) =
        section.settings.iter().find(|setting| setting.span.touches(offset))
    {
        writer.setting(setting);
        setting.span
    } else if let Some(heading) = section.heading.filter(|heading| heading.touches(offset)) {
        writer.section(section)?;
        heading
    } else {
        writer.place_on_board(offset)?
    };
    Some(Hover { span, prose: writer.prose })
}

struct Writer<'a> {
    analysis: &'a Analysis,
    prose: Prose,
}

impl Writer<'_> {
    fn section(&mut self, section: &Section) -> Option<()> {
        match (section.kind, section.boards.len()) {
            (SectionKind::Dictionary, _) => {
                self.prose.title("Dictionary", dictionary_label(self.analysis)?);
                self.prose.paragraph(self.analysis.config.file.description());
            }
            (_, 0) => return None,
            (_, 1) => self.board(section.boards.start, BOARD_WORDS),
            (_, boards) => {
                self.prose.paragraph(self.analysis.game(section.boards.start).description());
                for board in section.boards.clone().take(SECTION_BOARDS) {
                    self.board_title(board);
                    self.board_words(board, BOARD_WORDS / boards.min(SECTION_BOARDS));
                }
                if boards > SECTION_BOARDS {
                    self.prose.paragraph(format!(
                        "and {} not shown",
                        plural(boards - SECTION_BOARDS, "more board")
                    ));
                }
            }
        }
        Some(())
    }

    fn board(&mut self, board: usize, most_words: usize) {
        self.board_title(board);
        if self.analysis.tally(board).is_some() {
            self.prose.paragraph(self.analysis.game(board).description());
            self.board_words(board, most_words);
        }
    }

    fn board_title(&mut self, board: usize) {
        let analysis = self.analysis;
        let result = match analysis.tally(board) {
            Some(tally) => summary::board(analysis, tally),
            None => summary::no_score(analysis, board),
        };
        self.prose.title(summary::heading(analysis, board), result);
    }

    fn board_words(&mut self, board: usize, most: usize) {
        word_table::add(
            &mut self.prose,
            self.analysis,
            board,
            &self.analysis.ranked_words(board),
            most,
        );
    }

    fn place_on_board(&mut self, offset: usize) -> Option<Span> {
        let analysis = self.analysis;
        let (board, cell) = analysis.tile_at(offset)?;
        let Some((cell, open)) =
            cell.zip(analysis.tally(board).and_then(|_| analysis.open_board(board)))
        else {
            self.board(board, BOARD_WORDS);
            return Some(Span::at(offset));
        };
        let (face, (row, column)) = (open.board().face(cell), open.board().place(cell));
        let name = format!(
            "{} at row {}, column {}",
            grid::label(face, &analysis.config.folding),
            row + 1,
            column + 1
        );
        match analysis
            .tile_use(board)
            .map(|mut tiles| (tiles.using.swap_remove(cell), tiles.starting[cell].len()))
        {
            _ if face == Face::Hole => self.prose.title(name, "a hole"),
            None => {
                self.prose.title(name, "the board has too many paths to say which words use it")
            }
            Some((words, _)) if words.is_empty() => self.prose.title(name, "no word uses it"),
            Some((mut words, starting)) => {
                self.prose.title(
                    name,
                    format!("used by {}, first in {starting}", plural(words.len(), "word")),
                );
                analysis.rank(&mut words);
                word_table::add(&mut self.prose, analysis, board, &words, TILE_WORDS);
            }
        }
        self.better_letters(&open, cell);
        self.board(board, TILE_WORDS);
        Some(open.tiles[cell])
    }

    fn better_letters(&mut self, open: &OpenBoard, cell: usize) {
        let analysis = self.analysis;
        let Some((better, now)) =
            better_letters(analysis, open, cell).zip(analysis.tally(open.index))
        else {
            return;
        };
        let gains: Vec<String> = better
            .iter()
            .map(|letter| {
                let label = grid::label(Face::Letters(letter.letters), &analysis.config.folding);
                format!("{label} +{}", plural(letter.score - now.score, "pt"))
            })
            .collect();
        self.prose.paragraph(if gains.is_empty() {
            "No other letter here would raise the score.".to_owned()
        } else {
            format!("Best letters here: {}", gains.join(" · "))
        });
    }

    fn setting(&mut self, setting: &Setting) {
        self.prose.title(setting.key.name(), setting_docs::describe(setting.key));
        match setting.value {
            Value::Preset(preset) => {
                self.prose.paragraph(Game { preset, rules: preset.rules() }.description())
            }
            Value::Path(span) => {
                if let Some(included) = self.analysis.vocabulary.list_at(span) {
                    self.prose.title(&included.name, list_label(&included.list));
                    if let Some(first) = &included.list.first_skipped {
                        self.prose.paragraph(format!(
                            "Entries that are not one word are skipped. The first is {first}."
                        ));
                    }
                }
            }
            _ => {}
        }
    }

    fn listed_word(&mut self, listed: ListedWord) {
        let (analysis, name, key) = (self.analysis, listed.spelling(), listed.key());
        let shortest = analysis.config.shortest_word;
        let found = listed.word.and_then(|word| {
            Some((
                word_label(analysis, word, ParsedText::board_title)?,
                analysis.boards_with(word).next()?,
            ))
        });
        match found {
            Some((label, board)) => {
                self.prose.title(name, label);
                self.found_path(board, key);
            }
            None if analysis.vocabulary.is_excluded(key) => {
                self.prose.title(name, "excluded from the dictionary")
            }
            None if listed.length() < shortest => {
                self.prose.title(name, format!("too short, since min-length is {shortest}"))
            }
            None if analysis.is_fully_searched() => {
                self.unformable(name, key, &Explainer::for_document(analysis))
            }
            None if analysis.board_count() == 0 => self.prose.title(name, "there is no board yet"),
            None => self.prose.title(
                name,
                "not found so far, but some board has no score or was not searched to the end",
            ),
        }
    }

    fn claim(&mut self, round: &Round, claim: &Claim) -> Option<()> {
        let (analysis, board) = (self.analysis, round.board);
        let (name, title) =
            (excerpt(claim.span.of(analysis.text())), analysis.parsed.board_title(board));
        let verdict = match claim.verdict {
            Verdict::NoWord(_) => return None,
            Verdict::Unformable => {
                self.unformable(&name, &claim.key, &Explainer::for_board(analysis, board));
                return Some(());
            }
            Verdict::Scores(word) => format!("+{} on {title}", analysis.points(board, word)),
            Verdict::Shared(_) => {
                format!("on {title}, but scores nothing, since another player has it too")
            }
            Verdict::Repeated(_) => "claimed before, and counts once".to_owned(),
            Verdict::Short => {
                format!("too short, since min-length is {}", analysis.rules(board).min_length)
            }
            Verdict::Unknown => format!("on {title}, but not in the dictionary"),
            Verdict::Unsettled => {
                "not found before the search reached its limit on work".to_owned()
            }
            Verdict::Unjudged => format!("not judged while {title} has no score"),
        };
        self.prose.title(name, verdict);
        if let Some(word) = claim.verdict.word().filter(|_| analysis.vocabulary.has_several_lists())
        {
            self.prose.paragraph(format!("From {}", analysis.vocabulary.list_of(word)));
        }
        self.found_path(board, &claim.key);
        Some(())
    }

    fn unformable(&mut self, name: &str, key: &[Symbol], explainer: &Explainer) {
        let Some(explanation) = explainer.explain(key) else {
            return self.prose.title(name, "cannot be formed");
        };
        self.prose.title(name, format!("cannot be formed: {}", explanation.reason));
        if !explanation.path.is_empty() {
            self.prose.paragraph(format!(
                "As far as it gets on {}:",
                self.analysis.parsed.board_title(explanation.board.index)
            ));
            self.draw(explanation.board, &explanation.path);
        }
    }

    fn found_path(&mut self, board: usize, key: &[Symbol]) {
        if let Some((path, open)) =
            self.analysis.open_board(board).and_then(|open| Some((open.path(key)?, open)))
        {
            self.draw(&open, &path);
        }
    }

    fn draw(&mut self, open: &OpenBoard, path: &Path) {
        let Some((labels, inside, (row, column))) =
            grid::around(open.board(), &self.analysis.config.folding, path)
        else {
            let (row, column) = open.board().place(path[0] as usize);
            return self.prose.paragraph(format!(
                "It starts at row {}, column {}.",
                row + 1,
                column + 1
            ));
        };
        if labels.tiles.len() < open.tiles.len() {
            self.prose.paragraph(format!(
                "Part of the board, from row {}, column {}:",
                row + 1,
                column + 1
            ));
        }
        let marks = Marks::Path(inside);
        self.prose.picture(picture::path(&labels, &marks), grid::draw(&labels, &marks));
    }
}
