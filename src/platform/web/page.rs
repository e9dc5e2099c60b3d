//! What the page's scripts offer, as `globalThis.baizePage`.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = baizePage)]
extern "C" {
    pub fn ready();
    pub fn fail(sentence: &str);
    pub fn query() -> String;
    #[wasm_bindgen(js_name = setQuery)]
    pub fn set_query(json: &str);
    #[wasm_bindgen(js_name = readSettings)]
    pub fn read_settings() -> Option<String>;
    #[wasm_bindgen(js_name = writeSettings, catch)]
    pub fn write_settings(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = setSettingsAside)]
    pub fn set_settings_aside();
    #[wasm_bindgen(js_name = recordCrash)]
    pub fn record_crash(fault: &str);
    #[wasm_bindgen(js_name = takeCrash)]
    pub fn take_crash() -> Option<String>;
    #[wasm_bindgen(js_name = pickFiles, catch)]
    pub async fn pick_files(what: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = readFile, catch)]
    pub async fn read_file(file: &JsValue, end: f64, start: f64) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = printOwn)]
    pub fn print_own(
        key: &str,
        side: u32,
        names: Vec<String>,
        read: &dyn Fn(String) -> Vec<u8>,
    ) -> js_sys::Promise;
    #[wasm_bindgen(js_name = nextDrop, catch)]
    pub async fn next_drop() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = keptComponents)]
    pub fn kept_components(game: &str) -> Option<Uint8Array>;
    #[wasm_bindgen(js_name = keepComponents, catch)]
    pub async fn keep_components(game: &str, zip: Option<Uint8Array>) -> Result<JsValue, JsValue>;
    pub fn download(name: &str, bytes: Uint8Array);
    #[wasm_bindgen(catch)]
    pub async fn work(lane: &str, chore: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = placeInputs)]
    pub fn place_inputs(json: &str);
    #[wasm_bindgen(js_name = nextEdit)]
    pub async fn next_edit() -> JsValue;
    pub fn report(json: &str);
    pub fn base() -> String;
    #[wasm_bindgen(js_name = takeKey)]
    pub fn take_key() -> Option<String>;
    pub fn update();
    pub fn copy(text: &str) -> bool;
    #[wasm_bindgen(js_name = readRooms)]
    pub fn read_rooms() -> Option<String>;
    #[wasm_bindgen(js_name = writeRooms, catch)]
    pub fn write_rooms(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = setRoomsAside)]
    pub fn set_rooms_aside();
    #[wasm_bindgen(js_name = openLine)]
    pub fn open_line(tell: JsValue) -> u32;
    pub fn dial(line: u32, url: &str);
    pub fn send(line: u32, text: &str);
    #[wasm_bindgen(js_name = hangUp)]
    pub fn hang_up(line: u32);
    #[wasm_bindgen(js_name = setAlarm)]
    pub fn set_alarm(line: u32, milliseconds: f64);
    #[wasm_bindgen(js_name = endLine)]
    pub fn end_line(line: u32);
    #[wasm_bindgen(js_name = callPlayer)]
    pub fn call_player(is_awaited: bool, is_news: bool);
    #[wasm_bindgen(js_name = setLoudness)]
    pub fn set_loudness(level: f32);
}

#[wasm_bindgen]
extern "C" {
    pub type MediaQuery;
    #[wasm_bindgen(js_name = matchMedia)]
    pub fn match_media(query: &str) -> MediaQuery;
    #[wasm_bindgen(method, getter)]
    pub fn matches(this: &MediaQuery) -> bool;

    #[wasm_bindgen(js_namespace = performance)]
    pub fn mark(name: &str);
    #[wasm_bindgen(js_namespace = performance)]
    pub fn measure(name: &str, start_mark: &str);
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data is always JSON")
}

pub fn bytes(value: &JsValue) -> Vec<u8> {
    Uint8Array::new(value).to_vec()
}

/// What a rejection says, whether it is an `Error` or a string.
pub fn message(thrown: JsValue) -> String {
    thrown
        .dyn_ref::<js_sys::Error>()
        .map(|error| error.message().into())
        .or(thrown.as_string())
        .unwrap_or_default()
}
