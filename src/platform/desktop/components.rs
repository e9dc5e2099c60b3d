//! Corrected components: exporting the tables, and keeping a game's default.

use super::{Home, files::chosen};
use crate::platform::{Errand, Wake, off_frame};
use baize_catalog::Entry;
use baize_components::{Corrections, Folder, disk};
use baize_rules::Problem;
use rfd::AsyncFileDialog;

impl Home {
    pub fn kept_components(&self, entry: &Entry) -> Result<Corrections, Problem> {
        disk::kept(&self.0, entry)
    }

    pub fn keep_components(
        &self,
        entry: &'static Entry,
        corrections: Corrections,
        wake: &Wake,
    ) -> Errand<Result<(), Problem>> {
        let home = self.0.clone();
        off_frame(wake, async move { disk::keep(&home, entry, &corrections) })
    }
}

/// Makes the folder within one that the player chooses, and says where unless that is cancelled.
pub fn ask_to_export(folder: Folder, wake: &Wake) -> Errand<Result<Option<String>, Problem>> {
    let dialog = AsyncFileDialog::new().set_title("Where to put the folder of tables");
    let dialog = dialog.pick_folder();
    off_frame(wake, async move {
        let Some(place) = chosen(dialog).await? else {
            return Ok(None);
        };
        let path = place.path().join(&folder.name);
        disk::write(&folder, &path).map(|()| Some(path.display().to_string()))
    })
}
