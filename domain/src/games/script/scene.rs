//! What a script asks the clients to draw.

use std::collections::{BTreeMap, HashSet};

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;

use super::Text;
use super::lenient::{Object, name, objects, optional, targets, text, texts, truthy};
use crate::Seat;
use crate::json::{inside, members};
use crate::pieces::Cell;

const MAX_SIDE: usize = 26;
const MAX_PIPS: u8 = 18;
const MAX_COORDINATE: f64 = 100_000.0;

/// What to draw of a scripted game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(expecting = "an object with parts")]
#[schemars(rename = "ScriptScene")]
pub struct Scene {
    /// A short text beside each seat.
    #[serde(default, deserialize_with = "texts", skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Text>,
    /// A line above the table.
    #[serde(default, deserialize_with = "text", skip_serializing_if = "Option::is_none")]
    pub status: Option<Text>,
    /// From top to bottom.
    #[serde(deserialize_with = "objects")]
    pub parts: Vec<Part>,
}

/// One part of a scene.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "ScriptPart")]
pub enum Part {
    /// A board. `a1` is its top left cell, and `a2` is to the right of that.
    Grid {
        /// Null is a gap.
        rows: Vec<Vec<Option<Item>>>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        checkered: bool,
        /// This seat sees the board from its other side.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        flip: Option<Seat>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label: Option<Text>,
    },
    /// Items side by side, which wrap.
    Row {
        items: Vec<Item>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label: Option<Text>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        small: bool,
        /// The items touch, and turn at the table's edge.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        chain: bool,
    },
    /// Items at their `x` and `y`, later ones on top.
    Map {
        places: Vec<Item>,
        /// Lines, each between two places by their indexes.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        links: Vec<[usize; 2]>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label: Option<Text>,
    },
    /// A paragraph.
    Text { text: Text },
}

/// Something on a scripted game's table: at most one of `disc`, `card`, `die`, `domino`, `count` and `text`, or else
/// an empty place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "ScriptItem")]
pub struct Item {
    /// A counter in this seat's colour and shape.
    #[serde(deserialize_with = "optional", skip_serializing_if = "Option::is_none")]
    pub disc: Option<Seat>,
    #[serde(deserialize_with = "truthy", skip_serializing_if = "std::ops::Not::not")]
    pub crown: bool,
    /// `KC`; a Spanish card, such as `12-cups`; any other short text; or `?` for a back.
    #[serde(deserialize_with = "name", skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
    #[serde(deserialize_with = "optional", skip_serializing_if = "Option::is_none")]
    pub die: Option<Die>,
    #[serde(deserialize_with = "optional", skip_serializing_if = "Option::is_none")]
    pub domino: Option<Domino>,
    /// A heap of so many.
    #[serde(deserialize_with = "optional", skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    #[serde(deserialize_with = "text", skip_serializing_if = "Option::is_none")]
    pub text: Option<Text>,
    #[serde(deserialize_with = "text", skip_serializing_if = "Option::is_none")]
    pub label: Option<Text>,
    /// The last move, or a winning line.
    #[serde(deserialize_with = "truthy", skip_serializing_if = "std::ops::Not::not")]
    pub marked: bool,
    /// Unique in the scene. It stays with the item as it moves.
    #[serde(deserialize_with = "name", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The move that pressing it makes.
    #[serde(rename = "move", deserialize_with = "name", skip_serializing_if = "Option::is_none")]
    pub chosen: Option<String>,
    /// The moves that it makes when it is picked and put on a target: an item's `id`, or else a cell of its own grid,
    /// or of the first.
    #[serde(deserialize_with = "targets", skip_serializing_if = "BTreeMap::is_empty")]
    pub moves: BTreeMap<String, String>,
    /// Its ground has this seat's colour.
    #[serde(deserialize_with = "optional", skip_serializing_if = "Option::is_none")]
    pub tint: Option<Seat>,
    /// Its ground stands out.
    #[serde(deserialize_with = "truthy", skip_serializing_if = "std::ops::Not::not")]
    pub shaded: bool,
    /// A card or a domino lies across.
    #[serde(deserialize_with = "truthy", skip_serializing_if = "std::ops::Not::not")]
    pub turned: bool,
    /// On a map: its centre, from the left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<Number>,
    /// From the top.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<Number>,
    /// With `h`: it is a square of the board, of this width, which others can lie on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub w: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub h: Option<Number>,
}

/// A die's face, from 1 to 6, or `?`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a die is 1 to 6, or '?'")]
#[schemars(rename = "ScriptDie")]
pub enum Die {
    Shown(u8),
    Unknown(String),
}

