//! Thinking and drawing, in Web Workers.

use super::{address, errand, page};
use crate::platform::{Errand, Wake};
use baize_art::Print;
use baize_catalog::AnyGame;
use baize_host::{Chore, Job, Thought};
use baize_media::Library;
use baize_pieces::{Key, Svg};
use baize_rules::Problem;
use baize_table::Printing;
use bevy::log::warn;
use wasm_bindgen_futures::JsFuture;

/// Under `probe`, shows in the browser's timeline how long a bot holds the page's thread.
pub fn timed<T>(work: impl FnOnce() -> T) -> T {
    const NAME: &str = "baize:bot";
    if !address::is_probed() {
        return work();
    }
    page::mark(NAME);
    let result = work();
    page::measure(NAME, NAME);
    result
}

pub fn think(game: &AnyGame, job: &Job, wake: &Wake) -> Errand<Result<Vec<Thought>, Problem>> {
    let chore = timed(|| {
        page::json(&Chore::Think {
            setup: game.setup().clone(),
            job: job.clone(),
        })
    });
    errand(wake, async move {
        let answer = page::work("bots", &chore).await.map_err(page::message);
        let thoughts = answer.and_then(|answer| {
            timed(|| serde_json::from_slice(&page::bytes(&answer)))
                .map_err(|error| error.to_string())
        });
        thoughts.map_err(|cause| {
            Problem::new(format!(
                "A bot stopped thinking ({cause}); reload the page to go on."
            ))
        })
    })
}

fn print(chore: Chore) -> Printing {
    Box::pin(async move {
        let answer = page::work("pictures", &page::json(&chore))
            .await
            .map_err(page::message);
        Print::from_bytes(page::bytes(
            &answer.inspect_err(|cause| warn!("{cause}")).ok()?,
        ))
    })
}

pub fn print_face(game: &AnyGame, key: Key, side: u32) -> Printing {
    print(Chore::Face {
        setup: game.setup().clone(),
        key,
        side,
    })
}

pub fn print_pattern(Svg(svg): Svg, side: u32) -> Printing {
    print(Chore::Pattern { svg, side })
}

pub fn print_own(library: Library, key: Key, side: u32) -> Printing {
    Box::pin(async move {
        let media = library.named_in(key.as_str());
        let names = media.iter().map(|own| own.id.to_string()).collect();
        let read = |name: String| {
            let medium = media.iter().find(|own| own.id.to_string() == name);
            medium.map(|own| own.bytes.to_vec()).unwrap_or_default()
        };
        let printing = JsFuture::from(page::print_own(key.as_str(), side, names, &read));
        let answer = printing.await.map_err(page::message);
        Print::from_bytes(page::bytes(
            &answer.inspect_err(|cause| warn!("{cause}")).ok()?,
        ))
    })
}

/// Runs some work between frames. It holds the page for as long as it does not wait.
pub fn off_frame<T: 'static>(wake: &Wake, work: impl Future<Output = T> + 'static) -> Errand<T> {
    errand(wake, work)
}
