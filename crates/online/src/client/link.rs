//! Servers' addresses and invitations, as people type and paste them.

use crate::{Code, Token, routes};
use baize_rules::Problem;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A server's address, as `http://10.0.0.5:8643/` or `https://example.org/baize/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Base(String);

impl Base {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The `ws` or `wss` address of one of the [`routes`].
    pub fn socket(&self, route: &str) -> String {
        format!("{}{route}", self.0.replacen("http", "ws", 1))
    }

    /// The host and any port, for showing.
    pub fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

/// Without a scheme it is plain HTTP, on Baize's own port unless another is given.
impl FromStr for Base {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let wrong = || {
            Problem::new(
                "That is not a server's address; write one such as https://example.org/ or 192.168.1.20:8643.",
            )
        };
        let typed = typed.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = typed.split_once("://").unwrap_or(("", typed));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (name, port) = match host.rsplit_once(':').filter(|_| !host.ends_with(']')) {
            Some((name, port)) => (name, Some(port.parse::<u16>().map_err(|_| wrong())?)),
            None => (host, None),
        };
        let (scheme, usual, port) = match scheme.to_ascii_lowercase().as_str() {
            "" => ("http", 80, port.or(Some(routes::DEFAULT_PORT))),
            "http" | "ws" => ("http", 80, port),
            "https" | "wss" => ("https", 443, port),
            _ => return Err(wrong()),
        };
        let is_made_of = |text: &str, signs: &str| {
            (text.chars()).all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
        };
        let is_host = match name.strip_prefix('[').and_then(|v6| v6.strip_suffix(']')) {
            Some(v6) => v6.parse::<std::net::Ipv6Addr>().is_ok(),
            None => !name.is_empty() && is_made_of(name, "-._"),
        };
        if !is_host || !is_made_of(path, "-._~%/") {
            return Err(wrong());
        }
        let port = port.filter(|port| *port != usual);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        let path = path.trim_end_matches("index.html").trim_end_matches('/');
        let slash = if path.is_empty() { "" } else { "/" };
        let name = name.to_ascii_lowercase();
        Ok(Self(format!("{scheme}://{name}{port}/{path}{slash}")))
    }
}

impl TryFrom<String> for Base {
    type Error = Problem;

    fn try_from(typed: String) -> Result<Self, Problem> {
        typed.parse()
    }
}

impl From<Base> for String {
    fn from(base: Base) -> Self {
        base.0
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A link to a room, or its bare code.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub base: Option<Base>,
    pub code: Code,
    /// Only in a private link.
    pub key: Option<Token>,
}

impl FromStr for Invitation {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        // A link copied from a message may bring its brackets or its sentence's full stop.
        let typed = typed.trim_matches(|c: char| c.is_whitespace() || "<>()\"'.,".contains(c));
        let (typed, fragment) = typed.split_once('#').unwrap_or((typed, ""));
        let (base, code) = match typed.split_once('?') {
            Some((base, query)) => (Some(base.parse()?), parameter(query, "join")),
            None => (None, Some(typed).filter(|code| !code.contains(['/', ':']))),
        };
        let code = code.ok_or_else(|| {
            Problem::new("That link names no room; ask for one that ends in ?join= and a code.")
        })?;
        Ok(Self {
            base,
            code: code.parse()?,
            key: parameter(fragment, "key").map(|key| Token(key.into())),
        })
    }
}

fn parameter<'a>(query: &'a str, key: &str) -> Option<&'a str> {
    (query.split('&')).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}
