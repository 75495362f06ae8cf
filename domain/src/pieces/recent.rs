//! The latest public happenings of a round, for clients to narrate and animate.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that everyone at the table saw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Numbered{T}")]
pub struct Numbered<T> {
    /// Counts from 1 in each round, so that a client can tell what it has shown already.
    pub number: u32,
    pub what: T,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recent<T>(VecDeque<Numbered<T>>);

impl<T: Clone> Recent<T> {
    const KEPT: usize = 16;

    pub(crate) fn new() -> Self {
        Self(VecDeque::new())
    }

    /// The one that the next push will drop, and the one that will then be the oldest.
    pub(crate) fn about_to_drop(&self) -> Option<(&T, &T)> {
        (self.0.len() == Self::KEPT).then(|| (&self.0[0].what, &self.0[1].what))
    }

    pub(crate) fn push(&mut self, what: T) {
        let number = self.0.back().map_or(1, |last| last.number + 1);
        if self.0.len() == Self::KEPT {
            self.0.pop_front();
        }
        self.0.push_back(Numbered { number, what });
    }

    /// Oldest first.
    pub(crate) fn to_vec(&self) -> Vec<Numbered<T>> {
        self.0.iter().cloned().collect()
    }
}
