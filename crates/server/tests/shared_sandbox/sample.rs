//! A stored sandbox room, with its picture, must always open.

use crate::{card_with_picture, guest::Guest, serve};
use baize_online::{Courier, SandboxStart, Welcome};
use baize_sandbox::Op;
use baize_server::{Config, Reach, Server};
use std::{
    fs,
    path::{Path, PathBuf},
};

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/store")
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

#[test]
fn the_sample_of_format_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&samples().join("format-1-sandbox"), folder.path());
    let server = serve(folder.path(), 0);
    let welcomes = fs::read(folder.path().join("welcomes.json")).unwrap();
    let welcomes: [Welcome; 2] = serde_json::from_slice(&welcomes).unwrap();
    let [ann, mut bo] = welcomes.map(|welcome| Guest::come_back(server.port(), welcome));
    let seats = [&ann, &bo].map(|guest| guest.replica().seat().unwrap().0);
    assert_eq!(seats, [0, 1]);

    let view = bo.replica().view();
    let hands = Vec::from_iter(view.hands.iter().map(|hand| hand.items.len()));
    assert_eq!(hands, [2, 3, 0]);
    let pile = view
        .piles
        .iter()
        .find(|seen| seen.count == 54 - 5)
        .unwrap()
        .id;
    bo.act(Op::Draw { pile, count: 1 });

    let (mut courier, wanted) = (Courier::new(bo.library().clone()), bo.pictures_in_sight());
    courier.want(wanted.clone());
    assert_eq!((wanted.len(), bo.post(&mut courier)), (1, Some(200)));
    assert!(bo.library().has(wanted[0]));
}

#[test]
#[ignore = "writes a sample of the current format, to be named and kept"]
fn write_a_sample() {
    let folder = tempfile::tempdir().unwrap();
    let mut config = Config::new(folder.path());
    (config.listen, config.keep_days) = (Reach::ThisComputer.address(0), u16::MAX);
    let server = Server::start(config).unwrap();
    let mut ann = Guest::found(server.port(), SandboxStart::Empty);
    let pile = ann.add("Playing cards", [20.0, 0.0]);
    ann.act(Op::Draw { pile, count: 2 });
    ann.act(card_with_picture(&ann));
    assert_eq!(
        ann.post(&mut Courier::new(ann.library().clone())),
        Some(204)
    );
    let mut bo = ann.invite(server.port(), "Bo", Some(1));
    bo.act(Op::Draw { pile, count: 3 });

    let sample = samples().join("new-sandbox");
    baize_server::back_up(folder.path(), &sample).unwrap();
    let welcomes = serde_json::to_vec(&[ann.welcome(), bo.welcome()]).unwrap();
    fs::write(sample.join("welcomes.json"), welcomes).unwrap();
}
