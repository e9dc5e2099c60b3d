//! Saves hold only a seed, so a change in any of these numbers changes every old game.

use baize_rules::{Chance, Json, Seed};

#[test]
fn the_generator_is_chacha8() {
    // The first bytes of the cipher's stream for a key of zeros.
    let stream = [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6];
    assert_eq!(Chance::new(0).bits().to_le_bytes(), stream);
}

#[test]
fn shuffles_and_ranges_are_those_of_format_1() {
    let mut chance = Chance::new(7);
    let mut pile: Vec<u8> = (0..72).collect();
    chance.shuffle(&mut pile);
    let ranges = [1, 2, 6, 72, 1000, 3_000_000_000].map(|limit| chance.below(limit));
    assert_eq!(pile[..12], [60, 2, 65, 0, 56, 43, 5, 36, 50, 66, 30, 40]);
    assert_eq!(pile[68..], [41, 26, 62, 21]);
    assert_eq!(ranges, [0, 0, 3, 39, 952, 2_277_740_751]);
    assert_eq!(chance.pick(&pile), Some(&26));
    let bots = Chance::stream(7, u64::MAX).bits();
    assert_eq!(bots, 17_761_910_334_200_914_990);
}

#[test]
fn skipping_is_drawing_and_throwing_away() {
    let mut drawn = Chance::new(3);
    for draws in 0..100 {
        let mut skipped = Chance::new(3);
        skipped.skip(draws);
        assert_eq!(skipped.bits(), drawn.bits());
    }
}

#[test]
fn a_seed_is_a_number_only_while_json_tools_keep_it_exact() {
    let large = format!("\"0000000000002000{}\"", "0".repeat(48));
    let full = format!("\"{}\"", "ab".repeat(32));
    for (seed, text) in [
        (Seed::from(7), "7"),
        (Seed::from(1 << 53), &large),
        (Seed([0xab; 32]), &full),
    ] {
        assert_eq!(Json::of(&seed).as_str(), text);
        assert_eq!(Json::of(&seed).parse(), Ok(seed));
    }
    for wrong in ["ab".repeat(31), "ab".repeat(33), "é".repeat(32)] {
        assert!(Json::of(&wrong).parse::<Seed>().is_err());
    }
}
