//! Windfall, tested through what the crate offers.

use baize_catalog::{AnyGame, Entry};
use baize_example::{Action, Fruit, State, TileId, View, Windfall};
use baize_host::{Effect, Host, Request, Update};
use baize_rules::{Chance, Control, Game, Level, Player, Seat, Setup, Viewer, laws};
use std::collections::VecDeque;

fn with_tiles(rows: &str) -> Setup {
    let mut setup = Setup::new("windfall", 2);
    let table = format!("fruit,count,tiles\n{rows}");
    setup.tables.insert("tiles.tsv".into(), table);
    setup
}

#[test]
fn every_setup_keeps_the_laws() {
    for (seed, setup) in (0..).zip(laws::setups::<Windfall>()) {
        laws::check::<Windfall>(&setup, seed).unwrap();
    }
}

/// Ann picks 3 apples and then 3 more: a box of five and one over, for 4 points. Bo may not pick
/// from under the wasp, and takes 2 plums twice, which fill no box and cost 4.
#[test]
fn a_full_box_pays_and_loose_fruit_costs() {
    let game = Windfall::new(&with_tiles("apple,3,4\nplum,2,4")).unwrap();
    let view = View {
        bough: [0, 1, 4, 5].map(TileId),
        wasp: None,
        baskets: vec![Vec::new(); 2],
    };
    assert_eq!(game.tile(view.bough[2]).fruit, Fruit::Plum);
    let stack = [2, 3, 6, 7].map(TileId).into();
    let mut state = game.load(State { view, stack }).unwrap();
    let (ann, bo) = (Seat(0), Seat(1));
    for (seat, place) in [(ann, 0), (bo, 2), (ann, 1), (bo, 3)] {
        if let Some(guarded) = state.view.wasp {
            assert!(game.check(&state, seat, &Action::Pick(guarded)).is_err());
        }
        game.check(&state, seat, &Action::Pick(place)).unwrap();
        game.apply(&mut state, seat, &Action::Pick(place), &mut |_, _| {});
    }
    let outcome = game.outcome(&state).unwrap();
    assert_eq!(outcome.scores, [4, -4]);
    assert_eq!(Vec::from(outcome.winners), [ann]);
}

#[test]
fn a_mistake_in_the_table_is_named_by_its_cell() {
    let problem = Windfall::new(&with_tiles("Apple,1,9\nfig,2,4"))
        .err()
        .unwrap();
    assert!(
        problem
            .to_string()
            .starts_with("tiles.tsv, row 3, column fruit")
    );
}

#[test]
fn an_impossible_position_is_refused() {
    let game = Windfall::new(&Setup::new("windfall", 2)).unwrap();
    let damages: [fn(&mut State); 3] = [
        |state| state.stack[0] = TileId(200),
        |state| state.view.baskets.clear(),
        |state| state.view.wasp = Some(4),
    ];
    for damage in damages {
        let mut state = game.start(Chance::new(1));
        damage(&mut state);
        assert!(game.load(state).is_err());
    }
}

#[test]
fn a_host_plays_it_with_every_level_of_bot_and_resumes_the_save() {
    let game = AnyGame::new::<Windfall>(&Setup::new("windfall", 4)).unwrap();
    let bots = [Level::Random, Level::Easy, Level::Normal, Level::Hard].map(Control::Bot);
    let mut host = Host::with_game(game.clone(), Player::seated(&bots), 1.into(), true).unwrap();
    let mut effects = VecDeque::from(host.begin());
    while let Some(effect) = effects.pop_front() {
        if let Effect::Think(job) = effect {
            effects.extend(host.answer(&job, job.think_all(&game)));
        }
    }
    let save = host.save();
    assert!(save.finished);
    assert_eq!(Host::resume_with_game(game, &save).unwrap().0.save(), save);
}

#[test]
fn the_lesson_is_played_by_its_marked_gestures() {
    let (game, lesson) = Entry::of::<Windfall>().lesson().unwrap();
    let mut presenter = game.presenter();
    let mut host = Host::guided(game, lesson).unwrap();
    let (seat, mut effects) = (Seat(0), host.begin());
    let (mut scores, mut previews) = (Vec::new(), Vec::new());
    while let Some(wanted) = host.guidance().unwrap().action {
        let asked = effects.iter().find_map(|effect| match effect {
            Effect::Send(Viewer::Seat(Seat(0)), Update::Standing(standing)) => Some(standing),
            _ => None,
        });
        let standing = asked.unwrap();
        presenter.show(&standing.view).unwrap();
        let gesture = presenter.gesture_for(seat, &wanted).unwrap();
        scores.push(presenter.layout().seats[0].score);
        previews.push(
            presenter
                .preview(seat, &gesture)
                .unwrap()
                .text
                .spell(&[""; 0]),
        );
        presenter.make(seat, &gesture).unwrap();
        let (prompt, action) = (standing.prompt.unwrap(), presenter.next(seat).unwrap());
        effects = host.handle(Viewer::Seat(seat), Request::Act { prompt, action });
    }
    // Its words name these, and would be wrong after any change to the deal.
    assert_eq!(previews, ["3 apples: -3", "2 apples: +8"]);
    assert_eq!(scores, [0, -3]);
}
