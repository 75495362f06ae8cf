//! The nodes, and the load balancer in front of them.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use parking_lot::Mutex;
use tapete_application::kernel::Config;
use tapete_application::{App, Ports};
use tapete_domain::Content;
use tapete_protocol::{Problem, ProblemCode};
use tokio_util::sync::CancellationToken;

use super::chance::Chance;
use super::checks::Journal;
use super::link::{Database, Health, Link};
use crate::{Argon2Hasher, FILE_READERS, SqliteStore, shipped_content};

const NODES: usize = 3;
/// A client gives up after this long and asks again, while its first request may still be under way.
const PATIENCE: Duration = Duration::from_secs(5);
const WAITING_TIME: Duration = Duration::from_secs(40);

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(shipped_content()));

#[derive(Clone)]
pub(super) struct Node {
    pub app: Arc<App>,
    pub link: Arc<Link>,
    death: CancellationToken,
}

pub(super) struct Cluster {
    pub chance: Arc<Chance>,
    pub journal: Arc<Journal>,
    pub database: Arc<Database>,
    nodes: Mutex<Vec<Node>>,
}

impl Cluster {
    pub(super) async fn start(chance: Arc<Chance>, journal: Arc<Journal>) -> Self {
        let cluster = Self { chance, journal, database: Arc::new(Database::new()), nodes: Mutex::default() };
        for _ in 0..NODES {
            cluster.add_node().await;
        }
        cluster
    }

    pub(super) fn sound_link(&self) -> Arc<Link> {
        Link::new(self.database.clone(), self.chance.clone())
    }

    pub(super) fn nodes(&self) -> Vec<Node> {
        self.nodes.lock().clone()
    }

    pub(super) async fn add_node(&self) {
        let link = self.sound_link();
        let ports = Ports {
            store: Arc::new(SqliteStore::over(&link)),
            clock: self.chance.clone(),
            entropy: self.chance.clone(),
            content: CONTENT.clone(),
            hasher: Arc::new(Argon2Hasher),
            readers: FILE_READERS,
            sandbox: Arc::new(crate::WorkerPool::new("tapete".into())),
            scripts: &[],
            push: Arc::new(crate::WebPush::new(crate::PushServices::read("off").unwrap(), None)),
            wording: |_, _, _| None,
        };
        let mut config = Config { rate_limits: false, works_inline: true, ..Config::default() };
        config.limits.waiting_time.value = WAITING_TIME;
        let app = App::start(ports, config).await.unwrap();
        self.nodes.lock().push(Node { app, link, death: CancellationToken::new() });
    }

    /// As with SIGKILL, it never reaches the store or a client again.
    pub(super) fn kill(&self, node: &Node) {
        self.nodes.lock().retain(|other| !Arc::ptr_eq(&other.app, &node.app));
        node.link.set(Health::Stalled);
        node.death.cancel();
        node.app.stop();
    }

    /// Sends a request to any node, again and again until one gives a definite answer.
    pub(super) async fn ask<T>(
        &self,
        request: impl AsyncFn(&Arc<App>) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        loop {
            self.chance.pause(1..30).await;
            let nodes = self.nodes();
            if !nodes.is_empty() {
                let node = self.chance.pick(&nodes);
                let answer =
                    node.death.run_until_cancelled(tokio::time::timeout(PATIENCE, request(&node.app)));
                match answer.await {
                    Some(Ok(Err(problem))) if problem.code == ProblemCode::Unavailable => {}
                    // The network loses an answer now and then.
                    Some(Ok(answer)) if !self.chance.one_in(20) => return answer,
                    _ => {}
                }
            }
            self.chance.pause(50..1_000).await;
        }
    }
}
