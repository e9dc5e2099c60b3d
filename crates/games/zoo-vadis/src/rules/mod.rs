//! The rules.

pub mod about;
pub mod action;
mod audit;
mod check;
mod choices;
pub mod fault;
mod haggle;
pub mod hand;
pub mod motion;
mod moves;
mod objection;
pub mod offer;
pub mod play;
pub mod position;
pub mod promises;
mod resolve;
mod restore;
mod sample;
pub mod state;
mod validity;
pub mod zoo;

use crate::components::{ANIMALS_EACH, Board, Components, STARTING_LAURELS, Species, TILES_EACH};
use crate::table::Grounds;
use crate::{Action, Figure, Ledger, Phase, Player, Position, Tokens, Turn, View, words};
use about::{MAX_PLAYERS, Options};
use baize_pieces::{Refusal, Seat, SeatSet, Told};
use baize_rules::{
    About, Chance, Game, OptionSpec, Outcome, Problem, ScoreLine, Setup, Undo, Viewer,
};
use fault::Fault;
use play::{Event, Play};
use state::State;
use std::sync::OnceLock;
use zoo::Zoo;

/// The game, with one set of component tables and one choice of options.
pub struct ZooVadis {
    pub(crate) options: Options,
    pub(crate) components: Components,
    /// Worked out when the game is first shown or told.
    pub(crate) grounds: OnceLock<Grounds>,
}

impl ZooVadis {
    pub fn components(&self) -> &Components {
        &self.components
    }

    pub(crate) fn board(&self) -> &Board {
        &self.components.board
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.options.players)
    }

    pub(crate) fn is_seated(&self, seat: Seat) -> bool {
        seat.0 < self.options.players
    }

    pub(crate) fn after(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.options.players)
    }

    /// Every seat, beginning with this one.
    pub(crate) fn clockwise(&self, first: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        (first.0..self.options.players).chain(0..first.0).map(Seat)
    }

    pub(crate) fn winner(&self, state: &State) -> Option<Seat> {
        state.zoo.leader(|seat| state.hand(seat).worth())
    }
}

impl Game for ZooVadis {
    type State = State;
    type Position = Position;
    type View = View;
    type Action = Action;
    type Event = Event;
    type Fault = Fault;

    const ABOUT: About = about::ABOUT;

    fn options(players: u8) -> Vec<OptionSpec> {
        Options::specs(players)
    }

    fn new(setup: &Setup) -> Result<Self, Problem> {
        let setup = setup.resolved(&Self::ABOUT, &Options::specs(setup.players))?;
        Ok(Self {
            options: Options::of(&setup)?,
            components: Components::read(&setup)?,
            grounds: OnceLock::new(),
        })
    }

    fn start(&self, mut chance: Chance) -> State {
        let (options, components) = (&self.options, &self.components);
        let mut zoo = Zoo::empty(components.keeper);
        let mut bag = components.bag.clone();
        chance.shuffle(&mut bag);
        zoo.laurels[..self.board().spaces.len()].fill_with(|| bag.pop());
        for &exhibit in &components.peacocks {
            zoo.put(exhibit, Figure::Peacock);
        }
        let mut unchosen = Species::ALL.to_vec();
        unchosen.retain(|&species| !options.species.contains(&Some(species)));
        chance.shuffle(&mut unchosen);
        let mut hands = [Tokens::NONE; MAX_PLAYERS];
        for seat in self.seats() {
            if let Some(species) = options.species[seat.index()].or_else(|| unchosen.pop()) {
                zoo.owners[species as usize] = Some(seat);
            }
            zoo.reserves[seat.index()] = ANIMALS_EACH;
            zoo.ready_tiles[seat.index()] = if options.abilities { TILES_EACH } else { 0 };
            hands[seat.index()] = Tokens::of(1, STARTING_LAURELS);
        }
        State {
            zoo,
            hands,
            players: [Player::default(); MAX_PLAYERS],
            bag,
            supply: components.ones - STARTING_LAURELS * options.players,
            quiet_turns: 0,
            raised_hands: SeatSet::EMPTY,
            promises: Vec::new(),
            turn: Turn::new(1, Seat(chance.below(options.players.into()) as u8)),
            last_move: None,
        }
    }

    fn save(&self, state: &State) -> Position {
        self.position_of(state)
    }

    fn load(&self, position: Position) -> Result<State, Problem> {
        self.restore(&position)
    }

    fn active(&self, state: &State) -> SeatSet {
        state.turn.asked().map_or(SeatSet::EMPTY, SeatSet::only)
    }

    fn list(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        if state.turn.asked() == Some(seat) {
            self.list_actions(state, out);
        }
    }

    fn sample(&self, state: &State, seat: Seat, chance: &mut Chance) -> Action {
        self.sample_action(state, seat, chance)
    }

    fn check(&self, state: &State, seat: Seat, action: &Action) -> Result<(), Fault> {
        self.judge(state, seat, action)
    }

    fn explain(&self, fault: &Fault) -> Refusal {
        Refusal {
            text: words::refusal(*fault),
            culprits: self.grounds().culprits(*fault),
        }
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Action,
        step: &mut impl FnMut(&State, Event),
    ) -> Undo {
        let play = Play {
            game: self,
            state,
            step,
            undo: Undo::Free,
        };
        play.run(seat, action)
    }

    /// Only the floor is passed. An answer is never forced, as that would tell of an empty hand.
    fn automatic(&self, state: &State, seat: Seat, humans: SeatSet) -> Option<Action> {
        let has_floor = state.turn.phase == Phase::Floor(seat) && state.turn.thread.is_none();
        let is_asked =
            || state.raised_hands.contains(seat) || state.objector(self, humans) == Some(seat);
        (has_floor && humans.contains(seat) && !is_asked()).then_some(Action::Pass)
    }

    fn decline(&self, state: &State, seat: Seat) -> Option<Action> {
        let turn = &state.turn;
        match turn.phase {
            _ if turn.asked() != Some(seat) => None,
            _ if turn.thread.is_some() => Some(Action::Decline(None)),
            Phase::Floor(_) => Some(Action::Pass),
            _ => None,
        }
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        self.view_of(state, viewer)
    }

    fn tell(&self, state: &State, event: &Event, _: Viewer) -> Option<Told> {
        words::log_line(self, state, event)
    }

    fn guess(&self, view: &View, chance: &mut Chance) -> State {
        self.guess_state(view, chance)
    }

    fn reshuffle(&self, state: &mut State, _: &State, chance: &mut Chance) {
        chance.shuffle(&mut state.bag);
    }

    fn scores(&self, state: &State) -> Vec<i32> {
        self.seats()
            .map(|seat| state.hand(seat).worth() as i32)
            .collect()
    }

    fn turns(&self, state: &State) -> u32 {
        state.turn.number - u32::from(state.turn.phase != Phase::Over)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let line = |(index, (label, _)): (usize, (&str, i32))| ScoreLine {
            label: label.to_owned(),
            points: (self
                .seats()
                .map(|seat| state.players[seat.index()].ledger.lines()[index].1))
            .collect(),
        };
        (state.turn.phase == Phase::Over).then(|| Outcome {
            scores: self.scores(state),
            winners: self.winner(state).into_iter().collect(),
            sheet: Ledger::default()
                .lines()
                .into_iter()
                .enumerate()
                .map(line)
                .collect(),
        })
    }

    fn audit(&self, state: &State) -> Result<(), Problem> {
        self.audit_state(state)
    }
}
