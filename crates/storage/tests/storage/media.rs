use crate::*;
use baize_media::{Bundle, Library, MediaId};
use std::{fs, path::Path, time::SystemTime};

fn naming(library: &Library, ids: &[MediaId]) -> Bundle {
    let (mut save, library) = (save(0), library.clone());
    save.position = Json::of(&ids);
    Bundle { save, library }
}

fn two_models() -> (Library, [MediaId; 2]) {
    let library = Library::default();
    let ids = ["f 1 2 3", "f 3 2 1"].map(|file| library.add(file.into()).unwrap());
    (library, ids)
}

fn stored(data: &Path) -> usize {
    fs::read_dir(data.join("saves/media")).unwrap().count()
}

#[test]
fn autosaves_write_each_file_once_and_bring_it_back() {
    let (data, (library, [one, other])) = (tempfile::tempdir().unwrap(), two_models());
    let shelf = Shelf::open(data.path().into());
    let slot = shelf.begin();
    shelf.store(&slot, naming(&library, &[one]));
    assert_eq!((news(&shelf), stored(data.path())), (vec![News::Stored], 1));
    let path = data.path().join(format!("saves/media/{one}.obj"));
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    shelf.store(&slot, naming(&library, &[one, other]));
    shelf.resume(&slot);
    let whole = naming(&library, &[one, other]);
    assert_eq!(news(&shelf).pop(), Some(News::Resumed(slot, whole)));
    assert_eq!(
        fs::metadata(path).unwrap().modified().unwrap(),
        SystemTime::UNIX_EPOCH
    );
}

#[test]
fn a_file_is_cleared_once_no_save_names_it_even_a_damaged_one() {
    let (data, (library, [one, other])) = (tempfile::tempdir().unwrap(), two_models());
    let shelf = Shelf::open(data.path().into());
    let slot = shelf.begin();
    shelf.store(&slot, naming(&library, &[one, other]));
    assert_eq!((listed(&shelf).len(), stored(data.path())), (1, 2));
    fs::write(data.path().join("saves/cut.baize"), format!("{{\"{other}")).unwrap();
    shelf.remove(&slot);
    assert_eq!(news(&shelf), [News::Listed(Vec::new())]);
    let left = Library::default();
    shelf.fetch([one, other].into(), &left);
    shelf.flush();
    assert_eq!(left.ids(), [other].into());
}

#[test]
fn a_copy_opens_with_nothing_beside_it() {
    let (folder, (library, ids)) = (tempfile::tempdir().unwrap(), two_models());
    let path = folder.path().join("Game.baize");
    baize_storage::write_bundle(&path, &naming(&library, &ids)).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(
        baize_storage::read_bundle(&path),
        Ok(naming(&library, &ids))
    );
}
