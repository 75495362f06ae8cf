//! A real `mongod`, from `$TAPETE_MONGOD` or the `PATH`, on a free loopback port.

use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use futures_util::future::join_all;
use mongodb::bson::doc;
use tempfile::TempDir;

const POLL: Duration = Duration::from_millis(50);
const MAX_POLLS: usize = 2_400;

fn program() -> PathBuf {
    std::env::var("TAPETE_MONGOD").unwrap_or("mongod".into()).into()
}

/// It is killed when dropped.
pub(crate) struct Mongod {
    port: u16,
    pub process: Child,
    _folder: TempDir,
}

impl Mongod {
    /// A replica set of one member, shared by the tests that run at the same time.
    pub(crate) async fn replica_set() -> Arc<Self> {
        static SHARED: tokio::sync::Mutex<Weak<Mongod>> = tokio::sync::Mutex::const_new(Weak::new());
        let mut shared = SHARED.lock().await;
        if let Some(running) = shared.upgrade() {
            return running;
        }
        let mongod =
            Arc::new(Self::start(&["--replSet", "rs0", "--setParameter", "enableTestCommands=1"]).await);
        Self::initiate(std::slice::from_ref(&mongod)).await;
        *shared = Arc::downgrade(&mongod);
        mongod
    }

    /// A replica set of its own. It takes an election, some ten seconds, to start.
    #[allow(dead_code, reason = "the store contract needs only one member")]
    pub(crate) async fn trio() -> Vec<Self> {
        let members = join_all([(); 3].map(|()| Self::start(&["--replSet", "rs0"]))).await;
        Self::initiate(&members).await;
        members
    }

    pub(crate) async fn start(flags: &[&str]) -> Self {
        let (folder, mut command) = (TempDir::new().unwrap(), Command::new(program()));
        command.args(["--wiredTigerCacheSizeGB", "0.25", "--dbpath"]).arg(folder.path()).args(flags);
        Self::launch(command, folder).await
    }

    /// The `mongos` that is beside `mongod`.
    #[allow(dead_code, reason = "the store contract needs no shards")]
    pub(crate) async fn router(flags: &[&str]) -> Self {
        let mut command = Command::new(program().with_file_name("mongos"));
        command.args(flags);
        Self::launch(command, TempDir::new().unwrap()).await
    }

    async fn launch(mut command: Command, folder: TempDir) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let process = command
            .args(["--bind_ip", "127.0.0.1", "--nounixsocket", "--port", &port.to_string()])
            .stdout(Stdio::null())
            .spawn()
            .expect("cannot run mongod; scripts/test installs it");
        let mut mongod = Self { port, process, _folder: folder };
        for _ in 0..MAX_POLLS {
            if TcpStream::connect(("127.0.0.1", port)).is_ok() {
                return mongod;
            }
            assert_eq!(mongod.process.try_wait().unwrap(), None, "mongod has exited");
            tokio::time::sleep(POLL).await;
        }
        panic!("mongod does not listen");
    }

    pub(crate) fn host(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    pub(crate) async fn admin(&self) -> mongodb::Database {
        let url = format!("mongodb://{}/?directConnection=true", self.host());
        mongodb::Client::with_uri_str(url).await.unwrap().database("admin")
    }

    /// Makes these the replica set `rs0`, and waits for its primary.
    pub(crate) async fn initiate(members: &[Self]) {
        Self::initiate_as("rs0", members).await;
    }

    pub(crate) async fn initiate_as(name: &str, members: &[Self]) {
        let entries: Vec<_> =
            members.iter().zip(0..).map(|(it, id)| doc! {"_id": id, "host": it.host()}).collect();
        let command = doc! {"replSetInitiate": {"_id": name, "members": entries}};
        members[0].admin().await.run_command(command).await.unwrap();
        Self::primary_among(members).await;
    }

    /// Waits for there to be one, and gives its place.
    pub(crate) async fn primary_among(members: &[Self]) -> usize {
        let admins = join_all(members.iter().map(Self::admin)).await;
        for (place, admin) in admins.iter().enumerate().cycle().take(MAX_POLLS) {
            if admin.run_command(doc! {"hello": 1}).await.unwrap().get_bool("isWritablePrimary").unwrap() {
                return place;
            }
            tokio::time::sleep(POLL).await;
        }
        panic!("no mongod becomes primary");
    }

    /// The address of a database in a replica set of these.
    pub(crate) fn url(members: &[Self], database: &str) -> String {
        format!("mongodb://{}/{database}", members.iter().map(Self::host).collect::<Vec<_>>().join(","))
    }

    /// The address of a database that nothing has used.
    pub(crate) fn fresh_url(&self) -> String {
        static DATABASES: AtomicUsize = AtomicUsize::new(0);
        Self::url(std::slice::from_ref(self), &format!("test{}", DATABASES.fetch_add(1, Ordering::Relaxed)))
    }
}

impl Drop for Mongod {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
