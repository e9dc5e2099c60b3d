//! A state as it is saved, and as one viewer sees it.

use super::about::MAX_PLAYERS;
use super::offer::handed_over;
use super::{state::State, zoo::Zoo};
use crate::components::{Exhibit, Path, Species, Token};
use crate::{Figure, LastMove, OpenPromise, Phase, Player, Term, Tokens, Turn, ZooVadis};
use baize_pieces::{Seat, SeatSet};
use baize_rules::{Chance, Viewer};
use serde::{Deserialize, Serialize};

/// What everyone can see or remember. Lists about seats are in seat order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub species: Vec<Species>,
    pub reserves: Vec<u8>,
    pub ready_tiles: Vec<u8>,
    pub players: Vec<Player>,
    /// From the entrances up. Those in the Star Exhibit are in order of arrival.
    pub figures: Vec<(Exhibit, Figure)>,
    /// The token on each laurel space that has one, covered or not.
    pub laurels: Vec<(Path, Token)>,
    pub keeper: Path,
    pub supply: u8,
    pub quiet_turns: u8,
    pub raised_hands: SeatSet,
    pub promises: Vec<OpenPromise>,
    pub turn: Turn,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_move: Option<LastMove>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub table: Table,
    pub hands: Vec<Tokens>,
    /// The next to be drawn comes first.
    pub bag: Vec<Token>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub table: Table,
    /// The hands that this viewer may look at.
    pub hands: Vec<Option<Tokens>>,
    /// What has yet to be drawn, from low to high.
    pub bag: Vec<Token>,
}

impl ZooVadis {
    fn table_of(&self, state: &State) -> Table {
        let (board, zoo, players) = (self.board(), &state.zoo, usize::from(self.options.players));
        let mut figures = Vec::with_capacity(8 * players);
        let is_occupied = |&exhibit: &Exhibit| exhibit != Exhibit::STAR && zoo.crowd(exhibit) > 0;
        for exhibit in board.exhibits().filter(is_occupied) {
            for figure in self.seats().map(Figure::Animal).chain([Figure::Peacock]) {
                for _ in 0..zoo.count(exhibit, figure) {
                    figures.push((exhibit, figure));
                }
            }
        }
        figures.extend(zoo.star().iter().map(|&figure| (Exhibit::STAR, figure)));
        let laurels = board.spaces.iter().zip(zoo.laurels);
        Table {
            species: self.seats().map(|seat| state.species(seat)).collect(),
            reserves: zoo.reserves[..players].to_vec(),
            ready_tiles: zoo.ready_tiles[..players].to_vec(),
            players: state.players[..players].to_vec(),
            figures,
            laurels: laurels
                .filter_map(|(&space, token)| Some((space, token?)))
                .collect(),
            keeper: zoo.keeper,
            supply: state.supply,
            quiet_turns: state.quiet_turns,
            raised_hands: state.raised_hands,
            promises: state.promises.clone(),
            turn: state.turn.clone(),
            last_move: state.last_move,
        }
    }

    pub(crate) fn position_of(&self, state: &State) -> Position {
        Position {
            table: self.table_of(state),
            hands: state.hands[..self.options.players.into()].to_vec(),
            bag: state.bag.iter().rev().copied().collect(),
        }
    }

    pub(crate) fn view_of(&self, state: &State, viewer: Viewer) -> View {
        let is_open = self.options.open_laurels || state.turn.phase == Phase::Over;
        let hand = |seat| (is_open || viewer == Viewer::Seat(seat)).then(|| state.hand(seat));
        let mut bag = state.bag.clone();
        bag.sort_unstable();
        View {
            table: self.table_of(state),
            hands: self.seats().map(hand).collect(),
            bag,
        }
    }

    /// A state with empty hands and an empty bag, from a table of the right shape.
    pub(crate) fn lay_out(&self, table: &Table) -> State {
        let mut zoo = Zoo::empty(table.keeper);
        let mut players = [Player::default(); MAX_PLAYERS];
        for seat in self.seats() {
            let index = seat.index();
            zoo.owners[table.species[index] as usize] = Some(seat);
            zoo.reserves[index] = table.reserves[index];
            zoo.ready_tiles[index] = table.ready_tiles[index];
            players[index] = table.players[index];
        }
        for &(exhibit, figure) in &table.figures {
            zoo.put(exhibit, figure);
        }
        for &(space, token) in &table.laurels {
            if let Some(index) = self.board().space(space) {
                zoo.laurels[index] = Some(token);
            }
        }
        State {
            zoo,
            hands: [Tokens::NONE; MAX_PLAYERS],
            players,
            bag: Vec::new(),
            supply: table.supply,
            quiet_turns: table.quiet_turns,
            raised_hands: table.raised_hands,
            promises: table.promises.clone(),
            turn: table.turn.clone(),
            last_move: table.last_move,
        }
    }

    pub(crate) fn guess_state(&self, view: &View, chance: &mut Chance) -> State {
        let mut state = self.lay_out(&view.table);
        state.bag.clone_from(&view.bag);
        chance.shuffle(&mut state.bag);
        for seat in self.seats() {
            state.hands[seat.index()] =
                view.hands[seat.index()].unwrap_or_else(|| self.guess_hand(&state, seat, chance));
        }
        state
    }

    /// A hand of the counted worth, with whatever its owner has shown that they hold.
    fn guess_hand(&self, state: &State, seat: Seat, chance: &mut Chance) -> Tokens {
        let turn = &state.turn;
        let holds_special =
            seat == turn.mover && turn.special.is_some() && !self.options.traded_bonus_kept;
        let special = Tokens::of(2, holds_special.into());
        let sent =
            (turn.thread.as_ref().map(|thread| &thread.open)).filter(|open| open.from == seat);
        let worth = state.players[seat.index()].ledger.total() as u32;
        let mut hand = special;
        if let Some(offer) = sent.map(|sent| &sent.offer) {
            hand = handed_over(&offer.give).0;
            for term in &offer.give {
                match *term {
                    Term::Do(bribes) => hand = hand.plus(bribes.minus(handed_over(&offer.get).0)),
                    Term::DoBonus(_) => hand = hand.plus(special),
                    _ => {}
                }
            }
            hand = hand.plus(special.minus(hand));
        }
        // I tokens make any payment exactly, so whoever has offered one is given nothing else.
        let highest = if sent.is_some() { 1 } else { 5 };
        let mut left = worth.saturating_sub(hand.worth());
        while left > 0 {
            let value = 1 + chance.below(left.min(highest));
            hand = hand.plus(Tokens::of(value as u8, 1));
            left -= value;
        }
        hand
    }
}
