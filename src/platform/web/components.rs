//! Corrected components: exporting the tables, and keeping a game's default.

use super::{Home, errand, page};
use crate::platform::{Errand, Wake};
use baize_catalog::Entry;
use baize_components::{Corrections, Folder};
use baize_rules::Problem;
use js_sys::Uint8Array;

impl Home {
    pub fn kept_components(&self, entry: &Entry) -> Result<Corrections, Problem> {
        let Some(zip) = page::kept_components(entry.about().id) else {
            return Ok(Corrections::default());
        };
        (Folder::unzip("The default", std::io::Cursor::new(zip.to_vec())))
            .and_then(|folder| Corrections::read(entry, folder))
            .map_err(|problem| problem.after("The components that you kept cannot be used"))
    }

    pub fn keep_components(
        &self,
        entry: &'static Entry,
        corrections: Corrections,
        wake: &Wake,
    ) -> Errand<Result<(), Problem>> {
        errand(wake, async move {
            let zip = (!corrections.is_empty()).then(|| corrections.folder("The default").zip());
            let zip = zip.transpose()?.map(|zip| Uint8Array::from(&zip[..]));
            let kept = page::keep_components(entry.about().id, zip).await;
            (kept.map(drop)).map_err(|thrown| Problem::new(page::message(thrown)))
        })
    }
}

/// Downloads the folder as a zip, and gives its name.
pub fn ask_to_export(folder: Folder, wake: &Wake) -> Errand<Result<Option<String>, Problem>> {
    let name = format!("{}.zip", folder.name);
    let zip = folder.zip();
    let done = zip.map(|zip| page::download(&name, zip.as_slice().into()));
    errand(wake, async { done.map(|()| Some(name)) })
}
