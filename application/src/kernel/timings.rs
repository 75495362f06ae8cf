//! How long things take, as Prometheus's histograms.

use std::time::Duration;

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;

const BOUNDS_IN_SECONDS: [f64; 12] =
    [0.0001, 0.00025, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0];

type Labels = ([(&'static str, &'static str); 1], [(&'static str, u16); 1]);

/// One histogram for each name and status. Names come from the code, so they are few.
pub struct Timings {
    label: &'static str,
    pub histograms: Family<Labels, Histogram>,
}

impl Timings {
    /// `label` says what the names are of.
    pub fn by(label: &'static str) -> Self {
        Self { label, histograms: Family::new_with_constructor(|| Histogram::new(BOUNDS_IN_SECONDS)) }
    }

    pub fn note(&self, name: &'static str, status: u16, took: Duration) {
        self.histograms
            .get_or_create(&([(self.label, name)], [("status", status)]))
            .observe(took.as_secs_f64());
    }
}
