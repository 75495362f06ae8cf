//! A scene's map. Its coordinates become lanes of text, and what falls in the same two lanes shares a cell.

use std::collections::{BTreeMap, HashSet};

use crossterm::style::{ContentStyle, Stylize};
use serde_json::Number;
use tapete_domain::games::script::Item;

use super::block::{Block, flow_lines};
use super::layout::PANEL_ROOM;
use super::painter::{Ground, Mark, Painter, Size};
use crate::paint::{Line, spans};

/// A piece and its brackets.
const CELL: usize = 3;
const MAX_CELL: usize = 12;
/// From one place to the next, where links run between them.
const LINKED_PITCH: usize = 6;
/// The numbers of rows that are tried, until no two places meet.
const ROW_LIMITS: [usize; 3] = [19, 38, 76];
/// A square this many times larger than the smallest is a region, which others lie in.
const REGION_RATIO: f64 = 3.0;
/// A region of so many rows is outlined, as filling it would drown the squares beside it.
const OUTLINED_FROM: usize = 5;
const OUTLINE: [[char; 3]; 3] = [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']];

#[derive(Clone, Copy)]
struct Place {
    index: usize,
    at: [f64; 2],
    size: Option<[f64; 2]>,
}

impl Place {
    fn new(index: usize, item: &Item) -> Self {
        let number = |it: &Option<Number>| it.as_ref().and_then(Number::as_f64);
        let rounded = |it| (number(it).unwrap_or(0.0).clamp(-1e6, 1e6) * 1000.0).round() / 1000.0;
        let size = number(&item.w).zip(number(&item.h)).map(<[f64; 2]>::from);
        Self { index, at: [rounded(&item.x), rounded(&item.y)], size }
    }

    fn area(&self) -> Option<f64> {
        self.size.map(|[width, height]| width * height)
    }

    fn covers(&self, point: [f64; 2]) -> bool {
        self.size
            .is_some_and(|size| (0..2).all(|axis| (point[axis] - self.at[axis]).abs() <= size[axis] / 2.0))
    }
}

/// The coordinate of each column, or of each row.
struct Lanes(Vec<f64>);

impl Lanes {
    /// To scale if that fits and is asked for; else one lane for each value; else to scale, with some merged.
    fn new(mut values: Vec<f64>, most: usize, keeps_scale: bool) -> Self {
        values.sort_by(f64::total_cmp);
        values.dedup();
        let [first, .., last] = values[..] else { return Self(values) };
        let step = values.windows(2).map(|pair| pair[1] - pair[0]).fold(f64::MAX, f64::min);
        let to_scale = ((last - first) / step).round() as usize + 1;
        let count = match most.max(2) {
            most if keeps_scale && to_scale <= most => to_scale,
            most if values.len() <= most => return Self(values),
            most => most,
        };
        Self((0..count).map(|lane| first + (last - first) * lane as f64 / (count - 1) as f64).collect())
    }

    fn nearest(&self, value: f64) -> usize {
        let lanes = self.0.iter().map(|lane| (lane - value).abs()).enumerate();
        lanes.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(lane, _)| lane)
    }
}

/// Which cell each place is in.
struct Chart {
    places: Vec<Place>,
    regions: Vec<Place>,
    /// The point by which each place finds its cell: the centre of the square that it stands on, or its own.
    points: Vec<[f64; 2]>,
    columns: Lanes,
    rows: Lanes,
}

impl Chart {
    fn new(places: Vec<Place>, most_columns: usize) -> Self {
        let least = places.iter().filter_map(Place::area).fold(f64::MAX, f64::min);
        let (regions, squares): (Vec<Place>, Vec<Place>) = places
            .iter()
            .filter(|it| it.size.is_some())
            .partition(|it| it.area() > Some(least * REGION_RATIO));
        let point = |place: &Place| match place.size {
            Some(_) => place.at,
            None => squares.iter().rfind(|square| square.covers(place.at)).unwrap_or(place).at,
        };
        let points: Vec<[f64; 2]> = places.iter().map(point).collect();
        let is_anchor = |point: &[f64; 2]| !regions.iter().any(|region| region.covers(*point));
        let mut anchors: Vec<[f64; 2]> =
            points.iter().copied().filter(is_anchor).chain(squares.iter().map(|it| it.at)).collect();
        anchors.sort_by(|one, other| one[0].total_cmp(&other[0]).then(one[1].total_cmp(&other[1])));
        anchors.dedup();
        let lanes = |axis: usize, most| {
            Lanes::new(anchors.iter().map(|it| it[axis]).collect(), most, squares.is_empty())
        };
        let columns = lanes(0, most_columns);
        let keeps_apart = |rows: &Lanes| {
            let mut seen = HashSet::new();
            anchors.iter().all(|&[x, y]| seen.insert((columns.nearest(x), rows.nearest(y))))
        };
        let rows = ROW_LIMITS.into_iter().map(|most| lanes(1, most)).find(keeps_apart);
        let rows = rows.unwrap_or_else(|| lanes(1, ROW_LIMITS[1]));
        Self { places, regions, points, columns, rows }
    }

