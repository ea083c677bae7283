//! What is under the cursor: a board, a tile, a word or a setting.

use super::inlay_hints::{dictionary_label, list_label, word_label};
use super::prose::Prose;
use super::word_table;
use crate::analysis::{
    Analysis, BoardSettings, Claim, Explainer, ListedWord, OpenBoard, Round, ScoredBoard, Verdict,
    WordAt, WrittenBoard, better_letters, summary,
};
use crate::base::{Cancellable, Span, excerpt, plural};
use crate::engine::{Face, Mark, Path, Preset, Symbol};
use crate::games::places::cell_name;
use crate::render::{Marks, grid, picture};
use crate::syntax::{Effect, Section, SectionKind, Setting, with_mark};

#[derive(Debug)]
pub struct Hover {
    pub span: Span,
    pub prose: Prose,
}

const BOARD_WORDS: usize = 200;
const TILE_WORDS: usize = 60;
const MEANING_CHARACTERS: usize = 1_000;
const SECTION_BOARDS: usize = 20;

pub fn hover(analysis: &Analysis, offset: usize) -> Cancellable<Option<Hover>> {
    let mut writer = Writer { analysis, prose: Prose::default() };
    let Some(section) = analysis.syntax().section_at(offset) else { return Ok(None) };
    let span = if let Some(word) = analysis.word_at(offset) {
        match word {
            WordAt::Listed(listed) => writer.listed_word(listed)?,
            WordAt::Claimed(round, claim) => writer.claim(round, claim)?,
        }
        if let Some(note) = analysis.vocabulary.note(word.key()) {
            for (name, text) in [("Meaning", &note.clue), ("Group", &note.group)]
                .into_iter()
                .filter(|(_, text)| !text.is_empty())
            {
                writer.prose.title(name, text.chars().take(MEANING_CHARACTERS).collect::<String>());
            }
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
    } else if let Some(board) = analysis.board_at(offset) {
        writer.place_on_board(board, offset)?
    } else {
        return Ok(None);
    };
    Ok((writer.prose != Prose::default()).then_some(Hover { span, prose: writer.prose }))
}

struct Writer<'a> {
    analysis: &'a Analysis,
    prose: Prose,
}

