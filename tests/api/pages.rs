use serde_json::json;

use crate::pair;
use crate::support::Server;

#[tokio::test]
async fn the_pages_outside_the_api_answer() {
    let server = Server::start();
    let (ana, _, path) = pair(&server, json!({})).await;
    let link = path.replace("/matches/", "/m/");
    for (path, content_type, sample) in [
        ("/", "text/html", "Tapete"),
        (link.as_str(), "text/html", "Tapete"),
        ("/favicon.ico", "image/x-icon", "PNG"),
        ("/docs", "text/html", r#""CrazyEightsView":{"#),
        ("/openapi.yaml", "application/yaml", "operationId: make_move"),
        ("/healthz", "text/plain", "ok"),
        ("/readyz", "text/plain", "ok"),
        (
            "/metrics",
            "application/openmetrics-text",
            r#"tapete_command_seconds_count{command="join",status="200"} 1"#,
        ),
    ] {
        let response = ana.page(path).send().await.unwrap();
        assert_eq!(response.status(), 200, "{path}");
        assert!(response.headers()["content-type"].to_str().unwrap().starts_with(content_type), "{path}");
        assert!(response.text().await.unwrap().contains(sample), "{path}");
    }
}
