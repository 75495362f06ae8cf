//! Takes turns at the password hasher, which is slow and needs much memory.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use tapete_protocol::{Password, Problem, ProblemCode};
use tokio::sync::{Mutex, Semaphore};

use super::attempts::Source;
use super::ports::{HashingFailed, PasswordHash, PasswordHasher};

const MAX_AT_ONCE: usize = 2;
const LANES: usize = 64;
/// A class of 200 can log in at the same moment.
const MAX_WAITING_IN_A_LANE: usize = 256;

pub(super) struct Hashing {
    hasher: Arc<dyn PasswordHasher>,
    workers: Semaphore,
    /// Each sends one job at a time to the workers, so a flood from one source delays others by one hash.
    lanes: [Lane; LANES],
    lane_of: RandomState,
}

struct Lane {
    places: Semaphore,
    front: Mutex<()>,
}

impl Hashing {
    pub(super) fn new(hasher: Arc<dyn PasswordHasher>, spare_cores: usize) -> Self {
        Self {
            hasher,
            workers: Semaphore::new(spare_cores.clamp(1, MAX_AT_ONCE)),
            lanes: std::array::from_fn(|_| Lane {
                places: Semaphore::new(MAX_WAITING_IN_A_LANE),
                front: Mutex::new(()),
            }),
            lane_of: RandomState::new(),
        }
    }

    pub(super) async fn hash(&self, source: Source, password: Password) -> Result<PasswordHash, Problem> {
        self.run(source, move |hasher| hasher.hash(&password)).await
    }

    /// With no hash it works just as long, so that the time does not tell which logins exist.
    pub(super) async fn verify(
        &self,
        source: Source,
        password: Password,
        hash: Option<PasswordHash>,
    ) -> Result<bool, Problem> {
        let check = move |hasher: &dyn PasswordHasher| match hash {
            Some(hash) => hasher.verify(&password, &hash),
            None => hasher.hash(&password).map(|_| false),
        };
        self.run(source, check).await
    }

    async fn run<T: Send + 'static>(
        &self,
        source: Source,
        work: impl FnOnce(&dyn PasswordHasher) -> Result<T, HashingFailed> + Send + 'static,
    ) -> Result<T, Problem> {
        let lane = &self.lanes[self.lane_of.hash_one(source) as usize % LANES];
        let _place = lane.places.try_acquire().map_err(|_| {
            ProblemCode::Unavailable
                .because("too many passwords are waiting to be checked")
                .retry_in(Duration::from_secs(5))
        })?;
        let _front = lane.front.lock().await;
        let _worker = self.workers.acquire().await.map_err(Problem::internal)?;
        let hasher = self.hasher.clone();
        tokio::task::spawn_blocking(move || work(&*hasher))
            .await
            .map_err(Problem::internal)?
            .map_err(Problem::internal)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    use futures_util::future::join_all;

    use super::*;

    /// Its hashes are the numbers of their turns.
    #[derive(Default)]
    struct Counting {
        turns: AtomicUsize,
        running: AtomicUsize,
        most_at_once: AtomicUsize,
    }

    impl PasswordHasher for Counting {
        fn hash(&self, _: &Password) -> Result<PasswordHash, HashingFailed> {
            self.most_at_once.fetch_max(self.running.fetch_add(1, SeqCst) + 1, SeqCst);
            std::thread::sleep(Duration::from_micros(200));
            self.running.fetch_sub(1, SeqCst);
            Ok(PasswordHash(self.turns.fetch_add(1, SeqCst).to_string()))
        }

        fn verify(&self, _: &Password, _: &PasswordHash) -> Result<bool, HashingFailed> {
            Ok(true)
        }
    }

    #[tokio::test]
    async fn a_flood_is_bounded_and_others_go_past_it() {
        let hasher = Arc::new(Counting::default());
        let hashing = Hashing::new(hasher.clone(), 1);
        let lane = |source: Source| hashing.lane_of.hash_one(source) as usize % LANES;
        let flooder = Source::Device(0);
        let other = (1..).map(Source::Device).find(|&source| lane(source) != lane(flooder)).unwrap();

        let sources = std::iter::repeat_n(flooder, 300).chain([other]);
        let jobs = sources.map(|source| hashing.hash(source, Password::new(String::new())));
        let mut outcomes = tokio::task::unconstrained(join_all(jobs)).await;
        let turn: usize = outcomes.pop().unwrap().unwrap().0.parse().unwrap();
        assert!(turn < 50, "it waited for {turn} others");
        assert!(outcomes.iter().any(|outcome| outcome.as_ref().is_err_and(|it| it.status == 503)));
        assert_eq!(hasher.most_at_once.load(SeqCst), 1);
    }

    #[tokio::test]
    async fn a_login_that_does_not_exist_costs_a_hash_too() {
        let hasher = Arc::new(Counting::default());
        let hashing = Hashing::new(hasher.clone(), 1);
        assert_eq!(hashing.verify(Source::Device(0), Password::new(String::new()), None).await, Ok(false));
        assert_eq!(hasher.turns.load(SeqCst), 1);
    }
}
