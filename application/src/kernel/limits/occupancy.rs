//! How many of something each address may hold at once.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tapete_protocol::{Problem, ProblemCode};

use super::Limit;
use crate::kernel::config::Config;

pub struct Occupancy {
    what: &'static str,
    /// `None` with `limits.rate` off.
    limit: Option<Limit<usize>>,
    held: Mutex<HashMap<IpAddr, usize>>,
}

/// Holds a place until it is dropped.
pub struct Occupant(Arc<Occupancy>, IpAddr);

impl Occupancy {
    pub fn new(what: &'static str, limit: Limit<usize>, config: &Config) -> Arc<Self> {
        Arc::new(Self { what, limit: config.rate_limits.then_some(limit), held: Mutex::default() })
    }

    /// `None` if there is nothing to count.
    pub fn enter(self: &Arc<Self>, network: Option<IpAddr>) -> Result<Option<Occupant>, Problem> {
        let (Some(limit), Some(network)) = (self.limit, network) else { return Ok(None) };
        let mut held = self.held.lock();
        let count = held.entry(network).or_default();
        if *count >= limit.value {
            let detail = format!("too many {} from one address ({limit})", self.what);
            return Err(ProblemCode::RateLimited.because(detail).retry_in(Duration::from_secs(5)));
        }
        *count += 1;
        Ok(Some(Occupant(self.clone(), network)))
    }
}

impl Drop for Occupant {
    fn drop(&mut self) {
        let mut held = self.0.held.lock();
        match held.get_mut(&self.1) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = held.remove(&self.1),
        }
    }
}
