//! A workbook as the text of a list: cells parted by tabs, and `## NAME` above each of several sheets.
//!
//! The studio compiles this file by itself, so it uses nothing else of the program.

use std::error::Error;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// What an empty cell costs in memory, to be counted with the text.
const CELL_BYTES: u64 = 16;

/// The sheets that have cells.
struct Sheets {
    texts: Vec<(String, String)>,
    /// The row and the column at which the last text ends.
    end: (usize, usize),
    /// The bytes that are left.
    room: u64,
    most_bytes: u64,
}

/// `name` is the file's. The error says why it cannot be read.
pub fn as_text(name: &str, bytes: &[u8], most_bytes: usize) -> Result<String, String> {
    let most_bytes = most_bytes as u64;
    let mut sheets = Sheets { texts: Vec::new(), end: (0, 0), room: most_bytes, most_bytes };
    let is_ods = name.to_lowercase().ends_with(".ods");
    let read = sheets.measure(bytes, is_ods).and_then(|()| {
        sheets.room = most_bytes;
        if is_ods { sheets.read_ods(bytes) } else { sheets.read_xlsx(bytes) }
    });
    let hidden = read.map_err(|cause| match sheets.room {
        0 => cause.to_string(),
        _ => format!(
            "it is damaged, has a password, or is not the workbook that its name says ({cause})"
        ),
    })?;
    let are_several = sheets.texts.len() > 1;
    let written = |(name, text): (String, String)| {
        if are_several { format!("## {name}\n{text}\n") } else { text + "\n" }
    };
    let comments = hidden.iter().map(|name| format!("# The hidden sheet {name} is not read\n"));
    Ok(sheets.texts.into_iter().map(written).chain(comments).collect())
}

impl Sheets {
    fn spend(&mut self, bytes: u64) -> Outcome<()> {
        self.room = self.room.saturating_sub(bytes);
        match self.room {
            0 => Err(format!(
                "it unpacks to more than {} MiB, which is the limit",
                self.most_bytes >> 20
            )
            .into()),
            _ => Ok(()),
        }
    }

    /// The sizes that an archive states may be false, so each part is really unpacked.
    fn measure(&mut self, bytes: &[u8], is_ods: bool) -> Outcome<()> {
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        for at in 0..archive.len() {
            let size = io::copy(&mut archive.by_index(at)?.take(self.room), &mut io::sink())?;
            self.spend(size)?;
        }
        if is_ods {
            self.room = self.most_bytes;
            self.measure_repeats(archive.by_name("content.xml")?)?;
        }
        Ok(())
    }

    /// One cell of OpenDocument can stand for millions, and calamine would make them all.
    fn measure_repeats(&mut self, content: impl Read) -> Outcome<()> {
        let count = |tag: &BytesStart, name: &str| -> Outcome<u64> {
            Ok(tag
                .try_get_attribute(name)?
                .map_or(Ok(1), |count| count.value.parse::<u32>())?
                .into())
        };
        let (mut xml, mut buffer) =
            (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
        let [mut rows, mut columns, mut row_repeats, mut copies, mut width, mut area] = [0u64; 6];
        loop {
            buffer.clear();
            let (start, mut spaces) = (xml.buffer_position(), 0);
            match xml.read_event_into(&mut buffer)? {
                Event::Eof => return Ok(()),
                Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                    "table:table" => [rows, width, area, copies] = [0; 4],
                    "table:table-row" => {
                        row_repeats = count(&tag, "table:number-rows-repeated")?.max(1);
                        [rows, columns, copies] = [rows + row_repeats, 0, 0];
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        let repeats = count(&tag, "table:number-columns-repeated")?;
                        let is_value = |key: &str| key.contains("value") || key.contains("formula");
                        let is_filled = tag
                            .attributes()
                            .flatten()
                            .any(|attribute| is_value(attribute.key.as_ref()));
                        columns += repeats;
                        copies = if is_filled { repeats * row_repeats } else { 0 };
                        if is_filled {
                            width = width.max(columns);
                            let before = std::mem::replace(&mut area, rows.saturating_mul(width));
                            self.spend((area - before).saturating_mul(CELL_BYTES))?;
                        }
                    }
                    "text:s" => spaces = count(&tag, "text:c")?,
                    _ => {}
                },
                _ => {}
            }
            self.spend(copies.saturating_mul(xml.buffer_position() - start + spaces))?;
        }
    }

    /// Returns the names of the hidden sheets.
    fn read_xlsx(&mut self, bytes: &[u8]) -> Outcome<Vec<String>> {
        let mut workbook = Xlsx::new(Cursor::new(bytes))?;
        let (shown, hidden) = sheet_names(&workbook);
        for name in shown {
            let mut cells = workbook.worksheet_cells_reader(&name)?;
            while let Some(cell) = cells.next_cell()? {
                let (row, column) = cell.get_position();
                self.add(
                    &name,
                    (row as usize, column as usize),
                    &DataRef::clone(cell.get_value()).into(),
                )?;
            }
        }
        Ok(hidden)
    }

    fn read_ods(&mut self, bytes: &[u8]) -> Outcome<Vec<String>> {
        let mut workbook = Ods::new(Cursor::new(bytes))?;
        let (shown, hidden) = sheet_names(&workbook);
        for name in shown {
            let range = workbook.worksheet_range(&name)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                self.add(&name, (top as usize + row, left as usize + column), value)?;
            }
        }
        Ok(hidden)
    }

    /// Cells come row by row. Empty rows are kept, so that a line of a lone sheet has its row's number.
    fn add(&mut self, sheet: &str, (row, column): (usize, usize), value: &Data) -> Outcome<()> {
        let cell = match value {
            Data::Empty => return self.spend(1),
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => other.to_string(),
        };
        if self.texts.last().is_none_or(|(name, _)| name != sheet) {
            self.texts.push((sheet.to_owned(), String::new()));
            self.end = (0, 0);
        }
        let (breaks, tabs) = match row.saturating_sub(self.end.0) {
            0 => (0, column.saturating_sub(self.end.1)),
            breaks => (breaks, column),
        };
        self.spend((breaks + tabs + cell.len()) as u64)?;
        self.end = (row, column);
        let needs_quotes =
            cell.contains(['"', '\t', '\r', '\n', '#']) || cell.starts_with(['[', '{']);
        let cell = if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
        let (_, text) = self.texts.last_mut().expect("it was just added");
        text.extend(["\n".repeat(breaks), "\t".repeat(tabs), cell]);
        Ok(())
    }
}

/// Those that are shown, and those that are hidden.
fn sheet_names<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> (Vec<String>, Vec<String>) {
    let names = |is_shown: bool| {
        let sheets =
            workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let chosen = sheets.filter(|sheet| (sheet.visible == SheetVisible::Visible) == is_shown);
        chosen.map(|sheet| sheet.name.clone()).collect()
    };
    (names(true), names(false))
}
