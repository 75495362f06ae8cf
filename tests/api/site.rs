//! Runs one story on a server with SQLite, and across two nodes with MongoDB.

use std::sync::Arc;

use crate::support::mongod::Mongod;
use crate::support::{Server, tapete};

pub(crate) struct Site {
    pub nodes: Vec<Server>,
    pub store: String,
    _mongod: Option<Arc<Mongod>>,
}

impl Site {
    pub(crate) fn sqlite() -> Self {
        Self::of(Server::start())
    }

    pub(crate) fn of(server: Server) -> Self {
        Self { nodes: vec![server], store: "sqlite".into(), _mongod: None }
    }

    pub(crate) async fn mongodb() -> Self {
        let mongod = Mongod::replica_set().await;
        let store = mongod.fresh_url();
        let nodes = [(); 2].map(|()| Server::with_flags(&["--store", &store])).into();
        Self { nodes, store, _mongod: Some(mongod) }
    }

    /// Whether the operator's command succeeds, and all that it says.
    pub(crate) fn run(&self, line: &str) -> (bool, String) {
        let mut command = tapete(self.near().folder.path());
        let output = command.args(line.split(' ')).args(["--store", &self.store]).output().unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    pub(crate) fn near(&self) -> &Server {
        &self.nodes[0]
    }

    /// Another node, where there is one.
    pub(crate) fn far(&self) -> &Server {
        self.nodes.last().unwrap()
    }
}

/// Runs each named case, an `async fn(&Site)` or `async fn(&mut Site)`, on both stores.
macro_rules! on_both_stores {
    ($($case:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $case() {
                super::$case(&mut $crate::site::Site::sqlite()).await;
            })+
        }
        mod mongodb {
            $(#[tokio::test]
            #[ignore = "needs mongod; scripts/test runs it"]
            async fn $case() {
                super::$case(&mut $crate::site::Site::mongodb().await).await;
            })+
        }
    };
}
pub(crate) use on_both_stores;
