//! LibreOffice's workbooks, which hold each cell's text as it shows. Calamine drops that text, and spells out a cell
//! that the file repeats up to a hundred million times, so they are read as the XML that they are.

use std::collections::HashSet;
use std::io;

use tapete_protocol::FileFault;

use super::{Archive, Book, Shown, unreadable};
use crate::questions::xml::Node;

pub(super) fn read(archive: &mut Archive, book: &mut Book) -> Result<(), FileFault> {
    let xml = io::read_to_string(archive.by_name("content.xml").map_err(unreadable)?).map_err(unreadable)?;
    let document = Node::parse(&xml, book.limit)?;
    let styles =
        document.at(&["document-content", "automatic-styles"]).into_iter().flat_map(|it| it.all("style"));
    let hides =
        |style: &&Node| style.at(&["table-properties"]).is_some_and(|it| it.attribute("display") == "false");
    let hiding = HashSet::<_>::from_iter(styles.filter(hides).map(|style| style.attribute("name")));
    let tables = document.at(&["document-content", "body", "spreadsheet"]);
    for table in tables.ok_or_else(|| unreadable("it is another kind of document"))?.all("table") {
        if !hiding.contains(table.attribute("style-name")) {
            book.start_sheet(table.attribute("name"))?;
            read_rows(table, &mut 0, book)?;
        }
    }
    Ok(())
}

/// Rows may be in groups, and those in others.
fn read_rows(group: &Node, next: &mut usize, book: &mut Book) -> Result<(), FileFault> {
    let times = |node: &Node, name| node.attribute(name).parse::<usize>().unwrap_or(1).max(1);
    for row in &group.children {
        if &*row.name != "table-row" {
            read_rows(row, next, book)?;
            continue;
        }
        let (rows, mut column) = (*next..next.saturating_add(times(row, "number-rows-repeated")), 0_usize);
        for cell in row.children.iter().filter(|it| it.name.ends_with("table-cell")) {
            let columns = column..column.saturating_add(times(cell, "number-columns-repeated"));
            let text = Vec::from_iter(cell.all("p").map(text_of)).join(" ");
            let shown = Shown { text, is_date: cell.attribute("value-type") == "date" };
            if !shown.text.trim().is_empty() && !columns.is_empty() {
                rows.clone().try_for_each(|row| {
                    columns.clone().try_for_each(|column| book.put(row, column, &shown))
                })?;
            }
            column = columns.end;
        }
        *next = rows.end;
    }
    Ok(())
}

fn text_of(node: &Node) -> String {
    match &*node.name {
        "s" | "tab" | "line-break" => " ".into(),
        _ => node.children.iter().fold(node.text.to_string(), |text, child| text + &text_of(child)),
    }
}
