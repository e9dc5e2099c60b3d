//! The slow work that a browser does in a Web Worker: bots' thinking, and drawing.
//!
//! It names no game, and knows nothing of Bevy or the page.
//!
//! It is linked into the app, whose module the workers run too, so no game is downloaded twice.

use baize_art::Print;
use baize_host::Chore;
use baize_media::Library;
use std::{cell::RefCell, error::Error};
use wasm_bindgen::prelude::wasm_bindgen;

/// Takes a [`Chore`] as JSON. Thoughts come back as JSON, and pictures as [`Print::into_bytes`].
#[wasm_bindgen]
pub fn perform(chore: &str) -> Result<Vec<u8>, String> {
    attempt(chore).map_err(|error| error.to_string())
}

/// Draws one of the players' own faces. `files` are those that it has not been sent before.
#[wasm_bindgen]
pub fn print_own(
    key: &str,
    side: u32,
    files: Vec<js_sys::Uint8Array>,
    forgets: bool,
) -> Result<Vec<u8>, String> {
    thread_local!(static HELD: RefCell<Library> = RefCell::default());
    if forgets {
        HELD.take();
    }
    let printed = HELD.with_borrow(|library| {
        files
            .iter()
            .try_for_each(|file| library.add(file.to_vec()).map(drop))?;
        library.print(&key.into(), side)
    });
    printed
        .map(Print::into_bytes)
        .map_err(|problem| problem.to_string())
}

fn attempt(chore: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    Ok(match serde_json::from_str(chore)? {
        Chore::Think { setup, job } => {
            serde_json::to_vec(&job.think_all(&baize_catalog::open(&setup)?))?
        }
        Chore::Face { setup, key, side } => {
            let svg = baize_catalog::open(&setup)?
                .artist()
                .draw(&key)
                .ok_or_else(|| format!("there is no picture called {key}"))?;
            Print::render(&svg.0, side)?.into_bytes()
        }
        Chore::Pattern { svg, side } => Print::render(&svg, side)?.into_bytes(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_comes_back_with_its_mipmaps() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0H2V1H0Z" fill="red"/></svg>"#;
        let chore = serde_json::to_string(&Chore::Pattern {
            svg: svg.into(),
            side: 4,
        })
        .unwrap();
        let rgba = [255, 0, 0, 255].repeat(8 + 2 + 1);
        assert_eq!(
            Print::from_bytes(perform(&chore).unwrap()),
            Some(Print {
                width: 4,
                height: 2,
                levels: 3,
                rgba
            })
        );
    }
}