    /// The row and the column of the place with this position in the map.
    fn cell(&self, position: usize) -> Option<(usize, usize)> {
        self.points.get(position).map(|&[x, y]| (self.rows.nearest(y), self.columns.nearest(x)))
    }

    fn is_region(&self, index: usize) -> bool {
        self.regions.iter().any(|region| region.index == index)
    }
}

/// What lies behind the places: regions and links.
struct Backdrop(Vec<Vec<(char, ContentStyle)>>);

impl Backdrop {
    fn put(&mut self, (x, y): (usize, usize), glyph: char, ink: ContentStyle) {
        if let Some(dot) = self.0.get_mut(y).and_then(|row| row.get_mut(x)) {
            *dot = (glyph, ink);
        }
    }

    fn link(&mut self, from: (usize, usize), to: (usize, usize)) {
        let (across, down) = (to.0 as f64 - from.0 as f64, to.1 as f64 - from.1 as f64);
        let (glyph, steps) = match () {
            () if from.1 == to.1 => ('─', across.abs()),
            () if from.0 == to.0 => ('│', down.abs()),
            () if across.abs() > 4.0 * down.abs() => ('·', across.abs() / 2.0),
            () => (if across * down > 0.0 { '\\' } else { '/' }, down.abs()),
        };
        for step in 1..steps as usize {
            let along = |start: usize, way: f64| (start as f64 + way * step as f64 / steps).round() as usize;
            self.put((along(from.0, across), along(from.1, down)), glyph, ContentStyle::new().dim());
        }
    }

    /// A row, with each of these laid over it from its column.
    fn line(&self, y: usize, over: BTreeMap<usize, Line>) -> Line {
        let row = self.0.get(y).map_or(&[][..], Vec::as_slice);
        let behind = |line: Line, end: usize| {
            let dots = row.get(line.width()..end.min(row.len())).unwrap_or_default();
            let runs = dots.chunk_by(|one, next| one.1 == next.1);
            runs.fold(line, |line, run| {
                line.then(run[0].1.apply(String::from_iter(run.iter().map(|it| it.0))))
            })
        };
        let line =
            over.into_iter().fold(Line::default(), |line, (x, part)| behind(line, x).fit(x).then(part));
        behind(line, row.len())
    }
}

