use crate::save;
use baize_storage::{read, write};
use std::{fs, path::Path};

#[test]
fn a_write_replaces_the_file_and_leaves_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.baize");
    write(&path, &save(9)).unwrap();
    write(&path, &save(1)).unwrap();
    assert_eq!(read(&path), Ok(save(1)));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_wrong_path_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (missing, huge) = (folder.path().join("no/game"), folder.path().join("huge"));
    let file = fs::File::create(&huge).unwrap();
    file.set_len((64 << 20) + 1).unwrap();
    let says = |path: &Path, problem: baize_rules::Problem, cause| {
        let words = problem.to_string();
        assert!(
            words.contains(path.to_str().unwrap()) && words.contains(cause),
            "{words}"
        );
    };
    for (path, cause) in [(folder.path(), "is a folder"), (&missing, "no such file")] {
        says(path, read(path).unwrap_err(), cause);
        says(path, write(path, &save(1)).unwrap_err(), cause);
    }
    says(&huge, read(&huge).unwrap_err(), "64 MB");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_neither_waited_on_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let _alone = crate::processes::alone();
    let pipe = folder.path().join("pipe");
    let made = std::process::Command::new("mkfifo").arg(&pipe).status();
    assert!(made.unwrap().success());
    assert!(write(&pipe, &save(1)).is_err());
    assert!(read(&pipe).unwrap_err().to_string().contains("ordinary"));
}
