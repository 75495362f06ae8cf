//! Where the server listens, and how people reach it there.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, anyhow};
use tokio::net::{TcpListener, TcpSocket};

use crate::settings::Settings;

/// Room for a crowd that reconnects at once.
const BACKLOG: u32 = 4096;

pub(super) struct Bound {
    pub sockets: Vec<TcpListener>,
    address: SocketAddr,
}

pub(super) async fn bind(host: &str, port: u16) -> anyhow::Result<Bound> {
    let is_localhost = host.eq_ignore_ascii_case("localhost");
    let wanted = if is_localhost {
        SocketAddr::from((Ipv4Addr::LOCALHOST, port))
    } else {
        let found =
            tokio::net::lookup_host((host, port)).await.ok().and_then(|mut addresses| addresses.next());
        found.with_context(|| format!("server.host {host:?} is not a known name or address"))?
    };
    let socket = listen(wanted).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!("port {port} is in use; stop what uses it, or pass another --port"),
        _ => anyhow!("cannot listen on {wanted}: {error}"),
    })?;
    let address = socket.local_addr()?;
    // Some clients try only the IPv6 form of `localhost`, which not every machine has.
    let twin = is_localhost.then(|| listen((Ipv6Addr::LOCALHOST, address.port()).into()).ok()).flatten();
    Ok(Bound { sockets: [socket].into_iter().chain(twin).collect(), address })
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    tapete_platform::reuse_address(&socket)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

impl Bound {
    pub(super) fn local_url(&self) -> String {
        let ip = self.address.ip();
        if ip.is_unspecified() || ip == Ipv4Addr::LOCALHOST {
            format!("http://localhost:{}", self.address.port())
        } else {
            format!("http://{}", self.address)
        }
    }

    /// `None` if it listens on loopback alone, or the machine is on no network.
    pub(super) fn lan_url(&self) -> Option<String> {
        let ip = match self.address.ip() {
            ip if ip.is_loopback() => None,
            ip if ip.is_unspecified() => lan_address(),
            ip => Some(ip),
        };
        Some(format!("http://{}", SocketAddr::new(ip?, self.address.port())))
    }
}

/// The best address to give others, from beside a server. `announced` is where it last said that it listens.
pub(crate) fn shared_url(settings: &Settings, announced: Option<&str>) -> String {
    let port = announced.and_then(|url| url.rsplit(':').next()?.parse().ok()).unwrap_or(settings.port);
    let on_lan = || {
        let address = SocketAddr::new(settings.host.parse().ok()?, port);
        Bound { sockets: Vec::new(), address }.lan_url()
    };
    let local = || announced.map_or_else(|| format!("http://localhost:{port}"), Into::into);
    settings.public_url.clone().or_else(on_lan).unwrap_or_else(local)
}

/// Home networks are 192.168.x.x, and the 172.x.x.x ones mostly belong to containers.
fn lan_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let reachable = interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    reachable.map(|interface| interface.ip()).min_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.octets()[0] != 172 => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    })
}
