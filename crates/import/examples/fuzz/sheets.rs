//! A spreadsheet that is accepted must give a game that sets up and begins, or a deck.
//! The first line of a case names the game and the table.

use crate::{files, mutate};
use baize_import::own::{Becomes, Haul, Plan, Sort};
use baize_pieces::Seat;
use baize_rules::{Chance, Control, Player, Setup, sheet};
use baize_sandbox::{Op, Sandbox};

const DECK: &str = "My cards\nTitle,Text,Count,Picture\nSalt,\"Worth 2,\nor \"\"3\"\"\",4,art/salt.png\n\
    Tar,,,\n,,,\nRope,Ties,1,rope";

pub fn case(chance: &mut Chance) -> Vec<u8> {
    if mutate::one_in(chance, 2) {
        let mut bytes = mutate::text(chance, DECK, &[',']).into_bytes();
        mutate::bytes(chance, &mut bytes);
        return [b"deck deck.csv\n".into(), bytes].concat();
    }
    let about = chance.pick(baize_catalog::games()).unwrap().about();
    let table = chance.pick(about.tables).unwrap();
    let mut text = mutate::text(chance, table.text, &['\t', ',']);
    if mutate::one_in(chance, 8) {
        text = text.replace('\t', mutate::pick(chance, &[",", ";"]));
    }
    let mut bytes = text.into_bytes();
    if mutate::one_in(chance, 10) {
        mutate::bytes(chance, &mut bytes);
    }
    [format!("{} {}\n", about.id, table.file).into_bytes(), bytes].concat()
}

pub fn run(bytes: &[u8]) -> bool {
    let (head, bytes) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    let (game, file) = str::from_utf8(head)
        .unwrap()
        .trim()
        .split_once(' ')
        .unwrap();
    if game == "deck" {
        return deck(file, bytes);
    }
    let Ok(text) = sheet::decode(file, bytes) else {
        return false;
    };
    let mut chance = Chance::new(bytes.len() as u64);
    let about = baize_catalog::find(game).unwrap().about();
    let players =
        about.min_players + chance.below((about.max_players - about.min_players + 1).into()) as u8;
    let mut setup = Setup::new(game, players);
    setup.tables.insert(file.into(), text);
    let Ok(game) = baize_catalog::open(&setup) else {
        return false;
    };
    // Setting up takes far longer than reading does.
    if !mutate::one_in(&mut chance, 3) {
        return true;
    }
    for pile in game.unpack(1.into()).piles {
        assert!(game.artist().model(&pile.items[0].model).is_some());
    }
    let mut state = game.start(1.into());
    for _ in 0..20 {
        let Some(seat) = state.active().iter().next() else {
            break;
        };
        let Some(action) = chance.pick(&state.actions(seat)).cloned() else {
            break;
        };
        assert!(state.apply(seat, &action, &mut |_| ()).is_ok());
    }
    game.load(&state.position()).unwrap();
    true
}

fn deck(file: &str, bytes: &[u8]) -> bool {
    let mut haul = Haul::default();
    haul.take("art/salt.png", Sort::Picture, Ok(files::PNG.clone()));
    haul.take(file, Sort::Spreadsheet, Ok(bytes.into()));
    if haul.spreadsheet.is_none() {
        return false;
    }
    let piles = Plan::new(&haul, Becomes::choices(&haul)[0])
        .piles(&haul)
        .unwrap();
    let mut sandbox = Sandbox::new(&Player::seated(&[Control::Human]), 1.into());
    let near = Default::default();
    sandbox.apply(Seat(0), &Op::Add { piles, near }).unwrap();
    true
}
