//! Tapete's HTTP interface: routes, streams and the OpenAPI spec.

mod access;
mod bulk;
mod connection;
mod door;
mod listener;
mod metrics;
mod pages;
mod policy;
mod routes;
mod sheets;
mod socket;
mod spec;
mod wire;
mod workbook;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use access::{Origins, Proxies};
use bulk::Bulk;
pub use pages::WebFile;
use poem::http::{HeaderValue, StatusCode, header};
use poem::{Endpoint, IntoResponse, Request, Response, Route};
use poem_openapi::OperationId;
pub use spec::openapi_yaml;
use tapete_application::App;
use tapete_application::kernel::Timings;
use tapete_protocol::{Problem, ProblemCode, ServerInfo};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use wire::Refused;

const API_PREFIX: &str = "/api/v1";
/// How often a quiet stream or socket shows that it is alive.
const HEARTBEAT: Duration = Duration::from_secs(10);

/// What a server shows the world.
pub struct Site {
    pub app: Arc<App>,
    pub info: ServerInfo,
    /// The web client; one of them is `index.html`.
    pub web_files: Vec<WebFile>,
    pub origins: Origins,
    pub proxies: Proxies,
    pub requests: Timings,
    /// For `tapete games dev`: the JSON that its page asks for.
    pub workbench: Option<tokio::sync::watch::Receiver<String>>,
}

impl Site {
    fn of(request: &Request) -> Result<&Arc<Self>, Problem> {
        request.data().ok_or_else(|| ProblemCode::Internal.because("the API is not set up"))
    }

    fn client(&self, request: &Request) -> Option<IpAddr> {
        request.remote_addr().as_socket_addr().map(|peer| self.proxies.client(peer.ip(), request.headers()))
    }

    fn is_own_page(&self, request: &Request) -> bool {
        access::is_from_own_page(request, self.info.public_url.as_deref())
    }
}

/// Answers on these sockets until `stop` is sent or dropped.
pub fn serve(site: Site, sockets: Vec<TcpListener>, stop: oneshot::Receiver<()>) -> JoinHandle<()> {
    let site = Arc::new(site);
    let routes = pages::add_to(Route::new().nest(API_PREFIX, routes::service()), &site);
    let front = Front { site: site.clone(), routes, bulk: Bulk::new() };
    tokio::spawn(async move { listener::run(&site, sockets, front, async { _ = stop.await }).await })
}

/// What every request passes through.
struct Front {
    site: Arc<Site>,
    routes: Route,
    bulk: Bulk,
}

impl Endpoint for Front {
    type Output = Response;

    async fn call(&self, mut request: Request) -> poem::Result<Response> {
        let (origin, started) = (self.site.origins.admit(&request), Instant::now());
        let mut response = match (access::is_preflight(&request), &origin) {
            (true, Some(_)) => access::preflight_reply(),
            (true, None) => Refused(access::foreign_origin()).into_response(),
            (false, _) => match door::admit(&self.site, &mut request).await {
                Ok(()) => self.route(request).await,
                Err(problem) => Refused(problem).into_response(),
            },
        };
        response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        self.site.origins.mark(origin, response.headers_mut());
        let operation = response.data::<OperationId>().map_or("other", |id| id.0);
        self.site.requests.note(operation, response.status().as_u16(), started.elapsed());
        Ok(response)
    }
}

impl Front {
    async fn route(&self, mut request: Request) -> Response {
        request.set_data(self.site.clone());
        let (uri, takes_gzip) = (request.uri().clone(), wire::takes_gzip(&request));
        let network = |address| self.site.app.config().limits.network_of(address);
        let turn = self.bulk.take_turn(&mut request, |it| self.site.client(it).map(network)).await;
        let mut response = self.routes.call(request).await.unwrap_or_else(|error| refusal(error, uri.path()));
        if takes_gzip {
            wire::compress_if_it_pays(&mut response).await;
        }
        if let Some(turn) = turn {
            bulk::hold_until_sent(&mut response, turn).await;
        }
        response
    }
}

fn refusal(error: poem::Error, path: &str) -> Response {
    let operation = error.data::<OperationId>().copied();
    let mut response = Refused::from(error).into_response();
    if response.status() == StatusCode::METHOD_NOT_ALLOWED {
        let methods = path.strip_prefix(API_PREFIX).map_or("GET, HEAD".into(), routes::methods_at);
        response.headers_mut().extend(methods.parse().ok().map(|methods| (header::ALLOW, methods)));
    }
    operation.into_iter().for_each(|id| response.set_data(id));
    response
}
