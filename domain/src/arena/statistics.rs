//! Means, shares and percentiles, in constant memory.

use std::time::Duration;

use hdrhistogram::Histogram;

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// A measured value with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
    pub samples: u64,
}

impl Estimate {
    /// Wilson's interval, which stays honest at none and at all.
    pub(super) fn share(hits: u64, samples: u64) -> Self {
        let (k, n) = (hits as f64, samples.max(1) as f64);
        let centre = (k + Z * Z / 2.0) / (n + Z * Z);
        let margin = Z / (n + Z * Z) * (k * (n - k) / n + Z * Z / 4.0).sqrt();
        Self { value: k / n, low: (centre - margin).max(0.0), high: (centre + margin).min(1.0), samples }
    }
}

/// Welford's running mean and variance.
#[derive(Default)]
pub(super) struct Mean {
    samples: u64,
    mean: f64,
    squares: f64,
}

impl Mean {
    pub(super) fn add(&mut self, value: f64) {
        self.samples += 1;
        let distance = value - self.mean;
        self.mean += distance / self.samples as f64;
        self.squares += distance * (value - self.mean);
    }

    pub(super) fn estimate(&self) -> Estimate {
        let n = self.samples as f64;
        let margin = if self.samples < 2 { f64::INFINITY } else { Z * (self.squares / (n - 1.0) / n).sqrt() };
        Estimate {
            value: self.mean,
            low: self.mean - margin,
            high: self.mean + margin,
            samples: self.samples,
        }
    }
}

/// How long something took.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Times {
    pub mean: Duration,
    /// Rounded up, by 1% at most.
    pub p99: Duration,
    pub slowest: Duration,
}

pub(super) struct Timings {
    nanoseconds: Histogram<u64>,
    total: Duration,
    slowest: Duration,
}

impl Default for Timings {
    fn default() -> Self {
        let nanoseconds = Histogram::new(2).expect("up to five significant digits are allowed");
        Self { nanoseconds, total: Duration::ZERO, slowest: Duration::ZERO }
    }
}

impl Timings {
    pub(super) fn add(&mut self, time: Duration) {
        // It grows to hold any time short of centuries.
        _ = self.nanoseconds.record(time.as_nanos() as u64);
        self.total += time;
        self.slowest = self.slowest.max(time);
    }

    pub(super) fn times(&self) -> Times {
        Times {
            mean: self.total.div_f64(self.nanoseconds.len().max(1) as f64),
            p99: Duration::from_nanos(self.nanoseconds.value_at_quantile(0.99)).min(self.slowest),
            slowest: self.slowest,
        }
    }
}
