//! The difference between two JSON texts, as a short JSON Patch (RFC 6902) of `add`, `remove` and `replace`.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};

use super::{field, inside, members};

/// The operations that turn one list of a document's own fields into another. No list has its brackets.
///
/// It is given nothing but the two, so it can tell nothing that they do not.
pub fn patch_fields(old: &str, new: &str) -> String {
    let mut patch = Patch::default();
    if old != new {
        patch.fields(old, new);
        patch.operations.pop();
    }
    patch.operations
}

#[derive(Default)]
struct Patch {
    /// Each with a comma behind it.
    operations: String,
    path: String,
}

impl Patch {
    fn value(&mut self, old: &str, new: &str) {
        let start = self.operations.len();
        match (old.as_bytes().first(), new.as_bytes().first()) {
            _ if old == new => return,
            (Some(b'{'), Some(b'{')) => self.fields(inside(old), inside(new)),
            (Some(b'['), Some(b'[')) => self.items(inside(old), inside(new)),
            _ => return self.write("replace", Some(new)),
        }
        let whole = r#"{"op":"replace","path":"","value":},"#.len() + self.path.len() + new.len();
        if self.operations.len() - start > whole {
            self.operations.truncate(start);
            self.write("replace", Some(new));
        }
    }

    fn fields(&mut self, old: &str, new: &str) {
        let (mut old, mut new) = (members(old).map(field).peekable(), members(new).map(field).peekable());
        // As a rule both have the same names in the same order.
        while let Some((&(name, before), &(_, after))) =
            old.peek().zip(new.peek()).filter(|(a, b)| a.0 == b.0)
        {
            if before != after {
                self.in_field(name, |patch| patch.value(before, after));
            }
            _ = (old.next(), new.next());
        }
        let mut unmatched = HashMap::<_, _>::from_iter(old.clone());
        for (name, after) in new {
            self.in_field(name, |patch| match unmatched.remove(name) {
                Some(before) => patch.value(before, after),
                None => patch.write("add", Some(after)),
            });
        }
        for (name, _) in old.filter(|(name, _)| unmatched.contains_key(name)) {
            self.in_field(name, |patch| patch.write("remove", None));
        }
    }

    fn items(&mut self, old: &str, new: &str) {
        let (old, new) = (Vec::from_iter(members(old)), Vec::from_iter(members(new)));
        // From the front, so that all before a stretch is already as it will be.
        for (gone, come) in stretches(&old, &new) {
            let (mut gone, end) = (old[gone].iter(), come.end);
            for index in come {
                self.in_item(index, |patch| match gone.next() {
                    Some(before) => patch.value(before, new[index]),
                    None => patch.write("add", Some(new[index])),
                });
            }
            gone.for_each(|_| self.in_item(end, |patch| patch.write("remove", None)));
        }
    }

    fn in_field(&mut self, name: &str, work: impl FnOnce(&mut Self)) {
        let length = self.path.len();
        self.path.push('/');
        for letter in name.chars() {
            match letter {
                '~' => self.path.push_str("~0"),
                '/' => self.path.push_str("~1"),
                _ => self.path.push(letter),
            }
        }
        work(self);
        self.path.truncate(length);
    }

    fn in_item(&mut self, index: usize, work: impl FnOnce(&mut Self)) {
        let length = self.path.len();
        _ = write!(self.path, "/{index}");
        work(self);
        self.path.truncate(length);
    }

    fn write(&mut self, operation: &str, value: Option<&str>) {
        self.operations.extend([r#"{"op":""#, operation, r#"","path":""#, &self.path, "\""]);
        self.operations.extend(value.into_iter().flat_map(|value| [r#","value":"#, value]));
        self.operations.push_str("},");
    }
}

/// Which items give way to which. A board changes in place, and a hand or a log shifts: the fewer changes win.
fn stretches(old: &[&str], new: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    let in_place = vec![(0..old.len(), 0..new.len())];
    let unlike = old.iter().zip(new).filter(|(before, after)| before != after).count();
    let changes_in_place = unlike + old.len().abs_diff(new.len());
    if unlike == 0 || changes_in_place <= 2 && old.len() == new.len() {
        return in_place;
    }
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    let range = |range: Range<u32>| range.start as usize..range.end as usize;
    let shifted = Vec::from_iter(
        Diff::compute(Algorithm::Myers, &input).hunks().map(|hunk| (range(hunk.before), range(hunk.after))),
    );
    let changes: usize = shifted.iter().map(|(gone, come)| gone.len().max(come.len())).sum();
    if changes < changes_in_place { shifted } else { in_place }
}
