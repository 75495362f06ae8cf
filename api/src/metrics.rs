//! The server's figures, for Prometheus.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;
use tapete_application::Vitals;

use crate::Site;

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type By<Metric> = Family<[(&'static str, String); 1], Metric>;

pub(crate) fn render(site: &Site) -> String {
    let (Vitals { matches, tasks, commands }, mut registry) = (site.app.vitals(), Registry::default());
    let mut gauge = |name, help, value: usize| registry.register(name, help, ConstGauge::new(value));
    gauge("tapete_store_up", "1 while the store takes writes", matches.is_store_up.into());
    gauge("tapete_nodes", "Live nodes that share the store", matches.nodes);
    gauge("tapete_clients", "Live streams and sockets", matches.clients);
    gauge("tapete_max_clients", "The most that there may be", site.app.config().max_clients);
    gauge("tapete_matches_in_memory", "Matches held in memory", matches.in_memory);
    gauge(
        "tapete_damaged_matches",
        "Matches that this node cannot read, and has set aside",
        matches.set_aside,
    );
    if let Some((cpu_seconds, resident_bytes)) = tapete_platform::process_usage() {
        registry.register(
            "process_resident_memory_bytes",
            "Resident memory",
            ConstGauge::new(resident_bytes),
        );
        registry.register("process_cpu_seconds", "User and system time", ConstCounter::new(cpu_seconds));
    }
    let (build, failures) = (By::<Gauge>::default(), By::<Counter>::default());
    build.get_or_create(&[("version", site.info.version.clone())]).set(1);
    registry.register("tapete_build_info", "The release, as a label", build);
    for (name, task) in tasks {
        failures.get_or_create(&[("task", name.into())]).inc_by(task.failures);
    }
    registry.register(
        "tapete_task_failures",
        "Background tasks that failed and were started again",
        failures,
    );
    let help = "Commands of people, bots and the clock, until they are on disk or refused";
    registry.register("tapete_command_seconds", help, commands.histograms.clone());
    let help = "HTTP requests, until the reply begins";
    registry.register("tapete_request_seconds", help, site.requests.histograms.clone());
    let mut page = String::new();
    // Writing to a string cannot fail.
    _ = encode(&mut page, &registry);
    page
}
