use baize_rules::{Control, Json, Player, Recorded, Save, Seat, Seed, Setup, TakeBack};

fn sample() -> Save {
    let mut setup = Setup::new("toy", 2).with("speed", "slow");
    (setup.tables).insert("cards.tsv".into(), "a\t\"b\"\r\n".into());
    let mut players = Player::seated(&[Control::Human; 2]);
    players[1].name = "Zoë {\"".into();
    let mut save = Save::new(&setup, 1, players, Json::of(&[[7; 30]; 3]));
    save.seed = Seed([9; 32]);
    save.start = Some(Json::of(&"start"));
    let (seat, action) = (Seat(1), Json::of(&"nod"));
    save.actions = vec![Recorded { seat, action }];
    save.take_backs = vec![TakeBack { seat, after: 0 }];
    save
}

fn text() -> String {
    String::from_utf8(sample().to_bytes()).unwrap()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, words: &str) {
    let sentence = Save::from_bytes(bytes.as_ref()).unwrap_err().to_string();
    assert!(sentence.contains(words), "{sentence}");
    assert!(sentence.ends_with('.') && sentence.len() < 1000 && !sentence.contains('\n'));
}

#[test]
fn a_save_opens_however_an_editor_wrote_it() {
    let windows = format!("\u{feff}{}", text().replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spread = text().replace(",7", ",\n\t7");
    for bytes in [text().into(), windows.into(), wide, spread.into()] {
        assert_eq!(Save::from_bytes(&bytes), Ok(sample()));
    }
}

#[test]
fn a_save_cut_anywhere_is_said_to_be_cut_short() {
    let text = text();
    let bytes = text.trim_end().as_bytes();
    (1..bytes.len()).for_each(|end| assert_refused(&bytes[..end], "cut short"));
    assert_refused("", "empty");
}

#[test]
fn other_files_are_told_from_saves() {
    for other in [&b"\x89PNG\r\n"[..], b"[1]", b"{}", b"{\"format\":\"x\"}"] {
        assert_refused(other, "not a Baize save");
    }
    assert_refused(r#"{"format":2,"game":{"quite":"different"}}"#, "newer");
    assert_refused(vec![b' '; (64 << 20) + 1], "64 MB");
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    assert_refused(text().replace("\"nod\"", &deep), "nested");
    let latin: Vec<u8> = text().chars().map(|c| c as u8).collect();
    assert_refused(latin, "UTF-8");
}

#[test]
fn a_slip_of_the_hand_is_placed() {
    assert_refused(text().replace("\"toy\",", "\"toy\""), "line 4");
    assert_refused(text().replace("\"actions\"", "\"action\""), "`actions`");
    assert_refused(
        text().replace("\"format\": 1", "\"format\": \"1\""),
        "whole number 1",
    );
    assert_refused(text().replace("human", &"x".repeat(99_999)), "hard");
}

#[test]
fn players_must_fit_a_table() {
    let edited = |edit: fn(&mut Vec<Player>)| {
        let mut save = sample();
        edit(&mut save.players);
        save.to_bytes()
    };
    assert_refused(edited(Vec::clear), "not 0");
    assert_refused(edited(|p| p.resize(9, p[0].clone())), "not 9");
    assert_refused(edited(|p| p.truncate(1)), "seat 1");
    assert_refused(edited(|p| p[1].name = " ".into()), "Player 2 has no name");
    assert_refused(edited(|p| p[0].name = "é".repeat(41)), "over 40");
    assert_refused(edited(|p| p[0].name = "a\u{1b}[2J".into()), "control");
    assert_refused(edited(|p| p[1].colour = p[0].colour), "both red");
    assert!(Save::from_bytes(&edited(|p| p[0].name = "é".repeat(40))).is_ok());
}