impl Writer<'_> {
    fn section(&mut self, section: &Section) -> Cancellable<()> {
        let analysis = self.analysis;
        let count = section.boards.len();
        if section.kind == SectionKind::Dictionary {
            if let Some(label) = dictionary_label(analysis) {
                self.prose.title("Dictionary", label);
                self.prose.paragraph(analysis.config.file.description());
            }
        } else if let Some(only) = section.boards.only() {
            self.board(analysis.board(only), BOARD_WORDS)?;
        } else if let Some(first) = section.boards.get(0) {
            self.prose.paragraph(analysis.board(first).settings().description());
            for board in
                section.boards.clone().take(SECTION_BOARDS).map(|board| analysis.board(board))
            {
                self.board_title(board);
                if let Some(scored) = board.scored() {
                    let most = BOARD_WORDS / count.min(SECTION_BOARDS);
                    word_table::add_longest(&mut self.prose, scored, most)?;
                }
            }
            if count > SECTION_BOARDS {
                self.prose.paragraph(format!(
                    "and {} not shown",
                    plural(count - SECTION_BOARDS, "more board")
                ));
            }
        }
        Ok(())
    }

    fn board(&mut self, board: WrittenBoard, most_words: usize) -> Cancellable<()> {
        self.board_title(board);
        if let Some(scored) = board.scored() {
            self.prose.paragraph(board.settings().description());
            word_table::add_longest(&mut self.prose, scored, most_words)?;
            word_table::add_bonus(&mut self.prose, scored, most_words)?;
        }
        Ok(())
    }

    fn board_title(&mut self, board: WrittenBoard) {
        let result = board.scored().map_or_else(|| summary::no_score(board), summary::board);
        self.prose.title(board.heading(), result);
    }

    fn place_on_board(&mut self, board: WrittenBoard, offset: usize) -> Cancellable<Span> {
        if let Some(scored) = board.scored() {
            let open = scored.open();
            if let Some(cell) = open.cell_at(offset) {
                self.tile(scored, &open, cell)?;
                self.board(board, TILE_WORDS)?;
                return Ok(with_mark(self.analysis.text(), open.tiles[cell]));
            }
        }
        self.board(board, BOARD_WORDS)?;
        Ok(Span::at(offset))
    }

    fn tile(&mut self, board: ScoredBoard, open: &OpenBoard, cell: usize) -> Cancellable<()> {
        let face = open.board().face(cell);

        let label = grid::label(face, &self.analysis.config.folding);
        let tiles = board.tile_use()?;
        let usage = match &tiles {
            _ if face == Face::Hole => "a hole".to_owned(),
            None => "the board has too many paths to say which words use it".to_owned(),
            Some(tiles) if tiles.using[cell].is_empty() => "no word uses it".to_owned(),
            Some(tiles) => {
                let using = tiles.using[cell].len();
                let starting = tiles.starting[cell].len();
                format!("used by {}, and the start of {starting}", plural(using, "word"))
            }
        };
        self.prose.title(format!("{label} at {}", cell_name(open.board(), cell as u32)), usage);
        if let Some(value) = board.written.rules().scoring.value(face) {
            let worth = format!("It is worth {}", plural(value, "pt"));
            self.prose.paragraph(match open.board().mark(cell) {
                Mark::None => format!("{worth}."),
                mark => format!("{worth}, and {} is a {} square.", mark.name(), mark.meaning()),
            });
        }
        // Under the list of words it would be out of view.
        self.better_letters(board, cell)?;
        if let Some(tiles) = tiles.filter(|tiles| !tiles.using[cell].is_empty()) {
            word_table::add(
                &mut self.prose,
                self.analysis,
                &board.first_of(&tiles.using[cell], usize::MAX)?,
                TILE_WORDS,
            );
        }
        Ok(())
    }

    fn better_letters(&mut self, board: ScoredBoard, cell: usize) -> Cancellable<()> {
        let Some(better) = better_letters(board, cell)? else { return Ok(()) };
        let mut gains = Vec::new();
        for letter in better {
            let label = grid::label(Face::Letters(letter.letters), &self.analysis.config.folding);
            gains.push(format!("{label} +{}", plural(letter.score - board.tally.score, "pt")));
        }
        self.prose.paragraph(if gains.is_empty() {
            "No suitable letter here would raise the score.".to_owned()
        } else {
            format!("Best letters here: {}", gains.join(" · "))
        });
        Ok(())
    }

    fn setting(&mut self, setting: &Setting) {
        let definition = setting.definition;
        self.prose.title(definition.name(), definition.help);
        let Some(value) = setting.value else { return };
        if let (Effect::Preset, Some(preset)) =
            (definition.effect, Preset::named(value.of(self.analysis.text())))
        {
            self.prose.paragraph(BoardSettings::of(preset).description());
        }
        if let Some(included) = self.analysis.vocabulary.list_at(value) {
            self.prose.title(&included.name, list_label(included));
            if let Some((_, first)) = included.list.skipped(included.has_phrases) {
                self.prose.paragraph(format!(
                    "Entries that are not one word are skipped. The first is {first}."
                ));
            }
        }
    }

    fn listed_word(&mut self, listed: ListedWord) -> Cancellable<()> {
        let analysis = self.analysis;
        let (name, key) = (listed.spelling(), listed.key());
        let shortest = analysis.config.shortest_word;
        let occurrences = analysis.occurrences()?;
        let boards = listed.word.and_then(|word| occurrences.of(word));
        if let Some((boards, label)) =
            boards.zip(word_label(analysis, listed, |board| board.title())?)
        {
            self.prose.title(name, label);
            return self.found_path(analysis.board(boards.first()[0]), key);
        }
        let verdict = if analysis.vocabulary.is_excluded(key) {
            "excluded from the dictionary".to_owned()
        } else if analysis.vocabulary.bonus().is_some_and(|bonus| bonus.find(key).is_some()) {
            "a bonus word, which adds nothing to a board's score".to_owned()
        } else if listed.length() < shortest {
            format!("too short, since min-length is {shortest}")
        } else if analysis.is_fully_searched() {
            return self.unformable(name, key, &Explainer::for_document(analysis));
        } else if analysis.boards().len() == 0 {
            "there is no board yet".to_owned()
        } else {
            "not found so far, but some board has no score or was not searched to the end"
                .to_owned()
        };
        self.prose.title(name, verdict);
        Ok(())
    }

    fn claim(&mut self, round: &Round, claim: &Claim) -> Cancellable<()> {
        let board = self.analysis.board(round.board);
        let name = excerpt(claim.span.of(self.analysis.text()));
        let title = board.title();
        let verdict = match claim.verdict {
            Verdict::NoWord(_) => return Ok(()),
            Verdict::Unformable => {
                return self.unformable(&name, &claim.key, &Explainer::for_board(board));
            }
            Verdict::Scores(_) if claim.is_bonus => {
                format!("+{} on {title}, as a bonus word", claim.points)
            }
            Verdict::Scores(_) => match board.arrangement().filter(|own| own.paths.is_some()) {
                None => format!("+{} on {title}", claim.points),
                Some(arranged) if arranged.path(&claim.key).is_none() => {
                    format!("on {title}, but the other words leave no room for it")
                }
                Some(_) => match round.roles.of(&claim.key) {
                    Some(role) => format!("the {} of {title}", role.setting.name()),
                    None => format!("a theme word of {title}"),
                },
            },
            Verdict::Shared(_) => {
                format!("on {title}, but scores nothing, since another player has it too")
            }
            Verdict::Repeated(_) => "claimed before, and counts once".to_owned(),
            Verdict::Short => {
                format!("too short, since min-length is {}", board.rules().scoring.min_length)
            }
            Verdict::Unknown => format!("on {title}, but not in the dictionary"),
            Verdict::Unsettled => {
                "not found before the search reached its limit on work".to_owned()
            }
            Verdict::Unjudged => format!("not judged while {title} has no score"),
        };
        self.prose.title(name, verdict);
        if let Some(list) =
            claim.required_word().and_then(|_| self.analysis.vocabulary.list_of(&claim.key))
        {
            self.prose.paragraph(format!("From {list}"));
        }
        self.found_path(board, &claim.key)
    }

    fn unformable(&mut self, name: &str, key: &[Symbol], explainer: &Explainer) -> Cancellable<()> {
        let Some(explanation) = explainer.explain(key)? else {
            self.prose.title(name, "cannot be formed");
            return Ok(());
        };
        self.prose.title(name, format!("cannot be formed: {}", explanation.reason));
        if !explanation.path.is_empty() {
            self.prose
                .paragraph(format!("As far as it gets on {}:", explanation.board.written.title()));
            self.draw(explanation.board, &explanation.path);
        }
        Ok(())
    }

    fn found_path(&mut self, board: WrittenBoard, key: &[Symbol]) -> Cancellable<()> {
        if let Some(open) = board.open()
            && let Some(path) = open.path(key)?
        {
            self.draw(&open, &path);
        }
        Ok(())
    }

    fn draw(&mut self, open: &OpenBoard, path: &Path) {
        let Some((drawing, inside, corner)) =
            grid::around(open.board(), &self.analysis.config.folding, open.written.rules(), path)
        else {
            let start = cell_name(open.board(), path[0]);
            return self.prose.paragraph(format!("It starts at {start}."));
        };
        if drawing.tiles.len() < open.tiles.len() {
            let corner = cell_name(open.board(), corner as u32);
            self.prose.paragraph(format!("Part of the board, from {corner}:"));
        }
        let marks = Marks::Path(inside);
        self.prose.picture(picture::path(&drawing, &marks), grid::draw(&drawing, &marks));
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::testing::snapshot::check;
    use crate::ide::prose::Style;

    fn hover_in(style: Style) -> impl Fn(&Analysis, usize) -> String {
        move |analysis, offset| {
            hover(analysis, offset)
                .unwrap()
                .map_or("none".to_owned(), |hover| hover.prose.render(style))
        }
    }

    #[test]
    fn boards_tiles_words_and_settings() {
        check(
            &[
                "[board$0 *Sky* <b>]\nCA\nTS",
                "C$0A\nTS",
                "CA\nT$0X",
                "[dictionary]\nca$0ts\n[board]\nC A 한\nT S Qu",
                "[dictionary]\nca$0t\n[board]\nCAX\nXXX\nXXT",
                "[dictionary]\ninclude = pets.txt\ninclude = english\n[board$0]\nCA/TS",
                "[dictionary]\ninclude = pets$0.txt",
                "CA/TS\nwords Ann = c$0at\nwords Bob = cat",
            ],
            hover_in(Style::Markdown),
            expect![[r#"
                **\*Sky\* \<b\>**: 5 pts · cats · 5 words

                boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

                ```text
                4 letters  1 pt  cats scat
                3 letters  1 pt  act cat sat
                ```
                ---
                **A at row 1, column 2**: used by 5 words, and the start of 1

                No suitable letter here would raise the score.

                ```text
                4 letters  1 pt  cats scat
                3 letters  1 pt  act cat sat
                ```

                **Board 1**: 5 pts · cats · 5 words

                boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

                ```text
                4 letters  1 pt  cats scat
                3 letters  1 pt  act cat sat
                ```
                ---
                **X at row 2, column 2**: no word uses it

                Best letters here: E +3 pts · O +3 pts · S +3 pts

                **Board 1**: 2 pts · act · 2 words

                boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

                ```text
                3 letters  1 pt  act cat
                ```
                ---
                **cats**: +1 on board 1

                ```text
                C1  A2  한
                T3  S4  Qu
                ```
                ---
                **cat**: cannot be formed: board 1 gets as far as CA, with no unused T next to that A

                As far as it gets on board 1:

                ```text
                C1  A2  X
                X   X   X
                X   X   T
                ```
                ---
                **Board 1**: 5 pts · cats · 6 words

                contest rules: 8 neighbours, points 0 0 1 1 2 3 5 11

                From pets.txt: 1 word

                ```text
                3 letters  1 pt  Cat
                ```

                From english: 5 words

                ```text
                4 letters  1 pt   cats scat
                3 letters  1 pt   act sat
                2 letters  0 pts  at
                ```
                ---
                **include**: Adds a word list: a built-in one such as english or spanish, or a path, absolute or relative to this document.

                **pets.txt**: 2 words · 1 skipped

                Entries that are not one word are skipped. The first is "guinea pig" (line 4).
                ---
                **cat**: on board 1, but scores nothing, since another player has it too

                ```text
                C1  A2
                T3  S
                ```
            "#]],
        );
        check(
            &["[board$0 *Sky*]\nCAT"],
            hover_in(Style::Plain),
            expect![[r#"
            *Sky*: 1 pt · cat · 1 word

            boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

            3 letters  1 pt  cat
        "#]],
        );
    }
}
