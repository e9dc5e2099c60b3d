//! Downloads, for when the player asks.

use super::{DOWNLOAD_SECONDS, Link, address, is_public};
use baize_media::check_file_size;
use baize_rules::Problem;
use std::{
    io::{self, Read},
    net::SocketAddr,
    sync::Arc,
    time::Duration,
};
use ureq::{
    Agent, Error,
    config::Config,
    http::Uri,
    tls::TlsConfig,
    unversioned::{
        resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver},
        transport::{DefaultConnector, NextTimeout},
    },
};

const CONNECTING: Duration = Duration::from_secs(10);

pub struct Downloader(Agent);

/// Every connection, after a redirect too, is made to the very addresses that this has passed.
struct Guard(Box<dyn Fn(SocketAddr) -> bool + Send + Sync>);

impl std::fmt::Debug for Guard {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Guard")
    }
}

impl Resolver for Guard {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        let addresses = DefaultResolver::default().resolve(uri, config, timeout)?;
        if addresses.iter().all(|&address| self.0(address)) {
            return Ok(addresses);
        }
        Err(Error::Other(Box::new(address::private_address())))
    }
}

impl Default for Downloader {
    /// For public addresses alone.
    fn default() -> Self {
        let time = Duration::from_secs(DOWNLOAD_SECONDS.into());
        Self::limited(|address| is_public(address.ip()), time)
    }
}

impl Downloader {
    /// For the addresses that are `allowed`, with so long for each file.
    pub fn limited(
        allowed: impl Fn(SocketAddr) -> bool + Send + Sync + 'static,
        time: Duration,
    ) -> Self {
        #[expect(
            deprecated,
            reason = "ring builds everywhere with no more than a C compiler"
        )]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(
                TlsConfig::builder()
                    .unversioned_rustls_crypto_provider(ring)
                    .build(),
            )
            // A proxy would resolve the name itself, out of the guard's sight.
            .proxy(None)
            .user_agent(concat!("Baize/", env!("CARGO_PKG_VERSION")))
            .max_redirects(5)
            .timeout_resolve(Some(CONNECTING))
            .timeout_connect(Some(CONNECTING))
            .timeout_global(Some(time));
        let guard = Guard(Box::new(allowed));
        Self(Agent::with_parts(
            config.build(),
            DefaultConnector::new(),
            guard,
        ))
    }

    /// `goes_on` hears how many bytes have come, and of how many, and says whether to go on.
    pub fn fetch(
        &self,
        link: &Link,
        mut goes_on: impl FnMut(u64, Option<u64>) -> bool,
    ) -> Result<Vec<u8>, Problem> {
        let response = self.0.get(link.to_download()?).call().map_err(cause)?;
        let length = response.body().content_length();
        check_file_size(length.unwrap_or(0))?;
        let (mut body, mut bytes) = (response.into_body().into_reader(), Vec::new());
        let mut chunk = vec![0; 64 << 10];
        while goes_on(bytes.len() as u64, length) {
            match body.read(&mut chunk) {
                Ok(0) => return Ok(bytes),
                Ok(count) => bytes.extend(&chunk[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(cause(error.into())),
            }
            check_file_size(bytes.len() as u64)?;
        }
        Err(Problem::new("The download was stopped."))
    }
}

fn cause(error: Error) -> Problem {
    let cause = match error {
        Error::Other(other) if other.is::<Problem>() => return address::private_address(),
        Error::StatusCode(404 | 410) => "The link is dead".into(),
        Error::StatusCode(code) => format!("The server refused (status {code})"),
        Error::Timeout(_) => "The download took too long".into(),
        Error::TooManyRedirects => "The link is passed on too many times".into(),
        other => format!("The download failed ({other})"),
    };
    Problem::new(format!(
        "{cause}; try again, or put the file in a folder and choose that."
    ))
}
