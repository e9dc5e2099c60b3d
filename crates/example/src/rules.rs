//! Step 2: the rules.

use crate::components::{self, Fruit, TILES, Tile, TileId};
use crate::words;
use baize_pieces::{Refusal, Seat, SeatSet, Told};
use baize_rules::{
    About, Chance, Game, OptionSpec, Outcome, Problem, ScoreLine, Setup, Undo, Viewer, ensure,
    require,
};
use serde::{Deserialize, Serialize};

/// How many tiles hang on the bough.
pub const PLACES: u8 = 4;

/// The game, with one table of tiles and one choice of options.
pub struct Windfall {
    pub(crate) players: u8,
    pub(crate) box_size: i32,
    pub(crate) tiles: Vec<Tile>,
}

/// All that is public, which is all but the order of the stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct View {
    pub bough: [TileId; PLACES as usize],
    /// The place that was filled last.
    pub wasp: Option<u8>,
    pub baskets: Vec<Vec<TileId>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub view: View,
    /// From the bottom up.
    pub stack: Vec<TileId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes the tile at a place of the bough, counted from 0.
    Pick(u8),
}

pub struct Picked {
    pub seat: Seat,
    pub tile: TileId,
}

#[derive(Debug)]
pub enum Fault {
    NotYourTurn,
    NoSuchPlace,
    Guarded,
}

impl View {
    fn turns(&self) -> usize {
        self.baskets.iter().map(Vec::len).sum()
    }

    fn face_up(&self) -> impl Iterator<Item = TileId> {
        self.baskets.iter().flatten().chain(&self.bough).copied()
    }

    pub(crate) fn open_places(&self) -> impl Iterator<Item = u8> {
        (0..PLACES).filter(|&place| self.wasp != Some(place))
    }

    pub(crate) fn at(&self, place: u8) -> TileId {
        self.bough[usize::from(place)]
    }
}

// What the bot and the table ask too takes a view, which is all that they have.
impl Windfall {
    pub fn tile(&self, id: TileId) -> Tile {
        self.tiles[usize::from(id.0)]
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = TileId> {
        (0..self.tiles.len() as u8).map(TileId)
    }

    pub(crate) fn left(&self, view: &View) -> usize {
        self.tiles.len() - usize::from(PLACES) - view.turns()
    }

    fn mover(&self, view: &View) -> Option<Seat> {
        (self.left(view) > 0).then(|| Seat(view.turns() as u8 % self.players))
    }

    pub(crate) fn judge(&self, view: &View, seat: Seat, place: u8) -> Result<(), Fault> {
        require(self.mover(view) == Some(seat), Fault::NotYourTurn)?;
        require(place < PLACES, Fault::NoSuchPlace)?;
        require(view.wasp != Some(place), Fault::Guarded)
    }

    pub(crate) fn held(&self, view: &View, seat: Seat, fruit: Fruit) -> i32 {
        let tiles = view.baskets[seat.index()].iter().map(|&id| self.tile(id));
        let alike = tiles.filter(|tile| tile.fruit == fruit);
        alike.map(|tile| i32::from(tile.count)).sum()
    }

    /// A point for each fruit in a full box, less one for each that is left over.
    pub(crate) fn worth(&self, held: i32) -> i32 {
        held - 2 * (held % self.box_size)
    }

    pub(crate) fn score(&self, view: &View, seat: Seat) -> i32 {
        let worth = |fruit| self.worth(self.held(view, seat, fruit));
        Fruit::ALL.map(worth).iter().sum()
    }

    /// What picking a tile would do to a score.
    pub(crate) fn gain(&self, view: &View, seat: Seat, tile: Tile) -> i32 {
        let held = self.held(view, seat, tile.fruit);
        self.worth(held + i32::from(tile.count)) - self.worth(held)
    }
}

impl Game for Windfall {
    type State = State;
    type Position = State;
    type View = View;
    type Action = Action;
    type Event = Picked;
    type Fault = Fault;

    const ABOUT: About = About {
        id: "windfall",
        name: "Windfall",
        designer: "The Baize project",
        blurb: "Pick fruit by the boxful, and mind the wasp.",
        min_players: 2,
        max_players: 4,
        minutes: 5,
        revision: 1,
        stand_ins: "",
        tables: &[TILES],
        presets: &[],
    };

    fn options(_players: u8) -> Vec<OptionSpec> {
        let words = ["box", "Size of a box", "How many of one fruit fill it."];
        vec![OptionSpec::new(words, [["5", "Five"], ["4", "Four"]])]
    }

