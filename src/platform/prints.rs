use super::{print_face, print_own, print_pattern};
use baize_catalog::AnyGame;
use baize_media::{Art, Face, Library};
use baize_pieces::Key;
use baize_sandbox::Kit;
use baize_table::Printing;
use std::sync::Arc;

/// Something whose pictures can be drawn off the frame.
pub trait Prints {
    /// Tells its keys from the same keys of another.
    fn source(&self) -> u64;

    /// `side` is the longer side, in pixels.
    fn print(&self, key: Key, side: u32) -> Printing;
}

/// A scan that is missing or cannot be decoded leaves our own art.
impl Prints for AnyGame {
    fn source(&self) -> u64 {
        self.look()
    }

    fn print(&self, key: Key, side: u32) -> Printing {
        let Some(scan) = self.scan(&key).filter(|&scan| self.library().has(scan)) else {
            return print_face(self, key, side);
        };
        let game = self.clone();
        Box::pin(async move {
            match print_own(game.library().clone(), Art::whole(scan).key(None), side).await {
                None => print_face(&game, key, side).await,
                print => print,
            }
        })
    }
}

/// A picture that cannot be decoded prints as nothing.
impl Prints for Library {
    fn source(&self) -> u64 {
        0
    }

    fn print(&self, key: Key, side: u32) -> Printing {
        print_own(self.clone(), key, side)
    }
}

impl Prints for Arc<Kit> {
    fn source(&self) -> u64 {
        self.game().map_or(0, Prints::source)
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
