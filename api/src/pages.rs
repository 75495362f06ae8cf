//! Everything outside the API's prefix: the web client, the docs and the probes.

use std::sync::{Arc, LazyLock};

use poem::endpoint::{make, make_sync};
use poem::http::header;
use poem::{Body, Request, Response, Route, get};
use tapete_protocol::ProblemCode;

use crate::wire::{Refused, takes_gzip};
use crate::{Site, metrics, policy, spec};

const INDEX: &str = "index.html";

static SPEC: LazyLock<String> = LazyLock::new(spec::openapi_yaml);

/// A file of the web client.
pub struct WebFile {
    pub path: &'static str,
    pub content_type: &'static str,
    pub bytes: &'static [u8],
    pub gzip: Option<&'static [u8]>,
}

/// The probes and the web client. The client routes its own pages, so this lists what is not one.
pub(crate) fn is_for_strangers(path: &str) -> bool {
    let first = path.split('/').find(|part| !part.is_empty()).unwrap_or_default();
    !["api", "docs", "openapi.yaml", "metrics", "dev.json"].contains(&first) && !path.contains('%')
}

pub(crate) fn add_to(route: Route, site: &Arc<Site>) -> Route {
    let (app, measured, site) = (site.app.clone(), site.clone(), site.clone());
    let ready = move |_| {
        let app = app.clone();
        async move {
            app.check_ready().await.map(|()| "ok\n").map_err(|problem| poem::Error::from(Refused(problem)))
        }
    };
    let text = |content_type, body: Body| Response::builder().content_type(content_type).body(body);
    let route = site.workbench.clone().into_iter().fold(route, |route, news| {
        route.at("/dev.json", get(make_sync(move |_| text("application/json", news.borrow().clone().into()))))
    });
    route
        .at("/docs", get(make_sync(|_| docs())))
        .at("/openapi.yaml", get(make_sync(move |_| text("application/yaml", SPEC.as_str().into()))))
        .at("/healthz", get(make_sync(|_| "ok\n")))
        .at("/readyz", get(make(ready)))
        .at(
            "/metrics",
            get(make_sync(move |_| text(metrics::CONTENT_TYPE, metrics::render(&measured).into()))),
        )
        .at("/*path", get(make_sync(move |request| web_file(&site.web_files, &request))))
}

fn docs() -> Response {
    static PAGE: LazyLock<String> = LazyLock::new(spec::docs_page);
    static POLICY: LazyLock<String> = LazyLock::new(|| policy::of_inline_page(&PAGE));
    policy::page(&POLICY).content_type("text/html; charset=utf-8").body(PAGE.as_str())
}

/// The client routes its own pages, so any path that names no file gets its entry page.
fn web_file(files: &[WebFile], request: &Request) -> poem::Result<Response> {
    let path = request.uri().path().trim_start_matches('/');
    let is_page = !path.contains('.') && path.split('/').next() != Some("api");
    let wanted = if is_page { INDEX } else { path };
    let missing = || Refused(ProblemCode::NotFound.because("there is nothing at that path"));
    let file = files.iter().find(|file| file.path == wanted).ok_or_else(missing)?;

    // The names under `assets` hold a hash of their content.
    let caching =
        if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let response = policy::page(policy::WEB_CLIENT)
        .content_type(file.content_type)
        .header(header::CACHE_CONTROL, caching)
        .header(header::VARY, "accept-encoding");
    Ok(match file.gzip.filter(|_| takes_gzip(request)) {
        Some(gzip) => response.header(header::CONTENT_ENCODING, "gzip").body(Body::from(gzip)),
        None => response.body(Body::from(file.bytes)),
    })
}
