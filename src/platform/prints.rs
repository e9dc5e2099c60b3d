use super::{print_face, print_own, print_pattern};
use baize_catalog::AnyGame;
use baize_media::{Face, Library};
use baize_pieces::Key;
use baize_sandbox::Kit;
use baize_table::Printing;
use std::sync::Arc;

/// Something whose pictures can be drawn off the frame.
pub trait Prints {
    /// Tells its keys from the same keys of another.
    fn source(&self) -> &'static str;

    /// `side` is the longer side, in pixels.
    fn print(&self, key: Key, side: u32) -> Printing;
}

impl Prints for AnyGame {
    fn source(&self) -> &'static str {
        self.about().id
    }

    fn print(&self, key: Key, side: u32) -> Printing {
        print_face(self, key, side)
    }
}

/// A picture that cannot be decoded prints as nothing.
impl Prints for Library {
    fn source(&self) -> &'static str {
        "own"
    }

    fn print(&self, key: Key, side: u32) -> Printing {
        print_own(self.clone(), key, side)
    }
}

impl Prints for Arc<Kit> {
    fn source(&self) -> &'static str {
        self.game().map_or("", Prints::source)
    }

    fn print(&self, key: Key, side: u32) -> Printing {
        let kit = self.clone();
        Box::pin(async move {
            if let Some(face) = Face::of(&key) {
                return match print_own(kit.library().clone(), key, side).await {
                    None => print_pattern(face.drawing().0, side).await,
                    print => print,
                };
            }
            match kit.draw_generic(&key) {
                Some(svg) => print_pattern(svg, side).await,
                None => {
                    let (game, key) = kit.maker(&key)?;
                    game.print(key, side).await
                }
            }
        })
    }
}
