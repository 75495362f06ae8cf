//! The real binary under real faults. `scripts/faults` runs these, and docs/reliability.md gives the method.
#![cfg(test)]

mod crowds;
mod disk;
mod failover;
mod greed;
mod kills;
mod load;
mod memory;
mod routes;
mod scripts;
#[path = "../support/mod.rs"]
mod support;
mod tournaments;

use std::time::{Duration, Instant};

use support::Server;

/// Long enough for a failover on a loaded machine; a passing run never waits for it.
const PATIENCE: Duration = Duration::from_secs(180);

/// Chooses between the size for CI and the full one.
fn sized<T>(short: T, long: T) -> T {
    if std::env::var("TAPETE_FAULTS").is_ok_and(|form| form == "long") { long } else { short }
}

/// With no rates or quotas, and silent about the faults that are expected.
fn server(flags: &[&str]) -> Server {
    Server::configured("limits.rate = off\nlog.level = error", flags)
}

async fn until(what: &str, is_so: impl AsyncFn() -> bool) {
    let started = Instant::now();
    while !is_so().await {
        assert!(started.elapsed() < PATIENCE, "still waiting for {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
