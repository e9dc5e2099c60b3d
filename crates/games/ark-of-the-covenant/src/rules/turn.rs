//! Carrying out checked actions.

use super::about::MAX_PLAYERS;
use super::action::{Action, Site};
use super::faces::DesignIndex;
use super::map::{Figure, Map};
use super::position::{Phase, Prophet};
use super::scoring::Payout;
use super::state::{Discard, Holding, State, Trail};
use crate::ArkOfTheCovenant;
use baize_pieces::{Cell, Seat};
use baize_rules::{Chance, Undo};

/// A visible step. Unless it names a seat, it is by the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Drew,
    Discarded(DesignIndex),
    Laid,
    Placed(Figure),
    /// One step of a move of so many tiles. The state's trail has the steps so far.
    ArkStepped {
        of: usize,
    },
    ArkEntered,
    Scored(Payout),
    PileRanOut,
}

pub trait Observer: FnMut(&State, Event) {}
impl<F: FnMut(&State, Event)> Observer for F {}

/// The observer of a simulation.
pub fn unobserved(_: &State, _: Event) {}

impl ArkOfTheCovenant {
    /// The start tile and full supplies, with no pile.
    pub(crate) fn bare_state(&self) -> State {
        let holding = Holding {
            followers: self.options.followers,
            ..Holding::default()
        };
        State {
            map: Map::new(&self.faces, self.start, self.tile_count()),
            phase: Phase::Over,
            seat: Seat(0),
            drawn: None,
            pile: Vec::new(),
            discards: Vec::new(),
            holdings: [holding; MAX_PLAYERS],
            ark: None,
            trail: None,
            awards: Vec::new(),
        }
    }

    pub(crate) fn deal(&self, mut chance: Chance) -> State {
        let mut state = self.bare_state();
        state.pile.clone_from(&self.full_pile);
        chance.shuffle(&mut state.pile);
        let lot = || Seat(chance.below(self.options.players.into()) as u8);
        state.seat = self.options.first_seat.unwrap_or_else(lot);
        self.draw(&mut state, &mut unobserved);
        state
    }

    pub(crate) fn carry_out(
        &self,
        state: &mut State,
        action: &Action,
        step: &mut impl Observer,
    ) -> Undo {
        let forced = self.only_answer(state).is_some();
        if self.play(state, action, step) && self.next_turn(state, step) {
            Undo::Revealed
        } else if forced {
            Undo::Pass
        } else {
            Undo::Free
        }
    }

    /// Does an action and its scoring, but never touches the pile. Says whether the turn is over.
    pub(crate) fn play(
        &self,
        state: &mut State,
        action: &Action,
        step: &mut impl Observer,
    ) -> bool {
        match action {
            &Action::Lay { cell, turn } => {
                self.lay(state, cell, turn, step);
                return false;
            }
            &Action::EnterArk(cell) => {
                state.ark = state.map.tile_at(cell);
                step(state, Event::ArkEntered);
                return true;
            }
            Action::Pass => {}
            &Action::Follower(site) => self.place(state, site, false, step),
            &Action::Prophet(site) => self.place(state, site, true, step),
            Action::MoveArk(path) => move_ark(state, path, step),
        }
        let calls_ark = self.score_turn(state, step) && state.ark.is_none();
        if calls_ark {
            state.phase = Phase::EnterArk;
        }
        !calls_ark
    }

    fn lay(&self, state: &mut State, cell: Cell, turn: u8, step: &mut impl Observer) {
        let Some((design, gap)) = state.drawn.zip(state.map.gap_at(cell)) else {
            return;
        };
        state.map.lay(&self.faces, gap, design, turn);
        state.drawn = None;
        state.phase = Phase::Act;
        // The trail marks a player's last move, and this is a newer one.
        state.trail.take_if(|trail| trail.seat == state.seat);
        step(state, Event::Laid);
    }

    fn place(&self, state: &mut State, site: Site, prophet: bool, step: &mut impl Observer) {
        let face = self.face(&state.map, state.map.newest());
        let Some(segment) = face.segment_at(site) else {
            return;
        };
        let figure = Figure {
            seat: state.seat,
            segment,
            prophet,
        };
        state.map.place(figure);
        let holding = state.holding_mut(figure.seat);
        if prophet {
            holding.prophet = Prophet::Board;
        } else {
            holding.followers -= 1;
        }
        step(state, Event::Placed(figure));
    }

    pub(crate) fn seat_after(&self, seat: Seat) -> Seat {
        Seat(if seat.0 + 1 == self.options.players {
            0
        } else {
            seat.0 + 1
        })
    }

    /// Says whether a tile was drawn.
    fn next_turn(&self, state: &mut State, step: &mut impl Observer) -> bool {
        let draws = !state.pile.is_empty();
        state.seat = self.seat_after(state.seat);
        self.draw(state, step);
        draws
    }

    fn draw(&self, state: &mut State, step: &mut impl Observer) {
        state.phase = Phase::Lay;
        while let Some(design) = state.pile.pop() {
            state.drawn = Some(design);
            step(state, Event::Drew);
            if self.fits_somewhere(&state.map, design) {
                return;
            }
            state.drawn = None;
            let after = state.map.tiles().len() as u8;
            state.discards.push(Discard { design, after });
            step(state, Event::Discarded(design));
        }
        self.score_end(state, step);
    }
}

fn move_ark(state: &mut State, path: &[Cell], step: &mut impl Observer) {
    let Some(start) = state.ark else { return };
    let mut trail = Trail::new(state.seat, start);
    for &cell in path {
        let Some(tile) = state.map.beside(trail.end(), cell) else {
            return;
        };
        trail = trail.then(tile);
        state.ark = Some(tile);
        state.trail = Some(trail);
        if let Some(figure) = state.map[tile].figure {
            state.holding_mut(figure.seat).score.ark += 1;
        }
        step(state, Event::ArkStepped { of: path.len() });
    }
}
