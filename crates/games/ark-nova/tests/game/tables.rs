//! The tables, the words made from them, and positions that are loaded.

use crate::scene::*;
use baize_ark_nova::words::{self, action_cards, help};

fn edited(file: &str, from: &str, to: &str) -> Result<ArkNova, String> {
    let text = TABLES.iter().find(|table| table.file == file).unwrap().text;
    assert!(text.contains(from), "{from}");
    let mut setup = Setup::new("ark-nova", 2);
    setup.tables.insert(file.into(), text.replacen(from, to, 1));
    ArkNova::new(&setup).map_err(|problem| problem.to_string())
}

/// The interpreter matches on every `Effect`, so whatever is read is also carried out.
#[test]
fn an_effect_that_the_interpreter_does_not_know_is_refused() {
    for (file, from, to, message) in [
        (
            "animals.tsv",
            "sprint:3",
            "teleport:3",
            "row 2, column abilities: \"teleport:3\" is not an effect",
        ),
        ("animals.tsv", "sprint:3", "sprint", "is not a number"),
        ("animals.tsv", "standard:5", "cage:5", "column homes"),
        ("animals.tsv", "402\t", "401\t", "already a card 401"),
        (
            "sponsors.tsv",
            "easy-projects",
            "hard-projects",
            "column ongoing",
        ),
        (
            "sponsors.tsv",
            "own(research): rep:1",
            "own(research): fame:1",
            "is not an effect",
        ),
        (
            "sponsors.tsv",
            "per supports",
            "per friends",
            "is not something to count",
        ),
        (
            "projects.tsv",
            "cp:2; reef",
            "cp:2; coral",
            "column reward1",
        ),
        ("final-scoring.tsv", "feats", "feet", "column measure"),
        ("maps.tsv", "h2 = worker", "h2 = robot", "is not an effect"),
        ("maps.tsv", "c1 c6", "c1 c9", "is not a hex"),
        ("buildings.tsv", "kiosk\t", "pavilion\t", "already a row"),
        ("action-cards.tsv", "draw:1", "steal:1", "column s1"),
    ] {
        let problem = edited(file, from, to).err().unwrap();
        assert!(
            problem.starts_with(file) && problem.contains(message),
            "{problem}"
        );
    }
}

#[test]
fn an_owners_correction_is_played_and_explained() {
    let mut s = roomy();
    s.game = edited("animals.tsv", "sprint:3", "money:2 per #predator")
        .unwrap()
        .into();
    assert_eq!(s.animal(401).me().money, 60 - 17 + 4);
    assert!(
        help::card(&s.game, card(401)).contains(&"Gain 2 money for each predator icon.".to_owned())
    );
}

#[test]
fn every_animal_can_be_played_for_its_printed_points() {
    let start = roomy();
    for it in (start.game.components().zoo_deck & CardSet::ANIMALS).iter() {
        let (mut s, animal) = (start.clone(), start.game.components().animal(it).unwrap());
        s.upgraded(Animals)
            .own(&[223])
            .with(|me| me.conservation = 11)
            .hand(&[it.number()])
            .perform(Animals, 1);
        s.act(s.listed()[0]);
        while s.ask() != Ask::Turn {
            s.act(*s.listed().last().unwrap());
        }
        assert!(
            s.me().played.contains(it) && s.me().appeal >= animal.appeal,
            "{it:?}"
        );
        assert_eq!(
            s.gained(Reputation, Cause::Card(it)),
            i16::from(animal.reputation) + i16::from(it.number() == 540)
        );
    }
}

#[test]
fn help_is_made_from_the_data() {
    let s = scene();
    let says = |number| help::card(&s.game, card(number)).join(" ");
    assert!(
        says(402).contains("Needs: 3 predator icons.")
            && says(402).contains("Pack. Gain 1 appeal for each predator icon.")
    );
    assert!(says(231).contains(
        "In each break: gain 3, 6 or 9 money if you have at least 1, 3 or 5 primate icons."
    ));
    assert!(says(445).contains("Digging 2. Up to 2 times") && says(530).contains("Wave"));
    let parts = s.game.components();
    let texts = (parts
        .all_cards()
        .iter()
        .flat_map(|it| help::card(&s.game, it)))
    .chain(parts.goals.iter().map(|it| help::goal(parts, it.id)))
    .chain(BonusTile::ALL.map(help::bonus_tile))
    .chain(
        Alternate::ALL
            .into_iter()
            .flat_map(|it| [false, true].map(|side| action_cards::twist(it, side))),
    )
    .chain(
        words::reference(&s.game)
            .into_iter()
            .flat_map(|topic| topic.paragraphs),
    );
    for text in texts {
        assert!(
            text.ends_with('.')
                && !text.contains("..")
                && !text.contains("  ")
                && !text.contains('['),
            "{text}"
        );
    }
}

#[test]
fn refusals_name_what_is_missing() {
    let mut s = scene();
    s.built(Tile::Standard2, "i1 i2", 0)
        .built(Tile::Standard1, "h1", 1)
        .hand(&[404, 413, 444, 426, 420, 519]);
    s.display(&[405])
        .with(|me| me.money = 10)
        .perform(Animals, 2);
    for (action, words) in [
        (
            house(413, "i1"),
            "The animal needs an enclosure of size 3, and that one has size 2.",
        ),
        (
            house(444, "i1"),
            "It must touch 2 rock hexes, and there it touches 0.",
        ),
        (
            house(426, "i1"),
            "African Bush Elephant needs the Animals card on side II.",
        ),
        (
            house(420, "i1"),
            "Stoat needs 1 Europe icon, and your zoo has 0.",
        ),
        (
            house(519, "i1"),
            "Domestic Goat needs room for 1 cube in a petting zoo.",
        ),
        (house(404, "h1"), "That enclosure is occupied."),
        (
            house(405, "i1"),
            "That needs the Animals card upgraded to side II.",
        ),
    ] {
        assert_eq!(s.refusal(action), words);
    }
}

#[test]
fn impossible_positions_are_refused() {
    type Spoil = fn(&mut State);
    let cases: [(Spoil, &str); 7] = [
        (|it| it.private[0].hand.insert(card(401)), "two places"),
        (|it| _ = it.deck.pop(), "missing"),
        (|it| it.table.current = Seat(3), "seat"),
        (|it| it.table.players[1].appeal = 200, "player 2"),
        (
            |it| it.table.players[0].row[0].kind = Build,
            "lacks an action card",
        ),
        (|it| it.table.players[0].at_work = [200; 4], "workers"),
        (|it| it.table.phase = Phase::Over, "final scoring"),
    ];
    for (spoil, words) in cases {
        let mut s = scene();
        spoil(&mut s.state);
        let problem = s.game.load(s.state).unwrap_err().to_string();
        assert!(problem.contains(words), "{problem}");
    }
}
