//! Accepts connections until the server stops. Poem's own server has no time-out for slow clients, and
//! leaves `TCP_NODELAY` off, so that an update that closely follows another waits 40 ms.

use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use poem::{Endpoint, Response};
use tapete_application::kernel::limits::Occupancy;
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::Site;
use crate::connection::{self, Peer};

/// Out of file descriptors, accepting fails at once, and trying again at once would spin.
const AFTER_ERROR: Duration = Duration::from_millis(100);
/// How long requests under way get to finish once the server stops.
const DRAIN: Duration = Duration::from_secs(2);

pub(crate) async fn run(
    site: &Arc<Site>,
    sockets: Vec<TcpListener>,
    endpoint: impl Endpoint<Output = Response> + 'static,
    stop: impl Future<Output = ()>,
) {
    let (endpoint, config) = (Arc::new(endpoint), site.app.config());
    let connections = Occupancy::new("connections", config.limits.address_connections, config);
    let (stopping, _) = watch::channel(());
    sockets.iter().for_each(|socket| tapete_platform::bound_sending(socket, config.limits.send_time.value));
    let accept = async {
        loop {
            let first_ready = std::future::poll_fn(|cx| {
                sockets
                    .iter()
                    .map(|socket| socket.poll_accept(cx))
                    .find(Poll::is_ready)
                    .unwrap_or(Poll::Pending)
            });
            let (stream, address) = match first_ready.await {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!("cannot accept a connection: {error}");
                    tokio::time::sleep(AFTER_ERROR).await;
                    continue;
                }
            };
            _ = stream.set_nodelay(true);
            let counted = Some(address.ip()).filter(|&ip| !site.proxies.include(ip));
            match connections.enter(counted.map(|ip| config.limits.network_of(ip))) {
                Ok(place) => {
                    let peer = Peer { stream, address, place };
                    tokio::spawn(connection::serve(
                        site.clone(),
                        endpoint.clone(),
                        peer,
                        stopping.subscribe(),
                    ));
                }
                Err(problem) => connection::turn_away(stream, &problem),
            }
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(sockets);
    // This ends the streams, which would hold their connections open.
    site.app.stop();
    stopping.send_replace(());
    _ = tokio::time::timeout(DRAIN, stopping.closed()).await;
}
