//! What `scripts/cluster` runs: a replica set of three, and a node on each port that it is given.
#![allow(clippy::unwrap_used, reason = "it starts mongod as the tests do")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../infrastructure/tests/stores/mongod.rs"]
mod mongod;

use anyhow::Context;
use futures_util::future::join_all;
use mongod::Mongod;
use tokio::process::Command;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    // Whichever ends first, dropping the other stops every process and removes its files.
    tokio::select! {
        biased;
        () = tapete_platform::stop_signal()? => Ok(()),
        ended = run() => ended,
    }
}

async fn run() -> anyhow::Result<()> {
    let binary = std::env::var("TAPETE_BIN").context("TAPETE_BIN is not set; run scripts/cluster")?;
    println!("Starting three mongod, which take some ten seconds to elect a primary.");
    let members = Mongod::trio().await;
    let (url, folder) = (Mongod::url(&members, "tapete"), tempfile::tempdir()?);
    let primary = Mongod::primary_among(&members).await;
    println!("The store is {url}");
    for (place, member) in members.iter().enumerate() {
        let role = if place == primary { "primary" } else { "secondary" };
        println!("Process {} is the {role} at {}", member.process.id(), member.host());
    }
    let mut nodes = Vec::new();
    for port in std::env::args().skip(1) {
        let node = Command::new(&binary)
            .args(["serve", "--port", &port, "--store", &url])
            .env("TAPETE_DATA_DIR", folder.path().join(&port))
            .kill_on_drop(true)
            .spawn()
            .with_context(|| format!("cannot run {binary}"))?;
        println!("Process {} is the node on port {port}", node.id().unwrap_or_default());
        nodes.push(node);
    }
    join_all(nodes.iter_mut().map(|node| node.wait())).await;
    anyhow::bail!("every node has stopped")
}
