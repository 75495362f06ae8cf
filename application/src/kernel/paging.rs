//! Long answers come in pages.

use std::fmt::Display;
use std::str::FromStr;

use tapete_domain::{Invalid, Timestamp};

/// Which part of a long answer to give.
#[derive(Clone, Debug, Default)]
pub struct PageRequest {
    pub limit: Option<usize>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

impl PageRequest {
    pub(crate) fn limit(&self, default: usize, max: usize) -> Result<usize, Invalid> {
        let limit = self.limit.unwrap_or(default);
        Invalid::unless_within("limit", limit, 1..=max).map(|()| limit)
    }

    pub(crate) fn after<T>(&self, read: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>, Invalid> {
        let unreadable = || Invalid::new("after must be the `next` of an earlier page");
        self.after.as_deref().map(|cursor| read(cursor).ok_or_else(unreadable)).transpose()
    }

    /// For a list in the order of time and id, whose `next` is a [`cursor`].
    pub(crate) fn after_time<Id: FromStr>(&self) -> Result<Option<(Timestamp, Id)>, Invalid> {
        self.after(|cursor| {
            let (ms, id) = cursor.split_once('.')?;
            Some((Timestamp::from_unix_ms(ms.parse().ok()?), id.parse().ok()?))
        })
    }
}

pub(crate) fn cursor((time, id): (Timestamp, impl Display)) -> String {
    format!("{}.{id}", time.unix_ms())
}

/// A page of a list that is at hand whole, and the cursor of the next.
pub(crate) fn newest_first<T, Id: Ord + Display>(
    oldest_first: impl DoubleEndedIterator<Item = T>,
    place: impl Fn(&T) -> (Timestamp, Id),
    after: Option<(Timestamp, Id)>,
    limit: usize,
) -> (Vec<T>, Option<String>) {
    let mut rest = oldest_first.rev().filter(|item| after.as_ref().is_none_or(|after| place(item) < *after));
    let items: Vec<_> = rest.by_ref().take(limit).collect();
    let next = rest.next().and(items.last()).map(|last| cursor(place(last)));
    (items, next)
}
