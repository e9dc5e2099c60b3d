//! What the bots can be relied on to do. `examples/nova-figures.rs` measures how well they play.

use baize_ark_nova::components::*;
use baize_ark_nova::{Action, ArkNova, Building, Phase, State, Task};
use baize_bots::{Ask, Bot, Level, decide};
use baize_rules::{Chance, Game, Seat, Setup, Viewer, laws};

fn choice(game: &ArkNova, state: &State, level: Level, seed: u64) -> (Seat, Action) {
    let seat = game.active(state).first().unwrap();
    let view = game.view(state, Viewer::Seat(seat));
    let action = decide(
        game,
        &view,
        &Ask {
            seat,
            level,
            effort: 0.05,
            seed,
        },
    )
    .unwrap();
    game.check(state, seat, &action).unwrap();
    let reason = game
        .reason(&view, seat, &action)
        .spell(&["A", "B", "C", "D"]);
    assert!(
        reason.ends_with('.') && reason.len() < 90,
        "{action:?}: {reason}"
    );
    (seat, action)
}

/// Plays until the test holds or the game is over, and gives the actions.
fn play(
    game: &ArkNova,
    state: &mut State,
    levels: &[Level],
    stop: impl Fn(&State) -> bool,
) -> Vec<Action> {
    let mut actions = Vec::new();
    while let Some(seat) = game.active(state).first().filter(|_| !stop(state)) {
        let (seat, action) = choice(
            game,
            state,
            levels[seat.index() % levels.len()],
            actions.len() as u64,
        );
        game.apply(state, seat, &action, &mut |_, _| {});
        actions.push(action);
    }
    actions
}

fn card(number: u16) -> Card {
    Card::new(number).unwrap()
}

/// The first turn of two players on map A, with these cards in the hand and this one in slot 5.
fn first_turn(hand: &[u16], strongest: ActionKind) -> (ArkNova, State) {
    let game =
        ArkNova::new(&Setup::new(ArkNova::ABOUT.id, 2).with("marine_worlds", "off")).unwrap();
    let hand: Cards = hand.iter().map(|&it| card(it)).collect();
    let deal = |seed: u64| {
        let mut state = game.start(Chance::new(seed));
        play(&game, &mut state, &[Level::Random], |it| {
            it.table.phase == Phase::Turn
        });
        hand.iter()
            .all(|it| state.deck.contains(&it))
            .then_some(state)
    };
    let mut state = (0..).find_map(deal).unwrap();
    let seat = state.table.current.index();
    state.deck.retain(|&it| !hand.contains(it));
    state.discards = state.discards | std::mem::replace(&mut state.private[seat].hand, hand);
    state.table.players[seat].shift(strongest, 5);
    (game, state)
}

#[test]
fn bots_play_legally_give_reasons_and_finish_under_every_option() {
    for (seed, setup) in (0u64..).zip(laws::setups::<ArkNova>()) {
        let game = ArkNova::new(&setup).unwrap();
        let mut state = game.start(Chance::new(seed));
        play(&game, &mut state, &[Level::Easy, Level::Random], |_| false);
        let is_ended_by_score = state.table.last_turns.is_some();
        assert!(setup.players == 1 || is_ended_by_score, "{setup:?}");
    }
}

#[test]
fn looking_ahead_plays_a_whole_game_and_supports_projects() {
    let game = ArkNova::new(&Setup::new(ArkNova::ABOUT.id, 2).with("maps", "dealt")).unwrap();
    let mut state = game.start(Chance::new(1));
    play(&game, &mut state, &[Level::Normal, Level::Hard], |_| false);
    assert!(state.table.last_turns.is_some());
    assert!(state.table.players.iter().all(|it| it.supports() > 0));
}

#[test]
fn a_bot_builds_for_the_animal_that_it_holds() {
    // The alligator needs four hexes beside water, which the first enclosure of map A has not.
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let (game, mut state) = first_turn(&[479], ActionKind::Build);
        let (seat, build) = (
            state.table.current,
            Action::Perform {
                card: ActionKind::Build,
                x: 0,
            },
        );
        state.table.players[seat.index()].money = 30;
        game.apply(&mut state, seat, &build, &mut |_, _| {});
        play(&game, &mut state, &[level], |it| it.table.turns > 0);
        assert!(
            !game.zoo(&state.table, seat).homes(card(479)).is_empty(),
            "{level:?}"
        );
    }
}

#[test]
fn a_bot_takes_the_points_on_its_last_turn() {
    // Releasing the wolf, of 4 appeal, gives 5 conservation points: 11 points in all.
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let (game, mut state) = first_turn(&[118, 417], ActionKind::Association);
        let seat = state.table.current.index();
        state.private[seat].hand.remove(card(417));
        state.table.last_turns = Some(0);
        let player = &mut state.table.players[seat];
        player.played.insert(card(417));
        (player.appeal, player.conservation) = (40, 12);
        player
            .buildings
            .iter_mut()
            .for_each(|it: &mut Building| it.load = it.tile.standard_size().map_or(0, |_| 1));
        let actions = play(&game, &mut state, &[level], |it| it.table.turns > 0);
        let task = Task::Support {
            project: card(118),
            slot: 1,
        };
        assert!(
            actions.contains(&Action::Task { task, extra: 0 }),
            "{level:?}: {actions:?}"
        );
    }
}

#[test]
fn a_hint_names_the_animal_that_an_enclosure_is_for() {
    let (game, state) = first_turn(&[404], ActionKind::Build);
    let (seat, hexes) = (state.table.current, "c4 c5".parse().unwrap());
    let action = Action::Place {
        tile: Tile::Standard2,
        hexes,
    };
    let reason = game.reason(&game.view(&state, Viewer::Seat(seat)), seat, &action);
    assert_eq!(reason.spell(&["A", "B"]), "It can house your Caracal.");
}
