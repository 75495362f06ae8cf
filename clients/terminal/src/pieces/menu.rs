//! A menu whose entries stand side by side.

use crossterm::style::Stylize;

use crate::paint::{Line, spans};

/// At most `height` rows, among them that of the selected entry.
pub(crate) fn menu_rows(
    labels: impl IntoIterator<Item = Line>,
    selected: usize,
    width: usize,
    height: usize,
) -> Vec<Line> {
    let (mut rows, mut selected_row) = (Vec::<Line>::new(), 0);
    for (index, label) in labels.into_iter().enumerate() {
        let is_selected = index == selected;
        let entry = if is_selected {
            spans!["[", label, "]"].restyle(Stylize::reverse)
        } else {
            spans![" ", label, " "]
        };
        match rows.last_mut() {
            Some(row) if row.width() + 1 + entry.width() <= width => *row = spans![row.clone(), " ", entry],
            _ => rows.push(entry),
        }
        selected_row = if is_selected { rows.len() } else { selected_row };
    }
    rows.into_iter().skip(selected_row.saturating_sub(height)).take(height).collect()
}
