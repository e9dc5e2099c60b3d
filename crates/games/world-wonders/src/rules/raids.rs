//! Refilling the display, and the events that this turns up.

use super::state::Card;
use super::{event::Event, play::Play};
use crate::components::{Cells, Direction};
use crate::{Action, Phase, Token, View, WorldWonders};
use baize_rules::{Seat, Undo};

/// How far the furthest of some cells lies in a direction.
fn distance(cells: Cells, direction: Direction) -> Option<i32> {
    let along = |[x, y]: [i32; 2]| match direction {
        Direction::Left => -x,
        Direction::Right => x,
        Direction::Top => y,
        Direction::Bottom => -y,
    };
    cells.iter().map(|cell| along(cell.point())).max()
}

impl WorldWonders {
    /// Where the latest event's token may go on a seat's map, each with the cells of its target.
    fn targets(&self, view: &View, seat: Seat, token: Token) -> Vec<(Action, Cells)> {
        let Some(&(event, location)) = view.events.last() else {
            return Vec::new();
        };
        let (event, location) = (
            self.components.event(event),
            self.components.location(location),
        );
        let ground = self.ground(view, seat);
        let (mut targets, direction): (Vec<_>, _) = match token {
            Token::Barbarian if event.barbarian => {
                let all = view.player(seat).buildings();
                let all =
                    all.map(|(building, piece)| (Action::Barbarian { building }, piece.cells));
                let is_available =
                    |cells: Cells| !cells.overlaps(ground.raided) && !ground.is_surrounded(cells);
                let has_none = !all.clone().any(|target| is_available(target.1));
                (
                    all.filter(|target| has_none || is_available(target.1))
                        .collect(),
                    location.barbarian,
                )
            }
            Token::Nugget if event.nugget => {
                let available = (ground.resources() - ground.nuggets) & ground.green().beside();
                (
                    available
                        .iter()
                        .map(|cell| (Action::Nugget(cell), cell.into()))
                        .collect(),
                    location.nugget,
                )
            }
            _ => return Vec::new(),
        };
        let furthest = distance(targets.iter().map(|target| target.1).collect(), direction);
        targets.retain(|target| distance(target.1, direction) == furthest);
        targets
    }

    /// The choices in a tie, each with the cells of its target.
    pub fn tied(&self, view: &View) -> Vec<(Action, Cells)> {
        match view.phase {
            Phase::Tie { seat, token, .. } => self.targets(view, seat, token),
            _ => Vec::new(),
        }
    }
}

impl Play<'_> {
    /// Fills both rows and carries on with the game, unless an event needs a tie to be broken.
    pub fn refill(&mut self, by_automa: bool) {
        while let Some(place) = self
            .state
            .view
            .market
            .mundo
            .iter()
            .position(Option::is_none)
            && let Some(card) = self.state.decks.mundo.pop()
        {
            self.undo = Undo::Revealed;
            self.state.view.market.mundo[place] = Some(card);
            self.report(Event::Displayed(card));
        }
        while let Some(place) = self
            .state
            .view
            .market
            .monuments
            .iter()
            .position(Option::is_none)
            && let Some(card) = self.state.decks.monuments.pop()
        {
            self.undo = Undo::Revealed;
            match card {
                Card::Monument(card) => {
                    self.state.view.market.monuments[place] = Some(card);
                    self.report(Event::Displayed(card));
                }
                Card::Event(event) => {
                    let Some(location) = self.state.decks.locations.pop() else {
                        continue;
                    };
                    self.state.view.events.push((event, location));
                    self.report(Event::TurnedUp(event, location));
                    if !self.raid(0, by_automa) {
                        return;
                    }
                }
            }
        }
        if by_automa {
            self.ask_mover()
        } else {
            self.after_purchase()
        }
    }

    /// Each seat's Barbarian and then its nugget, in turn order.
    fn arrivals(&self) -> Vec<(Seat, Token)> {
        let both = |&seat: &Seat| [(seat, Token::Barbarian), (seat, Token::Nugget)];
        self.state.view.order.iter().flat_map(both).collect()
    }

    /// Brings all but the first `done` arrivals. It is false if it had to stop and ask.
    fn raid(&mut self, done: usize, by_automa: bool) -> bool {
        for (seat, token) in self.arrivals().into_iter().skip(done) {
            match self.game.targets(&self.state.view, seat, token)[..] {
                [] => {}
                [(only, _)] => self.arrive(seat, only),
                _ => {
                    self.state.view.phase = Phase::Tie {
                        seat,
                        token,
                        by_automa,
                    };
                    return false;
                }
            }
        }
        true
    }

    fn arrive(&mut self, seat: Seat, target: Action) {
        let player = self.state.view.player_mut(seat);
        if let Action::Barbarian { building } = target {
            player.pieces[usize::from(building)].barbarians += 1;
            self.report(Event::BarbarianCame { seat, building });
        } else if let Action::Nugget(cell) = target {
            player.loose_nuggets |= cell.into();
            self.report(Event::NuggetCame { seat, cell });
        }
    }

    pub fn break_tie(&mut self, target: Action) {
        let Phase::Tie {
            seat,
            token,
            by_automa,
        } = self.state.view.phase
        else {
            return;
        };
        self.state.view.phase = Phase::Afterwards;
        self.arrive(seat, target);
        let earlier = self
            .arrivals()
            .into_iter()
            .take_while(|&other| other != (seat, token));
        if self.raid(earlier.count() + 1, by_automa) {
            self.refill(by_automa);
        }
    }
}
