//! The game through its public interface.

mod bots;
mod naive;
mod play;
mod positions;
mod table;
mod tile_table;

use baize_ark_of_the_covenant::{Action, ArkOfTheCovenant, View, components};
use baize_pieces::{Colour, Text};
use baize_rules::{Chance, Game, Seat, Setup, Viewer};

type State = <ArkOfTheCovenant as Game>::State;

fn setup(players: u8) -> Setup {
    Setup::new(ArkOfTheCovenant::ABOUT.id, players)
}

fn game(players: u8) -> ArkOfTheCovenant {
    ArkOfTheCovenant::new(&setup(players)).unwrap()
}

fn spell(text: &Text) -> String {
    text.spell(&Colour::ALL.map(Colour::name))
}

fn listed(game: &ArkOfTheCovenant, state: &State) -> Vec<Action> {
    let mut actions = Vec::new();
    for seat in game.active(state).iter() {
        game.list(state, seat, &mut actions);
    }
    actions
}

/// Plays at random, showing each state with the action about to be made in it.
fn random_game(
    game: &ArkOfTheCovenant,
    seed: u64,
    mut visit: impl FnMut(&State, Seat, &Action),
) -> State {
    let (mut state, mut chance) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
    while let Some(seat) = game.active(&state).first() {
        let action = game.sample(&state, seat, &mut chance);
        visit(&state, seat, &action);
        game.apply(&mut state, seat, &action, &mut |_, _| {});
    }
    state
}

/// A two-player game that Red starts, with only the listed tiles in its pile, in that order.
struct Staged {
    game: ArkOfTheCovenant,
    state: State,
}

impl Staged {
    fn new(pile: &[&str]) -> Self {
        let row = |line: &str| {
            let mut cells: Vec<String> = line.split('\t').map(str::to_owned).collect();
            if let Ok(start) = cells[2].parse::<usize>() {
                cells[1] = (start + pile.iter().filter(|&&id| id == cells[0]).count()).to_string();
            }
            cells.join("\t") + "\n"
        };
        let mut setup = setup(2).with("first_seat", "1");
        setup.tables.insert(
            components::FILE.into(),
            components::BUILT_IN.lines().map(row).collect(),
        );
        let game = ArkOfTheCovenant::new(&setup).unwrap();
        let mut position = game.save(&game.start(Chance::new(0)));
        position.table.drawn = Some(pile[0].into());
        position.pile = pile[1..].iter().map(|&id| id.into()).collect();
        let state = game.load(position).unwrap();
        Self { game, state }
    }

    fn seat(&self) -> Seat {
        self.view().table.seat
    }

    fn view(&self) -> View {
        self.game.view(&self.state, Viewer::Public)
    }

    /// Makes actions that are written as JSON, one to a line, and returns their log.
    fn play(&mut self, actions: &str) -> Vec<String> {
        let mut log = Vec::new();
        for action in actions.lines().map(action) {
            let (seat, Self { game, state }) = (self.seat(), &mut *self);
            game.check(state, seat, &action).unwrap();
            game.apply(state, seat, &action, &mut |state, event| {
                log.extend(
                    game.tell(state, &event, Viewer::Public)
                        .map(|told| spell(&told.text)),
                );
            });
        }
        log
    }
}

fn action(json: &str) -> Action {
    serde_json::from_str(json).unwrap()
}
