//! Downloads what an imported file links to.

use baize_import::tts::{Downloader, Link};
use baize_rules::Problem;
use std::sync::LazyLock;

/// It blocks, so it is for off the frame.
pub async fn fetch_link(
    link: &Link,
    goes_on: impl Fn(u64, Option<u64>) -> bool + 'static,
) -> Result<Vec<u8>, Problem> {
    static DOWNLOADER: LazyLock<Downloader> = LazyLock::new(Downloader::default);
    DOWNLOADER.fetch(link, goes_on)
}
