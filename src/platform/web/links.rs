//! Downloads what an imported file links to.

use super::page;
use baize_import::tts::{DOWNLOAD_SECONDS, Link, check_host};
use baize_media::{FILE_LIMIT, check_file_size};
use baize_rules::Problem;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = baizePage)]
extern "C" {
    #[wasm_bindgen(js_name = hostOf)]
    fn host_of(link: &str) -> String;
    #[wasm_bindgen(js_name = fetchLink, catch)]
    async fn fetch(link: &str, seconds: u32, goes_on: &JsValue) -> Result<JsValue, JsValue>;
}

pub async fn fetch_link(
    link: &Link,
    goes_on: impl Fn(u64, Option<u64>) -> bool + 'static,
) -> Result<Vec<u8>, Problem> {
    let link = link.to_download()?;
    check_host(&host_of(&link))?;
    let goes_on = Closure::<dyn Fn(f64, f64) -> bool>::new(move |bytes: f64, of: f64| {
        let (bytes, of) = (bytes as u64, of as u64);
        bytes.max(of) <= FILE_LIMIT && goes_on(bytes, (of > 0).then_some(of))
    });
    let fetched = fetch(&link, DOWNLOAD_SECONDS, goes_on.as_ref()).await;
    let fetched = fetched.map_err(|thrown| Problem::new(page::message(thrown)))?;
    let Some(size) = fetched.as_f64() else {
        return Ok(page::bytes(&fetched));
    };
    check_file_size(size as u64)?;
    Err(Problem::new("The download was stopped."))
}
