//! Chance that anyone can check afterwards. `docs/fairness.md` specifies the scheme.
//!
//! Only the ChaCha20 key stream comes from a library. Turning it into numbers and shuffles is done here,
//! so that no upgrade of `rand` can change a stored match's deal.

use std::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub(crate) const SCHEME: &str = "tapete-chacha20-1";

/// A match's secret: every card, throw, mine and word follows from it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] [u8; 32]);

impl Seed {
    pub const fn from_random(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The seed of a practice match that asked for a repeatable deal.
    pub(crate) fn from_phrase(phrase: &str) -> Self {
        Self(Sha256::digest(phrase).into())
    }

    /// A seed for one purpose, which tells nothing of this one or of any other purpose's.
    pub(crate) fn derive(&self, purpose: &str) -> Self {
        Self(Sha256::new_with_prefix(self.0).chain_update(purpose).finalize().into())
    }

    pub(crate) fn from_hex(revealed: &str) -> Option<Self> {
        hex::FromHex::from_hex(revealed).ok().map(Self)
    }

    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    pub(crate) fn reveal(&self) -> String {
        hex::encode(self.0)
    }
}

/// Keeps the secret out of logs.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// The chance of one round.
#[derive(Clone, Debug)]
pub(crate) struct Chance {
    /// Has taken in the seed and the entropy.
    origin: Sha256,
    round: u8,
}

impl Chance {
    pub(crate) fn new<'a>(seed: &Seed, entropy: impl IntoIterator<Item = &'a str>, round: u8) -> Self {
        let mut origin = Sha256::new_with_prefix(seed.0);
        for text in entropy {
            origin.update(Sha256::digest(text));
        }
        Self { origin, round }
    }

    /// The draws at one place in the round, such as `("shuffle", 0)` or `("die", 17)`.
    /// The same place always gives the same draws, so a game counts its places in its state.
    pub(crate) fn at(&self, label: &str, index: u32) -> Draws {
        Draws::new(self.key_at(label, index))
    }

    /// For drawing in another process. It tells nothing of the seed, or of any other place.
    pub(crate) fn key_at(&self, label: &str, index: u32) -> [u8; 32] {
        self.origin.clone().chain_update(format!("{}/{label}/{index}", self.round)).finalize().into()
    }
}

pub struct Draws(ChaCha20Rng);

impl Draws {
    pub fn new(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }

    /// A number from 0 to `bound - 1`, each equally likely.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        let unbiased = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < unbiased {
                return (word % bound) as usize;
            }
        }
    }

    /// Fisher-Yates, from the front.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn shuffled(chance: &Chance, label: &str, index: u32) -> Vec<u8> {
        let mut items: Vec<u8> = (0..10).collect();
        chance.at(label, index).shuffle(&mut items);
        items
    }

    #[test]
    fn the_stream_is_that_of_rfc_8439() {
        let mut draws = Draws(ChaCha20Rng::from_seed([0; 32]));
        assert_eq!(draws.0.next_u32().to_le_bytes(), [0x76, 0xb8, 0xe0, 0xad]);
    }

    /// The expected order was worked out from `docs/fairness.md` with OpenSSL's ChaCha20.
    #[test]
    fn the_scheme_never_drifts() {
        let chance = Chance::new(&Seed::from_random([7; 32]), ["luck"], 2);
        assert_eq!(shuffled(&chance, "shuffle", 3), [7, 6, 1, 5, 4, 9, 3, 0, 8, 2]);
    }

    #[test]
    fn every_input_changes_the_draws() {
        let (seed, other) = (Seed::from_phrase("a"), Seed::from_phrase("b"));
        let orders = [
            shuffled(&Chance::new(&seed, [], 1), "shuffle", 0),
            shuffled(&Chance::new(&other, [], 1), "shuffle", 0),
            shuffled(&Chance::new(&seed, ["ab"], 1), "shuffle", 0),
            shuffled(&Chance::new(&seed, ["a", "b"], 1), "shuffle", 0),
            shuffled(&Chance::new(&seed, [], 2), "shuffle", 0),
            shuffled(&Chance::new(&seed, [], 1), "die", 0),
            shuffled(&Chance::new(&seed, [], 1), "shuffle", 1),
        ];
        assert_eq!(orders.iter().collect::<std::collections::HashSet<_>>().len(), orders.len());
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut draws = Chance::new(&Seed::from_phrase("even"), [], 1).at("shuffle", 0);
        let mut counts = HashMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            draws.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (870..1130).contains(count)), "{counts:?}");
    }
}