/// A domino's two ends, or `?` for its back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a domino is [a, b], or '?'")]
#[schemars(rename = "ScriptDomino")]
pub enum Domino {
    Shown([u8; 2]),
    Unknown(String),
}

impl Scene {
    /// Reads what a script gave. The error names the place.
    pub(super) fn read(json: &str, seats: usize) -> Result<Self, String> {
        let mut scene: Self = super::sandbox::read(json)?;
        if scene.seats.len() > seats {
            return Err(format!("seats: there are {} texts for {seats} seats", scene.seats.len()));
        }
        for (index, part) in scene.parts.iter().enumerate() {
            part.check(seats).map_err(|why| format!("parts[{index}].{why}"))?;
        }
        scene.drop_what_cannot_be_drawn();
        Ok(scene)
    }

    /// Gives its places as JSON with no brackets.
    pub(super) fn read_backdrop(json: &str, seats: usize) -> Result<String, String> {
        let scene = Self::read(&format!(r#"{{"parts":[{{"type":"map","places":{json}}}]}}"#), seats);
        let scene = scene.map_err(|why| why.replace("parts[0].", ""))?;
        if scene.items().any(|it| it.id.is_some() || it.chosen.is_some()) || json.contains(r#""moves":{"#) {
            return Err("it never changes, so it has no id, move or moves".into());
        }
        Ok(inside(&super::sandbox::text_of(&Vec::from_iter(scene.items()))).into())
    }

    /// The backdrop's places will come before the first map's own, by which its links count.
    pub(super) fn lying_on(mut self, backdrop: &str) -> Self {
        let links = self.parts.iter_mut().find_map(|part| match part {
            Part::Map { links, .. } => Some(links),
            _ => None,
        });
        if let Some(links) = links.filter(|links| !links.is_empty()) {
            let before = members(backdrop).count();
            links.iter_mut().flatten().for_each(|end| *end += before);
        }
        self
    }

    /// A second use of an id, and a target that is not there. The move then gets a button.
    fn drop_what_cannot_be_drawn(&mut self) {
        let mut ids = HashSet::new();
        self.items_mut().for_each(|item| _ = item.id.take_if(|id| !ids.insert(id.clone())));
        let cells = |part: &Part| match part {
            Part::Grid { rows, .. } => {
                Some(Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(Option::is_some)))))
            }
            _ => None,
        };
        if self.items().all(|item| item.moves.is_empty()) {
            return;
        }
        let first = self.parts.iter().find_map(cells);
        for part in &mut self.parts {
            let grid = cells(part).or_else(|| first.clone()).unwrap_or_default();
            let is_cell = |name: &str| {
                let cell = name.parse::<Cell>().ok().filter(|cell| cell.to_string() == name);
                cell.and_then(|cell| grid.get(cell.row())?.get(cell.column())) == Some(&true)
            };
            part.items_mut()
                .for_each(|item| item.moves.retain(|target, _| ids.contains(target) || is_cell(target)));
        }
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.parts.iter().flat_map(Part::items)
    }

    fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.parts.iter_mut().flat_map(Part::items_mut)
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &Text> {
        let of_parts = self.parts.iter().filter_map(|part| match part {
            Part::Grid { label, .. } | Part::Row { label, .. } | Part::Map { label, .. } => label.as_ref(),
            Part::Text { text } => Some(text),
        });
        let of_items = self.items().flat_map(|item| item.text.iter().chain(&item.label));
        self.seats.iter().chain(&self.status).chain(of_parts).chain(of_items)
    }
}

impl Part {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        let (rows, items): (&[_], &[_]) = match self {
            Self::Grid { rows, .. } => (rows, &[]),
            Self::Row { items, .. } | Self::Map { places: items, .. } => (&[], items),
            Self::Text { .. } => (&[], &[]),
        };
        rows.iter().flatten().flatten().chain(items)
    }

    fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        let (rows, items): (&mut [_], &mut [_]) = match self {
            Self::Grid { rows, .. } => (rows, &mut []),
            Self::Row { items, .. } | Self::Map { places: items, .. } => (&mut [], items),
            Self::Text { .. } => (&mut [], &mut []),
        };
        rows.iter_mut().flatten().flatten().chain(items)
    }

    fn check(&self, seats: usize) -> Result<(), String> {
        match self {
            Self::Grid { rows, .. }
                if rows.len() > MAX_SIDE || rows.iter().any(|row| row.len() > MAX_SIDE) =>
            {
                Err(format!("rows: a grid has at most {MAX_SIDE} rows and columns"))
            }
            Self::Grid { rows, .. } => rows.iter().enumerate().try_for_each(|(row, items)| {
                let mut items =
                    items.iter().enumerate().filter_map(|(column, it)| Some((column, it.as_ref()?)));
                items.try_for_each(|(column, it)| {
                    it.check(seats).map_err(|why| format!("rows[{row}][{column}]: {why}"))
                })
            }),
            Self::Row { items, .. } => (items.iter().enumerate())
                .try_for_each(|(index, it)| it.check(seats).map_err(|why| format!("items[{index}]: {why}"))),
            Self::Map { places, links, .. } if links.iter().flatten().any(|&end| end >= places.len()) => {
                Err(format!("links: a link joins two indexes of the {} places", places.len()))
            }
            Self::Map { places, .. } => places.iter().enumerate().try_for_each(|(index, it)| {
                it.check(seats)
                    .and_then(|()| it.check_place())
                    .map_err(|why| format!("places[{index}]: {why}"))
            }),
            Self::Text { .. } => Ok(()),
        }
    }
}

