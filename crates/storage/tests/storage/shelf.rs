use crate::{kept, listed, news, resumed, save};
use baize_storage::{News, Shelf};
use std::{
    fs,
    time::{Duration, SystemTime},
};

#[test]
fn the_newest_store_wins_and_dropping_flushes() {
    let data = tempfile::tempdir().unwrap();
    let shelf = Shelf::open(data.path().join("new/folder"));
    assert_eq!(listed(&shelf), []);
    let (one, two) = (shelf.begin(), shelf.begin());
    shelf.store(&two, save(300));
    (0..=200).for_each(|decisions| shelf.store(&one, save(decisions)));
    drop(shelf);
    assert_eq!(
        kept(&Shelf::open(data.path().join("new/folder"))),
        [200, 300]
    );
}

#[test]
fn a_shelf_is_busy_until_its_news_is_read() {
    let data = tempfile::tempdir().unwrap();
    let shelf = Shelf::open(data.path().into());
    assert!(!shelf.is_busy());
    shelf.store(&shelf.begin(), save(1));
    assert!(shelf.is_busy());
    shelf.flush();
    assert!(shelf.is_busy());
    assert_eq!(shelf.poll(), Some(News::Stored));
    assert!(!shelf.is_busy());
}

#[test]
fn the_list_is_newest_first_and_leaves_damaged_files_alone() {
    let data = tempfile::tempdir().unwrap();
    let saves = data.path().join("saves");
    fs::create_dir_all(saves.join("folder.baize")).unwrap();
    for (name, bytes, days) in [
        ("a.baize", save(1).to_bytes(), 3),
        ("b.baize", save(2).to_bytes(), 1),
        ("c.baize", save(3).to_bytes(), 2),
        ("cut.baize", save(4).to_bytes()[..50].to_vec(), 9),
        (".baize-draft-old", save(5).to_bytes(), 2),
        (".baize-draft-new", save(6).to_bytes(), 0),
    ] {
        fs::write(saves.join(name), bytes).unwrap();
        let file = fs::File::options().write(true).open(saves.join(name));
        let then = SystemTime::now() - Duration::from_hours(24 * days);
        file.unwrap().set_modified(then).unwrap();
    }
    let games = listed(&Shelf::open(data.path().into()));
    let days = |age: Duration| age.as_secs() / 86_400;
    let found: Vec<_> = games.iter().map(|g| (g.decisions, days(g.age))).collect();
    assert_eq!(found, [(2, 1), (3, 2), (1, 3)]);
    let left = ["cut.baize", ".baize-draft-new", ".baize-draft-old"];
    assert_eq!(
        left.map(|name| saves.join(name).exists()),
        [true, true, false]
    );
}

#[test]
fn two_copies_never_share_a_slot() {
    let data = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Shelf::open(data.path().into()));
    let slot = first.begin();
    first.store(&slot, save(1));
    // Continuing the game in progress, and then closing its old table, keeps it held.
    assert_eq!(resumed(&first, &slot).0, slot);
    first.release(&slot);
    first.flush();

    let (copy, game) = resumed(&second, &listed(&second)[0].slot);
    assert!(copy != slot && game == save(1));
    second.store(&copy, save(20));
    first.store(&slot, save(2));
    first.flush();
    assert_eq!(kept(&second), [2, 20]);
}

#[test]
fn a_released_game_passes_to_another_copy_for_good() {
    let _alone = crate::processes::alone();
    let data = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Shelf::open(data.path().into()));
    let slot = first.begin();
    first.store(&slot, save(1));
    first.release(&slot);
    first.flush();
    assert_eq!(resumed(&second, &slot).0, slot);
    second.store(&slot, save(20));
    drop(second);
    first.store(&slot, save(2));
    assert_eq!(kept(&first), [2, 20]);
}

#[test]
fn a_failure_is_reported_and_the_next_store_tries_again() {
    let data = tempfile::tempdir().unwrap();
    let obstacle = data.path().join("saves");
    fs::write(&obstacle, "").unwrap();
    let shelf = Shelf::open(data.path().into());
    let slot = shelf.begin();
    shelf.store(&slot, save(1));
    shelf.resume(&slot);
    let [News::Failed(problem), News::Failed(_)] = &news(&shelf)[..] else {
        panic!("both should fail");
    };
    assert!(problem.to_string().contains("where a folder should be"));
    fs::remove_file(obstacle).unwrap();
    shelf.store(&slot, save(2));
    assert_eq!(news(&shelf), [News::Stored]);
    assert_eq!(kept(&shelf), [2]);
}
