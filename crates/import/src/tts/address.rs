//! Which addresses a download may come from. Nothing here connects to anything.

use baize_rules::Problem;
use std::net::{IpAddr, Ipv4Addr};

/// The longest that one file may take.
pub const DOWNLOAD_SECONDS: u32 = 120;

pub(super) fn private_address() -> Problem {
    Problem::new(
        "The link leads to a private or local address, which Baize never downloads from; put \
         the file in a folder and choose that.",
    )
}

/// Whether an address is on the open internet, and not this computer's, its network's or reserved.
pub fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => !matches!(
            address.octets(),
            [0 | 10 | 127 | 224.., ..]
                | [100, 64..=127, ..]
                | [169, 254, ..]
                | [172, 16..=31, ..]
                | [192, 168, ..]
                | [192, 0, 0 | 2, _]
                | [192, 88, 99, _]
                | [198, 18 | 19, ..]
                | [198, 51, 100, _]
                | [203, 0, 113, _]
        ),
        IpAddr::V6(address) => match address.segments() {
            // These three carry an IPv4 address.
            [0, 0, 0, 0, 0, 0xffff, high, low]
            | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
            | [0x2002, high, low, ..] => {
                is_public(Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)).into())
            }
            [0x2001, ..=0x1ff | 0xdb8, ..] | [0x3fff, ..] => false,
            [first, ..] => (0x2000..=0x3fff).contains(&first),
        },
    }
}

/// What can be told from a host as a URL writes it, for a browser, which cannot resolve names.
pub fn check_host(host: &str) -> Result<(), Problem> {
    const LOCAL: [&str; 7] = [
        "localhost",
        "local",
        "localdomain",
        "internal",
        "lan",
        "home",
        "arpa",
    ];
    let host = host
        .trim_matches(['[', ']'])
        .trim_end_matches('.')
        .to_ascii_lowercase();
    let is_allowed = match (host.parse(), host.rsplit_once('.')) {
        (Ok(address), _) => is_public(address),
        // A number in another notation is an address too.
        (_, Some((_, last))) => !LOCAL.contains(&last) && last.starts_with(char::is_alphabetic),
        (_, None) => false,
    };
    is_allowed.then_some(()).ok_or_else(private_address)
}
