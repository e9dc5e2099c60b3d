//! The pictures and models that have been had for a file's links.

use super::links::Link;
use baize_media::{Cutout, Library, Mesh, Picture};
use baize_rules::Problem;
use std::collections::HashMap;

/// It leaves room for the table itself within the 512 MB that a save may unpack to.
const TOTAL_LIMIT: usize = 440 << 20;

/// A file that an import has a use for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Want {
    pub link: Link,
    pub(super) purpose: Purpose,
}

/// In order of how much must be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    Picture,
    Outline,
    Model,
}

#[derive(Clone)]
pub(super) enum File {
    Picture(Picture, Option<Cutout>),
    Model(Mesh),
}

#[derive(Clone, Default)]
pub struct Found {
    pub(super) library: Library,
    pub(super) files: HashMap<Link, Result<File, Problem>>,
    bytes: usize,
}

impl Found {
    /// Takes in a file, or keeps the cause of its failure for the report.
    /// Tokens are traced and models measured here, so it is work for off the frame.
    pub fn add(&mut self, want: &Want, bytes: Result<Vec<u8>, Problem>) {
        let file = bytes.and_then(|bytes| self.read(want.purpose, bytes));
        self.files.insert(want.link.clone(), file);
    }

    fn read(&mut self, purpose: Purpose, bytes: Vec<u8>) -> Result<File, Problem> {
        let total = self.bytes + bytes.len();
        if total > TOTAL_LIMIT {
            return Err(Problem::new(
                "The table has 440 MB of pictures and models already; use smaller copies.",
            ));
        }
        let file = if purpose == Purpose::Model {
            File::Model(self.library.add_mesh(bytes)?)
        } else {
            let picture = self.library.add_picture(bytes)?;
            let trace = || Cutout::of(&self.library, picture.id);
            File::Picture(
                picture,
                (purpose == Purpose::Outline).then(trace).transpose()?,
            )
        };
        self.bytes = total;
        Ok(file)
    }
}
