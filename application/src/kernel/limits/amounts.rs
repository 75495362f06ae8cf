//! The values that limits take, as an operator writes them.

use std::time::Duration;

use bytesize::{ByteSize, TIB};

type Units = [(&'static str, u32)];

const BYTES: &Units = &[("GiB", 1 << 30), ("MiB", 1 << 20), ("KiB", 1 << 10), ("B", 1)];
const SECONDS: &Units = &[("d", 24 * 3600), ("h", 3600), ("m", 60), ("s", 1)];

pub trait Amount: Sized {
    fn expected() -> String;

    fn read(text: &str) -> Option<Self>;

    /// What [`Amount::read`] takes.
    fn text(&self) -> String;
}

/// Above zero and within 32 bits, so that no sum of them overflows.
fn positive(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|&number| number > 0)
}

/// The libraries would write `64.0 KiB` and `7days`, and problems quote a limit as the manual gives it.
fn in_largest_unit(amount: u64, units: &Units) -> String {
    let whole = units.iter().find(|&&(_, factor)| amount.is_multiple_of(factor.into()));
    whole.map(|&(name, factor)| format!("{}{name}", amount / u64::from(factor))).unwrap_or_default()
}

impl Amount for usize {
    fn expected() -> String {
        "a whole number above 0".into()
    }

    fn read(text: &str) -> Option<Self> {
        positive(text)?.try_into().ok()
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

/// A count with a ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UpTo<const MAX: usize>(pub usize);

impl<const MAX: usize> Amount for UpTo<MAX> {
    fn expected() -> String {
        format!("a number from 1 to {MAX}")
    }

    fn read(text: &str) -> Option<Self> {
        usize::read(text).filter(|&count| count <= MAX).map(Self)
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub bytes: usize,
}

impl Size {
    pub(super) fn kib(kib: usize) -> Self {
        Self { bytes: kib << 10 }
    }
}

impl Amount for Size {
    fn expected() -> String {
        "a size such as 900B, 64KiB or 2MiB".into()
    }

    fn read(text: &str) -> Option<Self> {
        let bytes = text.trim().parse::<ByteSize>().ok().filter(|size| (1..=TIB).contains(&size.as_u64()))?;
        Some(Self { bytes: bytes.as_u64().try_into().ok()? })
    }

    fn text(&self) -> String {
        in_largest_unit(self.bytes as u64, BYTES)
    }
}

impl Amount for Duration {
    fn expected() -> String {
        "a time such as 30s, 15m, 1h or 7d".into()
    }

    fn read(text: &str) -> Option<Self> {
        // To the library a capital M is a month.
        let time = humantime::parse_duration(&text.to_lowercase()).ok()?;
        (time.subsec_nanos() == 0 && (1..=u32::MAX.into()).contains(&time.as_secs())).then_some(time)
    }

    fn text(&self) -> String {
        in_largest_unit(self.as_secs(), SECONDS)
    }
}

/// So many at once, which come back evenly over a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub(super) count: u32,
    pub(super) time: Duration,
}

impl Pace {
    pub(super) fn new(count: u32, time: Duration) -> Self {
        Self { count, time }
    }
}

impl Amount for Pace {
    fn expected() -> String {
        "a count in a time, such as 100/10s or 5/1h".into()
    }

    fn read(text: &str) -> Option<Self> {
        let (count, time) = text.split_once('/')?;
        Some(Self::new(positive(count)?, Duration::read(time)?))
    }

    fn text(&self) -> String {
        format!("{}/{}", self.count, self.time.text())
    }
}
