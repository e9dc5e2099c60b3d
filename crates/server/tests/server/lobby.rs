use crate::{HUMAN, Hosted, TILES, player::*, says};
use baize_host::{Host, Request};
use baize_online::*;
use baize_rules::{Control, Json, Level, Save, Seat, Setup, Viewer};
use serde_json::Value;

const START: Command = Command::Start {
    bots: Level::Random,
};

fn occupants(player: &Player) -> Vec<Occupant> {
    player
        .room()
        .chairs
        .iter()
        .map(|chair| chair.occupant)
        .collect()
}

#[test]
fn people_take_seats_and_bots_fill_the_rest() {
    let hosted = Hosted::new();
    let mut ann = Player::create(hosted.port, TILES, &[HUMAN; 2]);
    let mut bob = ann.invite(hosted.port, "Bob");
    let [ann_sits, bob_sits] = [&ann, &bob].map(|player| Occupant::Member(player.welcome.you));
    says(bob.refused(Command::Sit(Seat(0))), "taken");
    says(bob.refused(Command::Sit(Seat(9))), "no such seat");
    says(bob.refused(START), "owner");
    says(
        ann.refused(Command::Configure(Setup::new("zoo-vadis", 2))),
        "3 to 7 players",
    );
    ann.obeyed(Command::Configure(Setup::new("zoo-vadis", 5)));
    bob.obeyed(Command::Sit(Seat(4)));
    ann.obeyed(Command::Configure(Setup::new("zoo-vadis", 4)));
    let control = Control::Bot(Level::Easy);
    ann.obeyed(Command::Fill {
        seat: Seat(2),
        control,
    });
    let mut watcher = ann.invite(hosted.port, "bob");
    assert_eq!(watcher.room().members[2].name, "bob 2");
    ann.obeyed(START);

    watcher.catch_up();
    let bots = [Level::Easy, Level::Random].map(Occupant::Bot);
    assert_eq!(occupants(&watcher), [ann_sits, bob_sits, bots[0], bots[1]]);
    assert_eq!((watcher.room().phase, watcher.seat), (Phase::Playing, None));
    let view: Value = watcher.standing().view.parse().unwrap();
    assert!(view["hands"].as_array().unwrap().iter().all(Value::is_null));
    assert!(!watcher.standing().waiting.is_empty());
    says(watcher.refused(Command::Sit(Seat(2))), "has begun");
    says(
        watcher.refused(Command::Play(Request::Undo)),
        "Only a player",
    );
    says(bob.refused(Command::Stand), "has begun");
}

#[test]
fn corrected_tables_travel_with_the_room() {
    let hosted = Hosted::new();
    let mut setup = baize_catalog::open(&Setup::new(TILES, 2))
        .unwrap()
        .setup_with_tables();
    let (file, text) = setup
        .tables
        .first_key_value()
        .map(|(file, text)| (file.clone(), text.clone()))
        .unwrap();
    let found = |setup: &Setup| {
        Player::found(
            hosted.port,
            Founding::Game {
                setup: setup.clone(),
                seats: vec![HUMAN; 2],
            },
        )
    };
    setup.tables.insert(file.clone(), "nonsense".into());
    says(found(&setup).err().unwrap().text, &file);

    let mut lines: Vec<_> = text.lines().collect();
    let last = lines.len() - 1;
    lines.swap(last, last - 1);
    setup.tables.insert(file.clone(), lines.join("\n"));
    let mut ann = found(&setup).unwrap();
    ann.obeyed(START);
    let copy = Hosted::copy_of(hosted.folder.path());
    let bob = ann.invite(copy.port, "Bob");
    assert!(
        matches!(&bob.room().activity, Activity::Game { corrected, .. } if *corrected == [file])
    );
    assert_eq!(bob.game.unwrap().setup(), &setup);
}

#[test]
fn bots_play_to_the_end_and_the_room_plays_again() {
    let hosted = Hosted::new();
    let mut ann = start_game(hosted.port, TILES, &[HUMAN, Control::Bot(Level::Easy)]).remove(0);
    let mut prompts = Vec::new();
    says(ann.refused(Command::Again), "not over");
    while {
        ann.wait_until(|ann| ann.is_asked() || ann.standing().outcome.is_some());
        ann.is_asked()
    } {
        prompts.push(ann.standing().prompt);
        ann.obeyed(ann.random_move());
    }
    let heard = ann.obeyed(Command::Download);
    let Some(ToClient::Save(save)) = heard.last() else {
        panic!("{heard:?}")
    };
    let replay = baize_host::replay(&Save::from_bytes(&save.to_bytes()).unwrap(), Viewer::Public);
    assert_eq!(replay.unwrap().outcome, ann.standing().outcome);
    assert_eq!(
        (ann.room().phase, &*save.players[0].name),
        (Phase::Over, "Ann")
    );

    ann.obeyed(Command::Again);
    ann.obeyed(Command::Configure(Setup::new(TILES, 2)));
    let copy = Hosted::copy_of(hosted.folder.path());
    let mut late = ann.invite(copy.port, "Bob");
    assert!(late.room().has_last_game);
    assert_eq!(late.obeyed(Command::Download).last(), heard.last());
    ann.obeyed(START);
    says(ann.refused(Command::Download), "until the game is over");
    ann.wait_until(Player::is_asked);
    assert!(!prompts.contains(&ann.standing().prompt));
}

#[test]
fn a_local_save_goes_on_with_the_same_views_and_other_draws() {
    let hosted = Hosted::new();
    for name in [
        "unfinished",
        "zoo-vadis",
        "ad-astra",
        "world-wonders",
        "ark-nova",
        "finished",
    ] {
        let file = format!(
            "{}/../../tests/saves/format-1-{name}.baize",
            env!("CARGO_MANIFEST_DIR")
        );
        let mut save = Save::from_bytes(&std::fs::read(file).unwrap()).unwrap();
        save.players
            .iter_mut()
            .for_each(|player| player.control = HUMAN);
        let (mut local, _) = Host::resume(&save).unwrap();
        if local.is_over() {
            says(
                Player::found(hosted.port, Founding::Continue(save))
                    .err()
                    .unwrap()
                    .text,
                "is over",
            );
            continue;
        }
        local.begin();
        let save = local.save();
        let mut players =
            vec![Player::found(hosted.port, Founding::Continue(save.clone())).unwrap()];
        says(
            players[0].refused(Command::Configure(Setup::new(TILES, 2))),
            "saved game",
        );
        for seat in Seat::all(save.players.len() as u8).skip(1) {
            players.push(players[0].invite(hosted.port, "Guest"));
            players[seat.index()].obeyed(Command::Sit(seat));
        }
        players[0].obeyed(START);
        catch_up(&mut players);
        let state = local.game().load(&save.position).unwrap();
        for player in &players {
            assert_eq!(
                player.standing().view,
                state.view(Viewer::Seat(player.seat.unwrap())),
                "{name}"
            );
        }

        let stored = "SELECT body -> '$.game.save' FROM parts, rooms WHERE room = id AND code = ? AND name = 'table'";
        let code = [players[0].welcome.code.to_string()];
        let online: String = hosted
            .database()
            .query_row(stored, code, |row| row.get(0))
            .unwrap();
        let online = Save::from_bytes(online.as_bytes()).unwrap();
        assert_ne!(online.position, save.position, "{name}");
        assert_ne!(Json::of(&online.seed), Json::of(&save.seed));
    }
}
