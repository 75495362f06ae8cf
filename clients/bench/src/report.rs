//! What was measured.

use std::fmt;
use std::time::Duration;

use hdrhistogram::Histogram;

const SIGNIFICANT_DIGITS: u8 = 3;

pub(crate) struct Tally {
    pub matches: u64,
    /// Changes at the bots' tables.
    pub bot_moves: u64,
    /// From sending a move until both seats have seen it.
    latency_us: Histogram<u64>,
}

impl Default for Tally {
    fn default() -> Self {
        let latency_us = Histogram::new(SIGNIFICANT_DIGITS).expect("up to five digits are allowed");
        Self { matches: 0, bot_moves: 0, latency_us }
    }
}

impl Tally {
    pub(crate) fn note_move(&mut self, latency: Duration) {
        // The histogram grows to fit, so this cannot fail.
        _ = self.latency_us.record(latency.as_micros() as u64);
    }
}

pub struct Report {
    pub(crate) tally: Tally,
    pub(crate) time: Duration,
    /// In seconds.
    pub(crate) server_cpu: Option<f64>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { matches, bot_moves, latency_us } = &self.tally;
        let (moves, seconds) = (latency_us.len(), self.time.as_secs_f64());
        let mut rate =
            |what, count| writeln!(f, "{what:<12}{:.0} a second ({count} in all)", count as f64 / seconds);
        rate("Moves", moves)?;
        rate("Matches", *matches)?;
        if *bot_moves > 0 {
            rate("Bots' moves", *bot_moves)?;
        }
        if moves == 0 {
            return Ok(());
        }
        write!(f, "{:<11}", "Latency")?;
        for (name, share) in [("p50", 0.5), ("p90", 0.9), ("p99", 0.99), ("p99.9", 0.999), ("max", 1.0)] {
            write!(f, " {name} {:.1}", latency_us.value_at_quantile(share) as f64 / 1e3)?;
        }
        writeln!(f, " ms, until both seats have seen a move")?;
        match self.server_cpu {
            Some(cpu) => writeln!(
                f,
                "{:<12}{:.0} µs a move, all but scripts' workers included",
                "Server CPU",
                cpu * 1e6 / moves as f64
            ),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_report_gives_rates_and_percentiles() {
        let mut tally = Tally { matches: 50, ..Tally::default() };
        (1..=1000).for_each(|step| tally.note_move(Duration::from_micros(10 * step)));
        assert_eq!(
            Report { tally, time: Duration::from_secs(2), server_cpu: Some(0.04) }.to_string(),
            "Moves       500 a second (1000 in all)\n\
             Matches     25 a second (50 in all)\n\
             Latency     p50 5.0 p90 9.0 p99 9.9 p99.9 10.0 max 10.0 ms, until both seats have seen a move\n\
             Server CPU  40 µs a move, all but scripts' workers included\n"
        );
    }
}
