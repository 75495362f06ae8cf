//! A scene's items in one list, and the moves that join them.

use std::collections::{BTreeMap, HashMap};

use tapete_domain::games::script::{Item, Part, Scene};

/// Rows are named by letters.
pub(super) const MAX_SIDE: usize = 26;

/// What Enter does at a spot.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Press<'a> {
    Play(&'a str),
    Pick,
}

impl<'a> Press<'a> {
    pub(super) fn chosen(self) -> Option<&'a str> {
        if let Self::Play(chosen) = self { Some(chosen) } else { None }
    }
}

pub(super) struct Placed<'a> {
    pub(super) item: &'a Item,
    pub(super) part: usize,
    /// Its row and column, in a grid.
    pub(super) cell: Option<(usize, usize)>,
}

pub(super) struct Items<'a> {
    pub(super) all: Vec<Placed<'a>>,
    ids: HashMap<&'a str, usize>,
    cells: HashMap<(usize, String), usize>,
    first_grid: Option<usize>,
}

impl<'a> Items<'a> {
    pub(super) fn of(scene: &'a Scene) -> Self {
        let mut all = Vec::new();
        for (part, content) in scene.parts.iter().enumerate() {
            let Part::Grid { rows, .. } = content else {
                all.extend(content.items().map(|item| Placed { item, part, cell: None }));
                continue;
            };
            for (row, items) in rows.iter().enumerate().take(MAX_SIDE) {
                let placed = |(column, item): (usize, &'a Option<Item>)| {
                    Some(Placed { item: item.as_ref()?, part, cell: Some((row, column)) })
                };
                all.extend(items.iter().enumerate().take(MAX_SIDE).filter_map(placed));
            }
        }
        let ids =
            all.iter().zip(0..).filter_map(|(it, index)| Some((it.item.id.as_deref()?, index))).collect();
        let cells = all
            .iter()
            .zip(0..)
            .filter_map(|(it, index)| Some(((it.part, cell_name(it.cell?)), index)))
            .collect();
        let first_grid = scene.parts.iter().position(|part| matches!(part, Part::Grid { .. }));
        Self { all, ids, cells, first_grid }
    }

    pub(super) fn of_part(&self, part: usize) -> std::ops::Range<usize> {
        self.all.partition_point(|it| it.part < part)..self.all.partition_point(|it| it.part <= part)
    }

    /// The move for each item that this one can be put on. Its own `move` is made by putting it on itself.
    pub(super) fn puts(&self, index: usize) -> BTreeMap<usize, &'a str> {
        let Some(&Placed { item, part, cell }) = self.all.get(index) else { return BTreeMap::new() };
        let grid = cell.map(|_| part).or(self.first_grid);
        let put = |(target, chosen): (&String, &'a String)| {
            let found = self.ids.get(target.as_str()).or_else(|| self.cells.get(&(grid?, target.clone())));
            Some((*found?, chosen.as_str()))
        };
        let own = item.chosen.as_deref().map(|chosen| (index, chosen));
        own.into_iter().chain(item.moves.iter().filter_map(put)).collect()
    }

    /// What each item does that does anything, with that one picked.
    pub(super) fn presses(&self, picked: Option<usize>) -> BTreeMap<usize, Press<'a>> {
        if let Some(picked) = picked {
            return self
                .puts(picked)
                .into_iter()
                .map(|(index, chosen)| (index, Press::Play(chosen)))
                .collect();
        }
        let press = |index| {
            let puts = self.puts(index);
            match puts.get(&index) {
                Some(&chosen) if puts.len() == 1 => Some((index, Press::Play(chosen))),
                _ => (!puts.is_empty()).then_some((index, Press::Pick)),
            }
        };
        (0..self.all.len()).filter_map(press).collect()
    }
}

pub(super) fn row_letter(row: usize) -> char {
    ('a'..='z').nth(row).unwrap_or(' ')
}

pub(super) fn cell_name((row, column): (usize, usize)) -> String {
    format!("{}{}", row_letter(row), column + 1)
}
