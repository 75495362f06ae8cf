//! What a typed line means: a legal move, however it is spelt, or else the items that it names.

use tapete_domain::games::script::Domino;

use super::cursor::Spot;
use super::items::{Press, cell_name};
use super::painter::Painter;
use super::wording::Wording;
use crate::table::is_command;
use crate::words::plain;

/// With fewer moves than this, none is out of sight.
const MANY_MOVES: usize = 4;

pub(super) enum Meaning<'a> {
    Play(&'a str),
    Pick(usize),
    /// It is how some moves begin.
    Narrow,
    Unclear,
    /// It names something that cannot be played.
    Illegal,
}

/// Without case or accents, and with one space for whatever parts two words. A leading sign stays.
fn loose(text: &str) -> String {
    let text = plain(text);
    let words = text.split([' ', '-', ',', '|', '_']).filter(|word| !word.is_empty());
    format!("{}{}", if text.starts_with('-') { "-" } else { "" }, Vec::from_iter(words).join(" "))
}

pub(super) fn begins(text: &str, start: &str) -> bool {
    plain(text).starts_with(&plain(start))
}

/// Those that the line spells best: exactly, in another case, by their word, or loosely.
pub(super) fn legal_moves<'a>(typed: &str, moves: &'a [String], wording: &Wording) -> Vec<&'a str> {
    let unquoted = typed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let (plainly, loosely) = (plain(typed), loose(typed));
    let spellings: [&dyn Fn(&str) -> bool; 5] = [
        &|chosen| chosen == typed,
        &|chosen| Some(chosen) == unquoted,
        &|chosen| plain(chosen) == plainly,
        &|chosen| wording.word(chosen).is_some_and(|word| plain(word) == plainly),
        &|chosen| !loosely.is_empty() && loose(chosen) == loosely,
    ];
    let spelt = |is_it: &dyn Fn(&str) -> bool| {
        Vec::from_iter(moves.iter().map(String::as_str).filter(|it| is_it(it)))
    };
    spellings
        .into_iter()
        .filter(|_| !typed.is_empty())
        .map(spelt)
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}

impl<'a> Painter<'a> {
    pub(super) fn read(&self, typed: &str) -> Option<Meaning<'a>> {
        let (moves, name) = (&self.scene.view.moves, loose(typed));
        let legal = legal_moves(typed, moves, &self.wording);
        let named = |index: &usize| self.is_called(*index, &name);
        let presses = |index| Some((index, self.press(Spot::Item(index))?));
        let put = self.picked.and_then(|_| self.open_items().filter(named).find_map(presses)?.1.chosen());
        match (put, &legal[..]) {
            (Some(chosen), _) | (_, &[chosen]) => return Some(Meaning::Play(chosen)),
            (_, [_, _, ..]) => return Some(Meaning::Unclear),
            _ if name.is_empty() || is_command(typed, &self.scene.words) => return None,
            _ => {}
        }

        let mut pressed =
            Vec::from_iter(self.items.presses(None).into_iter().filter(|(index, _)| named(index)));
        pressed.dedup_by(|one, other| one.1 == other.1 && one.1 != Press::Pick);
        let is_begun = |chosen: &String| {
            begins(chosen, typed) || self.wording.word(chosen).is_some_and(|word| begins(word, typed))
        };
        match pressed[..] {
            [(_, Press::Play(chosen))] => Some(Meaning::Play(chosen)),
            [(index, Press::Pick)] => Some(Meaning::Pick(index)),
            [_, _, ..] => Some(Meaning::Unclear),
            [] => self.read_pick_and_put(&name).or_else(|| {
                let is_item = |word: &str| (0..self.items.all.len()).any(|index| self.is_called(index, word));
                if is_item(&name) || name.split(' ').all(is_item) {
                    return Some(Meaning::Illegal);
                }
                (self.unoffered(|_| self.scene.has_keys).len() >= MANY_MOVES && moves.iter().any(is_begun))
                    .then_some(Meaning::Narrow)
            }),
        }
    }

    /// `f1 d3`, whatever the move itself is called.
    fn read_pick_and_put(&self, name: &str) -> Option<Meaning<'a>> {
        let pieces = Vec::from_iter(self.items.presses(None).into_keys());
        name.match_indices(' ').find_map(|(at, _)| {
            let pieces = pieces.iter().filter(|&&index| self.is_called(index, &name[..at]));
            let mut puts = pieces.flat_map(|&index| self.items.puts(index));
            puts.find(|&(target, _)| self.is_called(target, &name[at + 1..])).map(|it| Meaning::Play(it.1))
        })
    }

    fn is_called(&self, index: usize, name: &str) -> bool {
        self.names(index).iter().any(|own| loose(own) == name)
    }

    /// What a player may call an item, the clearest first.
    pub(super) fn names(&self, index: usize) -> Vec<String> {
        let item = self.item(index);
        let card = item.card.as_deref().and_then(|code| self.wording.card(code));
        let turned = match item.domino {
            Some(Domino::Shown([one, other])) => Some(format!("{other}-{one}")),
            _ => None,
        };
        let face = Some(self.token(item).to_string().replace('│', "-")).filter(|face| !face.is_empty());
        // An id that is a bare number is the script's own affair, and could be taken for a move.
        let id = item.id.clone().filter(|id| id.contains(char::is_alphabetic));
        let names = [self.items.all[index].cell.map(cell_name), self.label(index), card, face, turned, id];
        names.into_iter().flatten().collect()
    }
}
