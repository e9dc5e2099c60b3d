//! The files that a table's pieces name.

use crate::{MediaId, Mesh, Picture, mesh, picture, shape::Shape};
use baize_pieces::{Key, Model};
use baize_rules::Problem;
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// The most bytes in one picture or model.
pub const FILE_LIMIT: u64 = 80 << 20;

/// Lets a file be refused before it is read.
pub fn check_file_size(bytes: u64) -> Result<(), Problem> {
    if bytes > FILE_LIMIT {
        return Err(Problem::new(
            "The file is over 80 MB, the most for a picture or a model; save a smaller copy.",
        ));
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Jpeg,
    WebP,
    Obj,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Png, Self::Jpeg, Self::WebP, Self::Obj];

    /// The kind of picture that a file starts as.
    pub fn of_picture(start: &[u8]) -> Option<Self> {
        Some(picture::format(start)?.0)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpg",
            Self::WebP => "webp",
            Self::Obj => "obj",
        }
    }
}

/// A file that is within the limits, exactly as its owner had it.
#[derive(Clone)]
pub struct Medium {
    pub id: MediaId,
    pub format: Format,
    pub bytes: Arc<Vec<u8>>,
}

/// It only grows. Its clones share what it holds.
#[derive(Clone, Default)]
pub struct Library {
    media: Arc<Mutex<BTreeMap<MediaId, Medium>>>,
    #[cfg(feature = "raster")]
    pub(crate) decoded: Arc<crate::press::Decoded>,
}

impl Library {
    fn media(&self) -> MutexGuard<'_, BTreeMap<MediaId, Medium>> {
        self.media.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(&self, format: Format, bytes: Vec<u8>) -> MediaId {
        let (id, bytes) = (MediaId::of(&bytes), Arc::new(bytes));
        self.insert(Medium { id, format, bytes });
        id
    }

    /// A PNG, JPEG or WebP. Only its header is read.
    pub fn add_picture(&self, bytes: Vec<u8>) -> Result<Picture, Problem> {
        let header = picture::Header::read(&bytes)?;
        Ok(Picture {
            id: self.keep(header.format, bytes),
            size: header.size,
        })
    }

    /// An OBJ. It is read through, to measure it.
    pub fn add_mesh(&self, bytes: Vec<u8>) -> Result<Mesh, Problem> {
        let read = mesh::Triangles::read(&bytes)?;
        Ok(Mesh {
            id: self.keep(Format::Obj, bytes),
            least: read.least,
            most: read.most,
            triangles: read.all.len(),
        })
    }

    /// A picture or a model, whichever it is. It is held to the limits, and not decoded.
    pub fn add(&self, bytes: Vec<u8>) -> Result<MediaId, Problem> {
        if picture::format(&bytes).is_some() {
            return Ok(self.add_picture(bytes)?.id);
        }
        mesh::check(&bytes)?;
        Ok(self.keep(Format::Obj, bytes))
    }

    /// A file from another library.
    pub fn insert(&self, medium: Medium) {
        self.media().entry(medium.id).or_insert(medium);
    }

    /// Takes in all of another's files, without copying them.
    pub fn absorb(&self, other: &Library) {
        other.all().into_iter().for_each(|own| self.insert(own));
    }

    pub fn get(&self, id: MediaId) -> Option<Medium> {
        self.media().get(&id).cloned()
    }

    pub fn has(&self, id: MediaId) -> bool {
        self.media().contains_key(&id)
    }

    pub fn ids(&self) -> BTreeSet<MediaId> {
        self.media().keys().copied().collect()
    }

    pub fn all(&self) -> Vec<Medium> {
        self.media().values().cloned().collect()
    }

    /// Those of its files that a key, a message or a save names.
    pub fn named_in(&self, text: &str) -> Vec<Medium> {
        let named = MediaId::named_in(text).into_iter();
        named.filter_map(|id| self.get(id)).collect()
    }

    /// The files that a key, a message or a save names, and that it lacks.
    pub fn missing_from(&self, text: &str) -> BTreeSet<MediaId> {
        let mut named = MediaId::named_in(text);
        named.retain(|&id| !self.has(id));
        named
    }

    /// How many files it holds, which tells when one has arrived.
    pub fn count(&self) -> usize {
        self.media().len()
    }

    /// A picture that it holds, with its size.
    pub fn picture(&self, id: MediaId) -> Option<Picture> {
        let size = picture::Header::read(&self.get(id)?.bytes).ok()?.size;
        Some(Picture { id, size })
    }

    /// An OBJ that is missing or damaged is a block of the same size.
    pub fn model(&self, key: &Key) -> Option<Model> {
        Some(Shape::of(key)?.model(self))
    }
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        self.ids() == other.ids()
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.media().keys()).finish()
    }
}