impl Painter<'_> {
    pub(super) fn map(&self, part: usize, links: &[[usize; 2]], size: Size, room: usize) -> Block {
        let places =
            Vec::from_iter(self.items.of_part(part).map(|index| Place::new(index, self.item(index))));
        if places.is_empty() {
            return Block::default();
        }
        let has_squares = places.iter().any(|place| place.size.is_some());
        let chart = Chart::new(places, room / CELL);
        let mut cells = BTreeMap::<_, Vec<usize>>::new();
        for (position, place) in chart.places.iter().enumerate() {
            cells.entry(chart.cell(position).unwrap_or_default()).or_default().push(place.index);
        }
        let labels = chart.places.iter().filter(|_| !has_squares).filter_map(|place| self.label(place.index));
        let longest_label =
            labels.map(|label| Line::from(label).width()).max().filter(|_| size != Size::Small);
        let row_pitch = if links.is_empty() && longest_label.is_none() { 1 } else { 2 };

        let widest = cells.values().map(|stack| self.tokens(stack).iter().map(|it| it.1.width()).sum()).max();
        let widest = widest.unwrap_or(0_usize).min(MAX_CELL);
        let wanted = [widest + 2, CELL, longest_label.map_or(0, |it| (it + 2).min(MAX_CELL))].into_iter();
        let wanted = wanted.chain((row_pitch > 1).then_some(LINKED_PITCH)).max().unwrap_or(CELL);
        let share = |room: usize| room / chart.columns.0.len().max(1);
        let needed = if links.is_empty() { widest.max(CELL) } else { (widest + 1).max(CELL + 1) };
        let beside_panel = Some(share(room.saturating_sub(PANEL_ROOM))).filter(|&it| it >= needed);
        let pitch = wanted.min(beside_panel.unwrap_or(share(room))).max(1);
        let width = if has_squares { pitch } else { (widest + 2).max(CELL).min(pitch) };
        let centre = |(row, column): (usize, usize)| (column * pitch + (width - 1) / 2, row * row_pitch);

        let height = chart.rows.0.len() * row_pitch - usize::from(row_pitch > 1 && longest_label.is_none());
        let across = chart.columns.0.len().saturating_sub(1) * pitch + width;
        let mut backdrop = Backdrop(vec![vec![(' ', ContentStyle::new()); across]; height]);
        self.paint_regions(&chart, &mut backdrop, (pitch, row_pitch));
        for (from, to) in links.iter().filter_map(|&[from, to]| chart.cell(from).zip(chart.cell(to))) {
            backdrop.link(centre(from), centre(to));
        }

        let (mut over, mut spots) = (BTreeMap::<usize, BTreeMap<usize, Line>>::new(), Vec::new());
        for (&cell, stack) in &cells {
            let ((x, y), left) = (centre(cell), cell.1 * pitch);
            spots.extend(stack.iter().map(|&index| (index, x, y)));
            let face = self.stack(stack, &chart, width);
            over.entry(y).or_default().insert(left + width.saturating_sub(face.width()) / 2, face);
            let label =
                stack.iter().rev().find_map(|&index| self.label(index)).filter(|_| longest_label.is_some());
            // To the right of a link that goes down.
            let start = if links.is_empty() { left } else { x + 1 };
            let label =
                label.map(|label| Line::from(label.dim()).clip((pitch - 1).min(room.saturating_sub(start))));
            over.entry(y + 1).or_default().extend(label.map(|label| (start, label)));
        }
        let mut lines =
            Vec::from_iter((0..height).map(|y| backdrop.line(y, over.remove(&y).unwrap_or_default())));
        if !self.scene.has_keys && longest_label.is_none() {
            let told = |place: &Place| {
                Some(spans![self.token(self.item(place.index)), " ", self.label(place.index)?])
            };
            lines.extend(flow_lines(chart.places.iter().filter_map(told), "  ", across));
        }
        Block { lines, spots }
    }

    fn paint_regions(&self, chart: &Chart, backdrop: &mut Backdrop, (pitch, row_pitch): (usize, usize)) {
        for region in &chart.regions {
            let ground = Ground::of(self.item(region.index));
            if ground.is_bare() {
                continue;
            }
            let inside = |lanes: &Lanes, axis: usize, pitch: usize| {
                let covers = |lane: &usize| {
                    let mut point = region.at;
                    point[axis] = lanes.0[*lane];
                    region.covers(point)
                };
                Vec::from_iter(
                    (0..lanes.0.len()).filter(covers).flat_map(|lane| lane * pitch..(lane + 1) * pitch),
                )
            };
            let (columns, rows) = (inside(&chart.columns, 0, pitch), inside(&chart.rows, 1, row_pitch));
            let glyph = |x: usize, y: usize| {
                let edge = |at: usize, count: usize| usize::from(at > 0) + usize::from(at + 1 == count);
                match rows.len().min(columns.len()) {
                    ..OUTLINED_FROM => '░',
                    _ => OUTLINE[edge(y, rows.len())][edge(x, columns.len())],
                }
            };
            for (down, &y) in rows.iter().enumerate() {
                for (across, &x) in columns.iter().enumerate() {
                    backdrop.put((x, y), glyph(across, down), self.ground_ink(ground));
                }
            }
        }
    }

    /// Those of a cell that show: its pieces, or else what is written on its square.
    fn tokens(&self, stack: &[usize]) -> Vec<(usize, Line)> {
        let is_square = |index: usize| self.item(index).w.is_some();
        let pieces =
            stack.iter().filter(|&&index| !is_square(index)).map(|&it| (it, self.token(self.item(it))));
        let pieces: Vec<_> = pieces.filter(|(_, token)| token.width() > 0).collect();
        let written = |&index: &usize| match self.cell_content(index) {
            token if self.item(index).text.is_some() => Some((index, token.restyle(Stylize::dim))),
            token => Some((index, token)).filter(|(_, token)| token.width() > 0),
        };
        if !pieces.is_empty() {
            return pieces;
        }
        stack.iter().rev().filter(|&&index| is_square(index)).find_map(written).into_iter().collect()
    }

    /// All that is in one cell. Where it does not fit, one piece shows, and how many more there are.
    fn stack(&self, stack: &[usize], chart: &Chart, width: usize) -> Line {
        let mark = stack.iter().map(|&index| self.mark(index)).max().unwrap_or(Mark::None);
        let mut tokens = self.tokens(stack);
        // The bracket goes beside the piece that it is for.
        tokens.sort_by_key(|&(index, _)| std::cmp::Reverse(self.mark(index)));
        let content = match (Line::join(tokens.iter().map(|it| it.1.clone()), ""), &tokens[..]) {
            (all, [(_, first), _, ..]) if all.width() > width => {
                spans![first.clone(), format!("+{}", tokens.len() - 1)]
            }
            (all, _) => all,
        };
        let grounds = stack.iter().map(|&index| (index, Ground::of(self.item(index))));
        let ground = grounds.rev().find(|(_, ground)| !ground.is_bare());
        match ground {
            // A region's own ground is behind it already.
            Some((index, ground)) if chart.is_region(index) => {
                match (self.marked(content, mark, "", width), ground.tint) {
                    (face, Some(seat)) if face.width() == 0 => self.tint_letter(seat),
                    (face, _) => face,
                }
            }
            Some((_, ground)) => self.grounded(self.marked(content, mark, "", width), ground, width),
            None if stack.iter().all(|&index| chart.is_region(index)) => {
                self.marked(content, mark, "", width)
            }
            None => self.marked(content, mark, "·", width),
        }
    }
}