impl Item {
    fn check(&self, seats: usize) -> Result<(), String> {
        let Self { disc, card, die, domino, count, text, tint, .. } = self;
        let kinds = [
            disc.is_some(),
            card.is_some(),
            die.is_some(),
            domino.is_some(),
            count.is_some(),
            text.is_some(),
        ];
        if let Some(seat) = disc.iter().chain(tint).find(|seat| seat.index() >= seats) {
            return Err(format!("there is no seat {seat} among {seats}, which count from 0"));
        }
        let why = match (die, domino) {
            _ if kinds.into_iter().filter(|&is_so| is_so).count() > 1 => {
                "an item has only one of disc, card, die, domino, count and text"
            }
            (Some(Die::Shown(0 | 7..)), _) => "a die is 1 to 6, or '?'",
            (Some(Die::Unknown(face)), _) | (_, Some(Domino::Unknown(face))) if face != "?" => {
                "the only text that a die or a domino takes is '?'"
            }
            (_, Some(Domino::Shown(ends))) if ends.iter().any(|&end| end > MAX_PIPS) => {
                "a domino's ends are 0 to 18"
            }
            _ => return Ok(()),
        };
        Err(why.into())
    }

    fn check_place(&self) -> Result<(), String> {
        let [x, y, w, h] =
            [&self.x, &self.y, &self.w, &self.h].map(|it| it.as_ref().and_then(Number::as_f64));
        if ![x, y].iter().all(|it| it.is_some_and(|it| it.abs() <= MAX_COORDINATE)) {
            return Err(format!("a place needs x and y, of up to {MAX_COORDINATE} either way"));
        }
        let is_size = |it: &Option<f64>| it.is_some_and(|it| it > 0.0 && it <= MAX_COORDINATE);
        let is_sound = (w, h) == (None, None) || [w, h].iter().all(is_size);
        is_sound.then_some(()).ok_or("a square needs both w and h, above 0".into())
    }
}

/// By hand, since serde would buffer a tagged enum, at twice the cost and with no path for an error.
impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Fields {
            r#type: String,
            rows: Option<Vec<Vec<Object<Item>>>>,
            items: Option<Vec<Object<Item>>>,
            places: Option<Vec<Object<Item>>>,
            #[serde(deserialize_with = "optional")]
            links: Option<Vec<[usize; 2]>>,
            #[serde(deserialize_with = "text")]
            text: Option<Text>,
            #[serde(deserialize_with = "text")]
            label: Option<Text>,
            #[serde(deserialize_with = "optional")]
            flip: Option<Seat>,
            #[serde(deserialize_with = "truthy")]
            checkered: bool,
            #[serde(deserialize_with = "truthy")]
            small: bool,
            #[serde(deserialize_with = "truthy")]
            chain: bool,
        }

        let Fields { r#type, rows, items, places, links, text, label, flip, checkered, small, chain } =
            Fields::deserialize(deserializer)?;
        let all = |items: Vec<Object<Item>>| items.into_iter().map(|it| it.0);
        let (part, field) = match &*r#type {
            "grid" => {
                let rows = rows.map(|rows| rows.into_iter().map(|row| all(row).collect()).collect());
                (rows.map(|rows| Self::Grid { rows, checkered, flip, label }), "rows")
            }
            "row" => (
                items.map(|it| Self::Row { items: all(it).flatten().collect(), label, small, chain }),
                "items",
            ),
            "map" => {
                let places = places.map(|it| all(it).map(Option::unwrap_or_default).collect());
                (places.map(|places| Self::Map { places, links: links.unwrap_or_default(), label }), "places")
            }
            "text" => (Some(Self::Text { text: text.unwrap_or(Text::Plain(String::new())) }), "text"),
            other => {
                return Err(D::Error::custom(format!("type must be grid, row, map or text, not {other:?}")));
            }
        };
        part.ok_or_else(|| D::Error::custom(format!("a {} needs {field}", r#type)))
    }
}
