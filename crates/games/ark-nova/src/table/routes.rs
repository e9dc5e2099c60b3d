//! The gestures that make each legal action.

use super::Scene;
use super::things::Thing;
use crate::components::*;
use crate::{Action, Ask, Buy, Home, Task, TaskKind};
use baize_pieces::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Tap(Thing),
    Move(Thing, Thing),
    Place(Tile, Hexes),
    /// A button that says what the next tap is for.
    Mode(Mode),
    /// A button for an action that has no piece, or shares its gestures with another.
    Button(Action),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    AddToken,
    TakeToken,
    Harbor,
    Sell,
    Lower,
}

pub struct Route {
    pub action: Action,
    touches: Vec<Touch>,
}

impl Route {
    pub fn after(&self, made: &[Touch]) -> Option<Touch> {
        self.touches.strip_prefix(made)?.first().copied()
    }

    pub fn len(&self) -> usize {
        self.touches.len()
    }
}

impl Scene<'_> {
    pub fn all_routes(&self) -> Vec<Route> {
        let mut actions = Vec::new();
        if let Some(judge) = self.judge {
            judge.list(&mut actions);
        }
        let mut routes = Vec::with_capacity(actions.len());
        for action in actions {
            let touches = self.touches(action);
            if let Action::Alternates(..) = action {
                let touches = touches.iter().rev().copied().collect();
                routes.push(Route { action, touches });
            }
            routes.push(Route { action, touches });
        }
        // Only an extra or copied building can share its placement, and there are many placements.
        let may_clash = |route: &Route| match route.action {
            Action::Build { buy, .. } => buy != Buy::Usual,
            _ => true,
        };
        let mut clashing = Vec::new();
        for (index, route) in routes.iter().enumerate().filter(|it| may_clash(it.1)) {
            let mut others = routes.iter().enumerate();
            if others.any(|(at, other)| at != index && other.touches == route.touches) {
                clashing.push(route.touches.clone());
            }
        }
        for route in (routes.iter_mut()).filter(|route| clashing.contains(&route.touches)) {
            route.touches.push(Touch::Button(route.action));
        }
        routes
    }

    /// Whose action cards are being chosen from.
    pub fn lender(&self) -> Seat {
        match self.ask {
            Ask::Effect(pending) => match pending.effect {
                Effect::Hypnotise(rival) => rival,
                _ => self.seat,
            },
            Ask::Again(using) => using.owner,
            _ => self.seat,
        }
    }

    pub fn supply(&self, tile: Tile) -> Thing {
        let built = self.table.players.iter().flat_map(|it| &it.buildings);
        Thing::Supply(tile, built.filter(|it| it.tile == tile).count())
    }

    pub fn worker(&self) -> Thing {
        Thing::Worker(
            self.seat,
            self.zoo.player.active_workers().saturating_sub(1),
        )
    }

    /// Cubes that are shared among aquariums go by the one that takes the most.
    pub fn dwelling(&self, home: Home) -> Thing {
        let hex = match home {
            Home::Enclosure(hex) => Some(hex),
            Home::Aquariums(cubes) => (Tile::AQUARIUMS.into_iter().zip(cubes))
                .filter_map(|(tile, cubes)| Some((cubes, self.zoo.player.building(tile)?.key()?)))
                .max()
                .map(|(_, hex)| hex),
            Home::Flock => None,
        };
        hex.map_or(Thing::Grounds, Thing::Enclosure)
    }

    fn touches(&self, action: Action) -> Vec<Touch> {
        use Touch::{Button, Move, Place, Tap};
        let own = |kind| Tap(Thing::ActionCard(self.seat, kind));
        let with = |mode, card| vec![Touch::Mode(mode), Tap(Thing::Card(card))];
        let touch = match action {
            Action::Perform { card, x } => {
                let mut touches = vec![Touch::Mode(Mode::AddToken); x.into()];
                touches.push(Tap(Thing::ActionCard(self.lender(), card)));
                return touches;
            }
            Action::TakeX(card) => return vec![Touch::Mode(Mode::TakeToken), own(card)],
            Action::Alternates(first, second) => {
                return [first, second].map(|it| Tap(Thing::Alternate(it))).into();
            }
            Action::Harbor(card) => return with(Mode::Harbor, card),
            Action::Sell(card) => return with(Mode::Sell, card),
            Action::Lower(card) => return with(Mode::Lower, card),
            Action::Map(map) => Tap(Thing::Map(map)),
            Action::Draft(card) => Tap(Thing::Alternate(card)),
            Action::Deck => Tap(Thing::Deck),
            Action::Snap(card) | Action::Card(card) => Tap(Thing::Card(card)),
            Action::Goal(goal) => Tap(Thing::Goal(goal)),
            Action::Build { tile, hexes, .. } | Action::Place { tile, hexes } => Place(tile, hexes),
            Action::Animal { card, home } => Move(Thing::Card(card), self.dwelling(home)),
            Action::Sponsor(card) => Move(Thing::Card(card), Thing::Grounds),
            Action::Task { task, .. } => match task {
                Task::Reputation => Move(self.worker(), Thing::Task(TaskKind::Reputation)),
                Task::PartnerZoo(continent) => Move(self.worker(), Thing::Partner(continent)),
                Task::University(kind) => Move(self.worker(), Thing::university(kind)),
                Task::Hire => Move(self.worker(), Thing::Task(TaskKind::Project)),
                Task::Support { project, slot } if self.is_posted(project) => {
                    Move(self.worker(), Thing::Slot(project, slot))
                }
                Task::Support { project, .. } => Tap(Thing::Card(project)),
            },
            Action::Building(hex) => Tap(Thing::Enclosure(hex)),
            Action::Vacate(home) => Tap(self.dwelling(home)),
            Action::ActionCard(card) | Action::Shift { card, .. } => own(card),
            Action::PartnerZoo(continent) => Tap(Thing::Partner(continent)),
            Action::University(kind) => Tap(Thing::university(kind)),
            Action::BonusTile(tile) => Tap(Thing::Bonus(tile)),
            Action::Edge(space) => Tap(Thing::Edge(space)),
            Action::Recall(task) => Tap(Thing::Task(task)),
            _ => Button(action),
        };
        vec![touch]
    }

    fn is_posted(&self, project: Card) -> bool {
        self.table.projects().any(|posted| posted.card == project)
    }
}
