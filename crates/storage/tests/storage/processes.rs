//! Each test runs itself again as a child, which finds its data folder in the environment.

use crate::{listed, news, resumed, save};
use baize_rules::Chance;
use baize_storage::{News, Shelf};
use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

const DATA: &str = "BAIZE_TEST_CHILD_DATA";

/// A child holds a copy of every lock while it starts, which would delay another test's release.
pub fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_last_move() {
    if let Some(data) = env::var_os(DATA) {
        let shelf = Shelf::open(data.into());
        let slot = shelf.begin();
        for decisions in 1000.. {
            shelf.store(&slot, save(decisions));
            assert_eq!(news(&shelf), [News::Stored]);
            eprintln!("{decisions}");
        }
    }
    let _alone = alone();
    let mut chance = Chance::new(1);
    for _ in 0..30 {
        let data = tempfile::tempdir().unwrap();
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["a_kill_at_any_moment", "--nocapture"])
            .env(DATA, data.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let mut stored = lines.map(|line| line.unwrap().parse::<usize>().unwrap());
        let first = stored.next().unwrap();
        let shelf = Shelf::open(data.path().into());
        let slot = listed(&shelf).remove(0).slot;
        assert_ne!(resumed(&shelf, &slot).0, slot, "the child holds its game");

        thread::sleep(Duration::from_micros(chance.below(20_000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = stored.last().unwrap_or(first);
        let (taken, game) = resumed(&shelf, &slot);
        assert_eq!(taken, slot, "the lock goes with the child");
        assert!(game == save(last) || game == save(last + 1));
        assert_eq!(listed(&shelf).len(), 1);
    }
}

/// A limit on the size of files makes a write fail part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_last_good_save() {
    if let Some(data) = env::var_os(DATA) {
        let shelf = Shelf::open(data.into());
        let slot = shelf.begin();
        for decisions in [1, 2] {
            shelf.store(&slot, save(decisions));
            assert_eq!(news(&shelf), [News::Stored]);
            shelf.store(&slot, save(5000));
            let [News::Failed(problem)] = &news(&shelf)[..] else {
                panic!("the store should fail");
            };
            assert!(problem.to_string().contains("disk"), "{problem}");
        }
        return;
    }
    let _alone = alone();
    let data = tempfile::tempdir().unwrap();
    let child = Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh"])
        .arg(env::current_exe().unwrap())
        .arg("a_write_that_runs_out_of_room")
        .env(DATA, data.path())
        .output()
        .unwrap();
    assert!(child.status.success(), "{child:?}");
    assert_eq!(crate::kept(&Shelf::open(data.path().into())), [2]);
    assert_eq!(data.path().join("saves").read_dir().unwrap().count(), 1);
}
