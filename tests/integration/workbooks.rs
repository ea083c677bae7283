//! Words to hide from `.xlsx` and `.ods` files.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::lists::boards;
use crate::{Run, run, write};

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx(rows: &str, shared: &str) -> Vec<u8> {
    const TYPE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{TYPE}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    archive(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn ods(tables: &str) -> Vec<u8> {
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:document-content>{tables}</office:document-content>")),
    ])
}

fn hide(name: &str, bytes: &[u8]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    run(
        &["generate", "--rules=word-search", "--contains-file", &write(folder.path(), name, bytes)],
        "",
    )
}

#[test]
fn a_workbook_is_read_as_its_cells_would_be() {
    for (name, bytes) in [
        ("term.xlsx", &include_bytes!("../workbooks/term.xlsx")[..]),
        ("TERM.ODS", include_bytes!("../workbooks/term.ods")),
    ] {
        let made = hide(name, bytes);
        made.fails(0, "The hidden sheet Notes is not read");
        made.fails(0, "\"1620\" (line 10)");
        assert_eq!(
            boards(made),
            r#"[Sea] otter, "sea lion"; otter = It says "eek" and swims; sea lion = "It barks, #1 of all" [Farm] cow; cow = It gives milk"#
        );
    }
}

#[test]
fn a_small_file_that_unpacks_past_the_limit_is_refused() {
    let cell = |row: usize| format!(r#"<row r="{row}"><c r="XFD{row}" t="s"><v>0</v></c></row>"#);
    let repeated = |rows: u32, columns: u32, text: &str| {
        ods(&format!(
            r#"<table:table table:name="a"><table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}" office:value-type="string"><text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"#
        ))
    };
    for (name, bytes) in [
        ("spaces.xlsx", xlsx(&" ".repeat(65 << 20), "")),
        ("shared.xlsx", xlsx(&String::from_iter((1..100).map(cell)), &"a".repeat(1 << 20))),
        ("wide.xlsx", xlsx(&String::from_iter((1..5000).map(cell)), "a")),
        ("cells.ods", repeated(1_000_000, 16_000, "a")),
        ("text.ods", repeated(1000, 10, &"a".repeat(1 << 20))),
    ] {
        assert!(bytes.len() < 1 << 20, "{name}");
        hide(name, &bytes).fails(2, "it unpacks to more than 64 MiB, which is the limit");
    }
    assert_eq!(boards(hide("few.ods", &repeated(1, 1, "otter"))), "| otter");
}

#[test]
fn a_file_of_another_kind_is_refused_with_the_way_out() {
    hide("a.xlsx", b"otter\n").fails(2, "is not the workbook that its name says");
    hide("a.csv", b"word\ncaf\xe9\n")
        .fails(2, "line 2 is not text in UTF-8; open the workbook itself");
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "a.xlsx", xlsx("", ""));
    run(&["solve", "--dictionary", &path, "-"], "CA/TS").fails(2, "but not a dictionary");
    run(&["generate", "--contains-file", &path, "-o", &path, "--force"], "").fails(2, "a.xlsx");
}
