//! One version of a match as text. What viewers have in common is built, serialised and compared once.

use std::sync::{Arc, OnceLock};

use serde::Serialize;
use tapete_domain::Seat;
use tapete_domain::games::Table;
use tapete_domain::json::{inside, patch_fields};
use tapete_domain::matches::{Match, Moment, Names, Onlooker};

/// A class has one for each option that can be picked, however many seats it has.
const TABLES_KEPT: usize = 12;
/// One for each part that readers were last sent. Those who keep up were sent the same.
const PATCHES_KEPT: usize = 64;
const USUAL_PART_BYTES: usize = 1_024;

/// Some of a match's fields, or of a patch's operations, as JSON with commas between them and no brackets.
pub struct Part {
    text: Box<str>,
    deflated: OnceLock<Box<[u8]>>,
}

/// What is the same for everyone, what is the viewer's own, and the table.
pub(super) type Parts = [Arc<Part>; 3];

impl Part {
    fn new(text: impl Into<Box<str>>) -> Arc<Self> {
        Arc::new(Self { text: text.into(), deflated: OnceLock::new() })
    }

    fn of(object: &impl Serialize) -> Option<Arc<Self>> {
        let mut json = Vec::with_capacity(USUAL_PART_BYTES);
        serde_json::to_writer(&mut json, object).ok()?;
        Some(Self::new(inside(str::from_utf8(&json).ok()?)))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Only its first reader does the work.
    pub fn deflated(&self, deflate: fn(&[u8]) -> Vec<u8>) -> &[u8] {
        self.deflated.get_or_init(|| deflate(self.text.as_bytes()).into())
    }
}

/// It must be dropped when the match or its names change.
#[derive(Default)]
pub(super) struct Edition {
    pub readers_left: usize,
    common: Option<Arc<Part>>,
    tables: Vec<Setting>,
    /// From, to, and the operations.
    patches: Vec<[Arc<Part>; 3]>,
}

#[derive(Serialize)]
struct Setting {
    table: Option<Table>,
    #[serde(skip)]
    part: Option<Arc<Part>>,
    #[serde(skip)]
    is_spectators: bool,
}

impl Edition {
    pub(super) fn view(
        &mut self,
        game: &Match,
        names: &dyn Names,
        onlooker: Onlooker,
        moment: Moment,
    ) -> Option<Parts> {
        if self.common.is_none() {
            self.common = Part::of(&game.common_view(names));
        }
        // The chosen seat may since have been given up.
        let seat =
            game.seat_shown_to(onlooker).or_else(|_| game.seat_shown_to(Onlooker { seat: None, ..onlooker }));
        let (common, seat) = (self.common.clone()?, seat.ok()?);
        let setting = self.setting_for(game, seat)?;
        let own = game.own_view(Onlooker { seat, ..onlooker }, setting.table.as_ref(), moment);
        Some([common, Part::of(&own)?, setting.part.clone()?])
    }

    /// Viewers share a table's text only where the rules have built equal tables for them, so sharing leaks nothing.
    fn setting_for(&mut self, game: &Match, seat: Option<Seat>) -> Option<&Setting> {
        let of_spectators = self.tables.iter().position(|it| seat.is_none() && it.is_spectators);
        let place = of_spectators.unwrap_or_else(|| {
            let table = game.table_for(seat);
            self.tables.iter().position(|it| it.table == table).unwrap_or_else(|| {
                self.tables.truncate(TABLES_KEPT - 1);
                let mut setting = Setting { table, part: None, is_spectators: false };
                setting.part = Part::of(&setting);
                self.tables.push(setting);
                self.tables.len() - 1
            })
        });
        let setting = self.tables.get_mut(place)?;
        setting.is_spectators |= seat.is_none();
        Some(setting)
    }

    pub(super) fn patch(&mut self, old: &Parts, new: &Parts) -> Parts {
        let own = Part::new(patch_fields(old[1].text(), new[1].text()));
        [self.shared_patch(&old[0], &new[0]), own, self.shared_patch(&old[2], &new[2])]
    }

    fn shared_patch(&mut self, old: &Arc<Part>, new: &Arc<Part>) -> Arc<Part> {
        let known = self.patches.iter().find(|[from, to, _]| Arc::ptr_eq(from, old) && Arc::ptr_eq(to, new));
        if let Some([.., patch]) = known {
            return patch.clone();
        }
        let patch = Part::new(patch_fields(old.text(), new.text()));
        self.patches.truncate(PATCHES_KEPT - 1);
        self.patches.push([old.clone(), new.clone(), patch.clone()]);
        patch
    }
}