    fn new(setup: &Setup) -> Result<Self, Problem> {
        let setup = setup.resolved(&Self::ABOUT, &Self::options(setup.players))?;
        setup.check_tables(&Self::ABOUT)?;
        Ok(Self {
            players: setup.players,
            box_size: if setup.options["box"] == "4" { 4 } else { 5 },
            tiles: components::read(&setup)?,
        })
    }

    fn start(&self, mut chance: Chance) -> State {
        let mut tiles: Vec<TileId> = self.ids().collect();
        chance.shuffle(&mut tiles);
        let view = View {
            bough: std::array::from_fn(|place| tiles[place]),
            wasp: None,
            baskets: vec![Vec::new(); self.players.into()],
        };
        let stack = tiles.split_off(PLACES.into());
        State { view, stack }
    }

    fn save(&self, state: &State) -> State {
        state.clone()
    }

    fn load(&self, position: State) -> Result<State, Problem> {
        self.audit(&position).map(|()| position)
    }

    fn active(&self, state: &State) -> SeatSet {
        self.mover(&state.view).into_iter().collect()
    }

    fn list(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        if self.mover(&state.view) == Some(seat) {
            out.extend(state.view.open_places().map(Action::Pick));
        }
    }

    fn sample(&self, state: &State, seat: Seat, chance: &mut Chance) -> Action {
        let mut actions = Vec::new();
        self.list(state, seat, &mut actions);
        *chance.pick(&actions).unwrap_or(&Action::Pick(0))
    }

    fn check(&self, state: &State, seat: Seat, &Action::Pick(place): &Action) -> Result<(), Fault> {
        self.judge(&state.view, seat, place)
    }

    fn explain(&self, fault: &Fault) -> Refusal {
        words::refusal(fault)
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        &Action::Pick(place): &Action,
        step: &mut impl FnMut(&State, Picked),
    ) -> Undo {
        let drawn = (state.stack.pop()).expect("nobody is active once the stack is empty");
        let tile = std::mem::replace(&mut state.view.bough[usize::from(place)], drawn);
        state.view.baskets[seat.index()].push(tile);
        state.view.wasp = Some(place);
        step(state, Picked { seat, tile });
        Undo::Revealed
    }

    fn automatic(&self, _state: &State, _seat: Seat, _humans: SeatSet) -> Option<Action> {
        None
    }

    fn view(&self, state: &State, _viewer: Viewer) -> View {
        state.view.clone()
    }

    fn tell(&self, _state: &State, picked: &Picked, _viewer: Viewer) -> Option<Told> {
        Some(words::log_line(picked.seat, self.tile(picked.tile)))
    }

    fn guess(&self, view: &View, chance: &mut Chance) -> State {
        let is_unseen = |id: &TileId| view.face_up().all(|seen| seen != *id);
        let mut stack: Vec<TileId> = self.ids().filter(is_unseen).collect();
        chance.shuffle(&mut stack);
        let view = view.clone();
        State { view, stack }
    }

    fn reshuffle(&self, state: &mut State, _opening: &State, chance: &mut Chance) {
        chance.shuffle(&mut state.stack);
    }

    fn scores(&self, state: &State) -> Vec<i32> {
        let score = |seat| self.score(&state.view, seat);
        Seat::all(self.players).map(score).collect()
    }

    fn turns(&self, state: &State) -> u32 {
        state.view.turns() as u32
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let (seats, scores) = (Seat::all(self.players), self.scores(state));
        let line = |fruit: Fruit| {
            let worth = |seat| self.worth(self.held(&state.view, seat, fruit));
            ScoreLine {
                label: words::heading(fruit),
                points: seats.clone().map(worth).collect(),
            }
        };
        let is_best = |seat: &Seat| scores.get(seat.index()) == scores.iter().max();
        state.stack.is_empty().then(|| Outcome {
            winners: seats.clone().filter(is_best).collect(),
            sheet: Fruit::ALL.map(line).into(),
            scores: scores.clone(),
        })
    }

    /// A save may hold anything, so this checks whatever the other methods index or subtract.
    fn audit(&self, State { view, stack }: &State) -> Result<(), Problem> {
        let mut tiles: Vec<TileId> = view.face_up().chain(stack.iter().copied()).collect();
        tiles.sort();
        ensure(
            tiles.into_iter().eq(self.ids()),
            "The tiles are not those of the box.",
        )?;
        let players = usize::from(self.players);
        let picks = (0..players).map(|seat| (view.turns() + players - 1 - seat) / players);
        ensure(
            view.baskets.iter().map(Vec::len).eq(picks),
            "The baskets were not filled in turn.",
        )?;
        let is_in_place = view.wasp.map_or(view.turns() == 0, |place| place < PLACES);
        ensure(is_in_place, "The wasp is not on the bough.")
    }
}
