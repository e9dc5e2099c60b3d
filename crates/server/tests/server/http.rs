//! The site, pictures, and other sites' pages.

use crate::{HUMAN, Hosted, TILES, player::*, says};
use baize_online::*;
use sha2::{Digest, Sha256};
use std::fs;

#[test]
fn the_browser_build_is_served_with_its_types_gzip_and_caching() {
    let bare = Hosted::new();
    says(
        bare.get("?join=7GK2M-XQ4TB", "").body,
        "scripts/web --build",
    );
    assert_eq!(bare.health("protocol"), u64::from(VERSION));

    let hosted = Hosted::with(|config| {
        let web = config.data_dir.join("web");
        fs::create_dir_all(web.join("app-1")).unwrap();
        for file in [
            "index.html",
            "service-worker.js",
            "app-1/a.wasm",
            "app-1/a.wasm.gz",
        ] {
            fs::write(web.join(file), file).unwrap();
        }
        config.web = Some(web);
    });
    let gzip = "Accept-Encoding: gzip\r\n";
    for (path, asked, body, headers) in [
        (
            "?join=7GK2M-XQ4TB",
            gzip,
            "index.html",
            ["text/html", "no-cache", "x-frame-options: deny"],
        ),
        (
            "service-worker.js",
            "",
            "service-worker.js",
            ["javascript", "no-cache", "nosniff"],
        ),
        (
            "app-1/a.wasm",
            gzip,
            "app-1/a.wasm.gz",
            ["application/wasm", "immutable", "content-encoding: gzip"],
        ),
    ] {
        let answer = hosted.get(path, asked);
        assert_eq!((answer.status, &*answer.body), (200, body));
        headers.iter().for_each(|header| says(&answer.head, header));
    }
    assert!(
        !hosted
            .get("app-1/a.wasm.gz", gzip)
            .head
            .contains("content-encoding")
    );
    for path in [
        "app-2/a.wasm",
        "../rooms/rooms.sqlite",
        "%2e%2e/rooms/rooms.sqlite",
    ] {
        let answer = hosted.get(path, "");
        assert!(
            answer.status == 404 && !answer.head.contains("immutable"),
            "{answer:?}"
        );
    }
}

#[test]
fn only_the_servers_own_page_and_those_allowed_may_connect() {
    let hosted = Hosted::with(|config| config.origins = vec!["https://friend.example".into()]);
    let own = format!("http://127.0.0.1:{}", hosted.port);
    let from = |origin: &str| dial(hosted.port, routes::NEW_ROOM, &[("origin", origin)]);
    assert!(from(&own).is_ok() && from("https://friend.example").is_ok());
    for origin in [
        "https://other.example",
        "null",
        "http://127.0.0.1",
        &format!("{own}.other.example"),
    ] {
        says(from(origin).unwrap_err(), "403");
    }
    let ask = |origin| {
        hosted.request(
            "OPTIONS /rooms/a/pictures/b",
            &format!("Origin: {origin}\r\n"),
            b"",
        )
    };
    says(
        ask("https://friend.example").head,
        "access-control-allow-origin: https://friend.example",
    );
    assert_eq!(ask("https://other.example").status, 403);
}

#[test]
fn pictures_are_kept_by_hash_for_a_rooms_members() {
    let hosted = Hosted::with(|config| config.limits.picture_bytes = 30);
    let [ann, stranger] = [(); 2].map(|()| Player::create(hosted.port, TILES, &[HUMAN; 2]));
    let watcher = ann.invite(hosted.port, "Cy");
    let bearer = |player: &Player| format!("Authorization: Bearer {}\r\n", player.welcome.token.0);
    let hash = |bytes: &str| {
        Sha256::digest(bytes)
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect::<String>()
    };
    let path = |bytes: &str| routes::picture(&ann.welcome.code, &hash(bytes));
    let put = |player, path: String, bytes: &str, length: usize| {
        let headers = format!("{}Content-Length: {length}\r\n", bearer(player));
        hosted.request(&format!("PUT /{path}"), &headers, bytes.as_bytes())
    };
    let picture = "<svg>a picture</svg>";
    assert_eq!(put(&stranger, path(picture), "", 0).status, 401);
    assert_eq!(put(&watcher, path(picture), "", 0).status, 403);
    says(
        put(&ann, path(picture), "another thing, longer", 21).body,
        "does not match",
    );
    says(
        put(&ann, path(picture), "", limits::PICTURE_BYTES + 1).body,
        "at most 32 MB",
    );
    says(
        put(&ann, routes::picture(&ann.welcome.code, "..%2Fa"), "", 0).body,
        "64 lower-case",
    );
    assert_eq!(hosted.get(&path(picture), &bearer(&ann)).status, 404);
    for _ in 0..2 {
        assert_eq!(put(&ann, path(picture), picture, picture.len()).status, 204);
    }
    says(put(&ann, path("a second one"), "", 12).body, "no space");

    let mut copy = Hosted::copy_of(hosted.folder.path());
    let fetched = copy.get(&path(picture), &bearer(&watcher));
    assert_eq!(fetched.body, picture);
    says(fetched.head, "application/octet-stream");
    assert_eq!(copy.get(&path(picture), &bearer(&stranger)).status, 401);
    let elsewhere = routes::picture(&stranger.welcome.code, &hash(picture));
    assert_eq!(copy.get(&elsewhere, &bearer(&stranger)).status, 404);

    copy.server = None;
    copy.database()
        .execute("UPDATE rooms SET expires = 1", [])
        .unwrap();
    copy.restart();
    assert_eq!(
        fs::read_dir(copy.folder.path().join("rooms/pictures"))
            .unwrap()
            .count(),
        0
    );
}
