//! Who can reach a server, and by which addresses.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    MyNetwork,
}

impl Reach {
    /// Port 0 takes any that is free.
    pub fn address(self, port: u16) -> SocketAddr {
        match self {
            Self::ThisComputer => (Ipv4Addr::LOCALHOST, port).into(),
            Self::MyNetwork => (Ipv4Addr::UNSPECIFIED, port).into(),
        }
    }
}

pub(crate) fn base(address: SocketAddr) -> String {
    format!("http://{address}/")
}

pub(crate) fn local(listen: SocketAddr) -> SocketAddr {
    match listen.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => (Ipv4Addr::LOCALHOST, listen.port()).into(),
        IpAddr::V6(ip) if ip.is_unspecified() => {
            (std::net::Ipv6Addr::LOCALHOST, listen.port()).into()
        }
        _ => listen,
    }
}

/// Never empty: with no network, it is this computer's own address.
pub(crate) fn shared(listen: SocketAddr) -> Vec<SocketAddr> {
    let mut found = Vec::new();
    if listen.ip().is_unspecified() {
        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            if let IpAddr::V4(ip) = interface.ip()
                && interface.is_oper_up()
            {
                found.push((interface.name, ip));
            }
        }
    }
    let addresses = likeliest_first(found).map(|ip| (ip, listen.port()).into());
    let addresses: Vec<_> = addresses.collect();
    if addresses.is_empty() {
        return vec![local(listen)];
    }
    addresses
}

/// A home network's address comes before that of a VPN, and a container's bridge comes last.
fn likeliest_first(mut found: Vec<(String, Ipv4Addr)>) -> impl Iterator<Item = Ipv4Addr> {
    const VIRTUAL: [&str; 6] = ["docker", "br-", "veth", "virbr", "vmnet", "vEthernet"];
    found.retain(|(_, ip)| !ip.is_loopback() && !ip.is_link_local());
    found.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        (is_virtual, !ip.is_private(), ip.octets()[0] != 192)
    });
    found.into_iter().map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_offered_first() {
        let found = [
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("tailscale0", [100, 64, 0, 9]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        let found = found.map(|(name, ip)| (name.to_owned(), ip.into()));
        let order: Vec<_> = likeliest_first(found.into())
            .map(|ip| ip.octets()[0])
            .collect();
        assert_eq!(order, [192, 100, 172]);
    }
}
