use crate::*;
use ::zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};
use baize_media::listing;
use baize_media::{MediaId, zip};
use baize_rules::{Control, Json, Player, Save, Setup};
use std::io::{Cursor, Write};

fn naming(ids: &[MediaId]) -> Save {
    Save::new(
        &Setup::new("sandbox", 0),
        1,
        Player::seated(&[Control::Human]),
        Json::of(&ids),
    )
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_holds_the_same_json_and_each_named_file_once() {
    let library = Library::default();
    let [red, _unused] = [RED, BLUE].map(|colour| library.add(png([4, 4], |_, _| colour)).unwrap());
    assert_eq!(
        zip::pack(&naming(&[]), &library).unwrap(),
        naming(&[]).to_bytes()
    );
    let save = naming(&[red, red]);
    let packed = zip::pack(&save, &library).unwrap();
    let mut archive = ZipArchive::new(Cursor::new(&packed)).unwrap();
    assert_eq!(archive.len(), 2);
    let json = std::io::read_to_string(archive.by_name("save.json").unwrap()).unwrap();
    assert_eq!(json.into_bytes(), save.to_bytes());
    let (opened, media) = zip::unpack(Cursor::new(&packed)).unwrap();
    assert_eq!((opened, media.ids()), (save, [red].into()));
}

#[test]
fn a_save_that_was_zipped_again_by_hand_opens() {
    let picture = png([4, 4], |_, _| RED);
    let id = MediaId::of(&picture);
    let again = zipped(&[
        ("__MACOSX/Game/._save.json", b"\0"),
        (&format!("Game\\media\\{id}.png"), &picture),
        ("Game/save.json", &naming(&[id]).to_bytes()),
    ]);
    assert!(zip::unpack(Cursor::new(again)).unwrap().1.has(id));
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let id = MediaId::of(b"other");
    let json = naming(&[id]).to_bytes();
    let good = zipped(&[("save.json", &json)]);
    let stating = |size: u32| {
        let mut zip = good.clone();
        let entry = zip
            .windows(4)
            .rposition(|own| own == b"PK\x01\x02")
            .unwrap();
        zip.splice(entry + 24..entry + 28, size.to_le_bytes());
        zip
    };
    let swapped = zipped(&[
        ("save.json", &json),
        (&format!("{id}.png"), &png([4, 4], |_, _| RED)),
    ]);
    for (file, cause) in [
        (stating((512 << 20) + 1), "512 MB"),
        (stating((64 << 20) + 1), "64 MB"),
        (stating(10), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (swapped, "has been changed"),
        (zipped(&[("cards.png", b"")]), "no save.json"),
    ] {
        let refusal = zip::unpack(Cursor::new(file)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_released_sample_has_all_its_files_and_its_keys_can_still_be_read() {
    let sample = include_bytes!("../../../../tests/saves/format-1-pictures.baize");
    let (save, library) = zip::unpack(Cursor::new(sample)).unwrap();
    assert_eq!(library.ids(), MediaId::named_in(save.position.as_str()));
    assert_eq!(library.count(), 3);
    let position: serde_json::Value = save.position.parse().unwrap();
    let piles = position["table"]["piles"].as_array().unwrap();
    let items = piles
        .iter()
        .flat_map(|pile| pile["items"].as_array().unwrap());
    let faces = Vec::from_iter(items.filter_map(|item| item["face"].as_str()));
    assert_eq!(faces.len(), 5);
    for face in faces {
        library.print(&face.into(), 32).unwrap();
    }
}

#[test]
fn the_end_of_a_zip_lists_its_files() {
    let (noise, mut chance) = (&mut [0; 100_000], baize_rules::Chance::new(1));
    noise.fill_with(|| chance.bits() as u8);
    let zip = zipped(&[("Game\\noise", noise), ("save.json", b"{}")]);
    let from_end = |bytes| listing::from_end(zip.len() as u64, &zip[zip.len() - bytes..]);
    let expected = [("Game/noise".into(), 100_000), ("save.json".into(), 2)];
    assert_eq!(from_end(20_000).unwrap(), expected);
    assert_eq!(from_end(30), None);
}
