//! The three `quiz` files are one model-written workbook in Kahoot's layout, as LibreOffice saves it. So are the
//! three `picture` files, of one question.

use std::io::{Cursor, Read, Write};

use tapete_domain::Language;
use tapete_protocol::FileMapping;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{briefly, read_as, read_questions, reasons, refusal};

const XLSX: &[u8] = include_bytes!("quiz.xlsx");
const XLS: &[u8] = include_bytes!("quiz.xls");
const ODS: &[u8] = include_bytes!("quiz.ods");

#[test]
fn a_workbook_reads_as_it_shows() {
    let shown = [
        "¿Qué río pasa por Zaragoza? | Tajo | *Ebro | Miño",
        "Which are even? | *2 | 3 | *4 | 5",
        "Half, as a percentage? | *50% | 25% | 5%",
        "Three in four? | 1/4 | *3/4",
        "Metres in a kilometre and a half? | *1,500.00 | 150.00",
        "When did Apollo 11 land? | *20 July 1969 | 5 February 1971",
        "A tenth and two tenths? | *0.3 | 0.03",
    ];
    for workbook in [XLSX, XLS, ODS] {
        let file = read_questions(workbook).unwrap();
        assert_eq!(briefly(&file), shown);
        assert_eq!((file.questions[1].seconds, reasons(&file.doubts)), (Some(30), vec![(14, "date_cell")]));
        assert_eq!((file.ignored_sheets, file.ignored_columns), (vec!["Notes".into()], vec![]));
        let sheet =
            |number| read_as(workbook, &FileMapping { sheet: Some(number), ..FileMapping::default() });
        assert_eq!([1, 3].map(|number| sheet(number).unwrap_err().reason), ["no_header", "no_such_sheet"]);
    }
    for workbook in [XLSX, XLS] {
        let file = read_as(workbook, &FileMapping { language: Some(Language::Es), ..FileMapping::default() })
            .unwrap();
        let answers = Vec::from_iter(file.questions[4..].iter().map(|it| it.answer()));
        assert_eq!(answers, ["1.500,00", "20 julio 1969", "0,3"]);
    }
}

#[test]
fn a_workbook_says_that_its_pictures_are_left_out() {
    let with: [&[u8]; 3] =
        [include_bytes!("picture.xlsx"), include_bytes!("picture.xls"), include_bytes!("picture.ods")];
    let told = |workbook| read_questions(workbook).unwrap().ignored_pictures;
    assert_eq!([with.map(told), [XLSX, XLS, ODS].map(told)], [[true; 3], [false; 3]]);
}

fn edited(workbook: &[u8], part: &str, from: &str, to: &str) -> Vec<u8> {
    let (mut old, mut new) =
        (ZipArchive::new(Cursor::new(workbook)).unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
    let mut text = String::new();
    old.by_name(part).unwrap().read_to_string(&mut text).unwrap();
    assert!(text.contains(from), "{from}");
    new.start_file(part, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    new.write_all(text.replacen(from, to, 1).as_bytes()).unwrap();
    let replaced = old.index_for_name(part);
    for index in (0..old.len()).filter(|&index| Some(index) != replaced) {
        new.raw_copy_file(old.by_index_raw(index).unwrap()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn a_small_workbook_that_would_be_huge_is_refused() {
    let (sheet, long) = ("xl/worksheets/sheet2.xml", "x".repeat(30_000));
    let far = String::from_iter(
        (100..200).map(|row| format!(r#"<row r="{row}"><c r="XFD{row}"><v>1</v></c></row>"#)),
    );
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="99"><text:p>x</text:p></table:table-cell></table:table-row></table:table>"#;
    let styles = edited(
        XLSX,
        "xl/styles.xml",
        "</cellXfs>",
        &(r#"<xf numFmtId="164"/>"#.repeat(1_000) + "</cellXfs>"),
    );
    let workbooks = [
        edited(XLSX, sheet, "<sheetData>", &(" ".repeat(17 << 20) + "<sheetData>")),
        edited(XLSX, sheet, "</sheetData>", &(far + "</sheetData>")),
        edited(&styles, "xl/styles.xml", "General", &long),
        edited(ODS, "content.xml", "</table:table>", repeated),
        include_bytes!("one_text_many_times.xls").to_vec(),
    ];
    for (number, workbook) in workbooks.into_iter().enumerate() {
        assert!(workbook.len() < 1 << 20);
        assert_eq!(refusal(workbook), ("unpacks_too_large", None), "{number}");
    }
    for workbook in [XLSX, XLS, ODS] {
        assert_eq!(refusal(&workbook[..workbook.len() / 2]), ("bad_workbook", None));
    }
}
