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
        Self::sqlite_with("")
    }

    pub(crate) fn sqlite_with(settings: &str) -> Self {
        Self::of(Server::with_settings(settings))
    }

    pub(crate) fn of(server: Server) -> Self {
        Self { nodes: vec![server], store: "sqlite".into(), _mongod: None }
    }

    pub(crate) async fn mongodb() -> Self {
        Self::mongodb_with("").await
    }

    pub(crate) async fn mongodb_with(settings: &str) -> Self {
        let mongod = Mongod::replica_set().await;
        let store = mongod.fresh_url();
        let nodes = [(); 2].map(|()| Server::configured(settings, &["--store", &store])).into();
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

/// Runs each named case, an `async fn(&Site)` or `async fn(&mut Site)`, on both stores, with any settings first.
macro_rules! on_both_stores {
    ($($case:ident),+ $(,)?) => {
        $crate::site::on_both_stores!(""; $($case),+);
    };
    ($settings:literal; $($case:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $case() {
                super::$case(&mut $crate::site::Site::sqlite_with($settings)).await;
            })+
        }
        mod mongodb {
            $(#[tokio::test]
            #[ignore = "needs mongod; scripts/test runs it"]
            async fn $case() {
                super::$case(&mut $crate::site::Site::mongodb_with($settings).await).await;
            })+
        }
    };
}
pub(crate) use on_both_stores;
