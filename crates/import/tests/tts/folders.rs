use super::*;
use baize_import::tts::{Folder, Index, Want};
use std::fs;

fn wanting(links: &[&str]) -> Vec<Want> {
    let tile = |link| json!({"Name": "Custom_Tile", "CustomImage": {"ImageURL": link}});
    let file = json!({"ObjectStates": Vec::from_iter(links.iter().map(tile))});
    read(&file).convert(&Found::default()).wanted
}

fn matched(links: &[&str], paths: &[&'static str]) -> Vec<&'static str> {
    let (wanted, index) = (wanting(links), Index::of(paths.iter().copied()));
    let found = index.find(&wanted).into_iter();
    found.map(|(_, number)| paths[number]).collect()
}

#[test]
fn files_are_found_by_the_name_of_the_cache_or_by_their_own() {
    for (link, path) in [
        (
            "{verifycache}https://a.invalid/x_1.png?dl=1",
            "Images/httpsainvalidx1pngdl1.PNG",
        ),
        (
            "{en}http://a.invalid/en{fr}http://a.invalid/fr",
            "httpainvaliden.jpg",
        ),
        (
            "http://cloud-3.steamusercontent.com/ugc/12/AB/",
            "httpssteamusercontentaakamaihdnetugc12AB.png",
        ),
        ("file:///C:\\Art\\My%20card.PNG", "scans/my card.png"),
    ] {
        let others = ["Images Raw/httpsainvalidx1pngdl1.rawt", "card.png"];
        assert_eq!(matched(&[link], &[others[0], others[1], path]), [path]);
    }
}

#[test]
fn a_file_is_not_taken_for_two_links_that_end_alike() {
    let links = [
        "http://a.invalid/one/back.png",
        "http://a.invalid/two/back.png",
    ];
    assert!(matched(&links, &["back.png"]).is_empty());
    assert_eq!(
        matched(&links, &["two/back.png", "one/back.png"]),
        ["one/back.png", "two/back.png"]
    );
}

#[test]
fn no_link_reads_outside_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let (chosen, secret) = (home.path().join("chosen"), home.path().join("secret.png"));
    fs::create_dir_all(chosen.join("deep")).unwrap();
    fs::write(&secret, png(2, 2, 0)).unwrap();
    fs::write(chosen.join("deep/own.png"), png(2, 2, 1)).unwrap();
    #[cfg(unix)]
    for (target, name) in [(&*secret, "linked.png"), (home.path(), "up")] {
        std::os::unix::fs::symlink(target, chosen.join(name)).unwrap();
    }
    let path = secret.to_str().unwrap();
    let links = [
        "../secret.png",
        path,
        &format!("file://{path}"),
        "linked.png",
        "up/secret.png",
        "own.png",
    ];
    let (folder, wanted) = (Folder::list(&chosen).unwrap(), wanting(&links));
    let found: Vec<_> = folder
        .find(&wanted)
        .into_iter()
        .map(|(_, path)| path)
        .collect();
    assert_eq!(found, [chosen.join("deep/own.png")]);
}

#[test]
fn one_search_finds_both_sides_of_a_token() {
    let sides = json!({"ImageURL": "http://a.invalid/top.png", "ImageSecondaryURL": "http://a.invalid/tile.png"});
    let file = json!({"ObjectStates": [{"Name": "Custom_Token", "CustomImage": sides}]});
    assert_eq!(read(&file).convert(&Found::default()).wanted.len(), 2);
    assert!(with_files(&read(&file)).report.missing.is_empty());
}
