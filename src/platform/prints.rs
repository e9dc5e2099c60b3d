use super::{print_face, print_pattern};
use baize_catalog::AnyGame;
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

impl Prints for Arc<Kit> {
    fn source(&self) -> &'static str {
        self.game().map_or("", Prints::source)
    }

    fn print(&self, key: Key, side: u32) -> Printing {
        let kit = self.clone();
        Box::pin(async move {
            match kit.draw_generic(&key) {
                Some(svg) => print_pattern(svg, side).await,
                None => kit.game()?.print(key, side).await,
            }
        })
    }
}
