//! Takes a gesture one step along a route, or finds the action that it was meant as and why not.

use super::captions::caption;
use super::prompt::{BACK, IN_ORDER};
use super::routes::{Mode, Touch};
use super::things::{Thing, hex_marks};
use super::{Intent, Scene};
use crate::components::*;
use crate::{Action, Ask, Buy, Home, Task, TaskKind};
use baize_pieces::{Gesture, Id, Placement, Preview, Refusal};

impl Scene<'_> {
    pub fn intend(&self, intent: &Intent, gesture: &Gesture) -> Result<(Intent, Preview), Refusal> {
        let mut after = Intent {
            front: Some(self.seat),
            in_order: intent.in_order,
            ..Intent::default()
        };
        let saying = |words: String| Preview {
            text: words.into(),
            ..Preview::default()
        };
        match gesture {
            Gesture::Press(id) if id.as_str() == BACK => {
                return Ok((after, saying("Choose afresh".into())));
            }
            Gesture::Press(id) if id.as_str() == IN_ORDER && self.ask == Ask::Order => {
                (after.ready, after.in_order) =
                    (Some(Action::Resolve(self.table.usual_next())), true);
                let words = "Take upgrades, then reputation, attacks, other gains and cards";
                return Ok((after, saying(words.into())));
            }
            _ => {}
        }
        let touch = self.touch(gesture)?;
        let mut routes = self.steps().filter(|(own, _)| *own == touch);
        let (_, route) = routes.next().ok_or_else(|| self.misplaced(touch))?;
        if route.len() == self.made.len() + 1 {
            after.ready = Some(route.action);
            return Ok((after, self.preview(route.action)));
        }
        after.made = [self.made, &[touch]].concat();
        let preview = match touch {
            Touch::Mode(_) => saying(caption(self, touch)),
            _ => self.half_way(route.action),
        };
        Ok((after, preview))
    }

    fn touch(&self, gesture: &Gesture) -> Result<Touch, Refusal> {
        let gesture = match gesture {
            Gesture::Place { piece, at } => return self.laid(piece, *at),
            Gesture::Move { piece, to } if self.is_worker(piece) => &Gesture::Move {
                piece: self.worker().id(),
                to: to.clone(),
            },
            other => other,
        };
        let mut touches = self.steps().map(|(touch, _)| touch);
        let is_made = |touch: &Touch| {
            !matches!(touch, Touch::Place(..)) && self.gesture(*touch).as_ref() == Some(gesture)
        };
        touches.find(is_made).ok_or_else(|| {
            let Gesture::Move { piece, to } = gesture else {
                return not_now();
            };
            let tried = self.tries(piece).into_iter().find(|it| it.0.id() == *to);
            let refused = |(place, action)| {
                let mut refusal = self.objection(action)?;
                refusal.culprits.push(self.outline(place));
                Some(refusal)
            };
            tried.and_then(refused).unwrap_or_else(not_now)
        })
    }

    fn is_worker(&self, piece: &Id) -> bool {
        (0..tracks::MAX_WORKERS).any(|index| Thing::Worker(self.seat, index).id() == *piece)
    }

    fn laid(&self, piece: &Id, Placement { cell, turn }: Placement) -> Result<Touch, Refusal> {
        let mut tiles = Tile::ALL.into_iter();
        let tile = (tiles.find(|&tile| self.supply(tile).id() == *piece)).ok_or_else(not_now)?;
        let hexes = Hex::from_axial(cell.into())
            .and_then(|origin| self.zoo.parts.shape(tile).laid(origin, turn))
            .ok_or_else(|| Refusal::new("A building must lie wholly on the map."))?;
        Ok(Touch::Place(tile, hexes))
    }

    fn misplaced(&self, touch: Touch) -> Refusal {
        let Touch::Place(tile, hexes) = touch else {
            return not_now();
        };
        let mut bought = self.actions().filter_map(|action| match action {
            Action::Build { tile: own, buy, .. } if own == tile => Some(buy),
            _ => None,
        });
        let action = match bought.next() {
            Some(buy) => Action::Build { tile, hexes, buy },
            None => Action::Place { tile, hexes },
        };
        let mut refusal = self.objection(action).unwrap_or_else(not_now);
        refusal.culprits = hex_marks(self.seat, hexes);
        refusal
    }

    /// Every place that a held piece could be meant for, with the action that it would be.
    pub fn tries(&self, piece: &Id) -> Vec<(Thing, Action)> {
        if self.is_worker(piece) {
            let mut tasks = vec![(Thing::Task(TaskKind::Reputation), Task::Reputation)];
            tasks.extend(Icon::CONTINENTS.map(|it| (Thing::Partner(it), Task::PartnerZoo(it))));
            tasks.extend(University::PLAIN.map(|it| (Thing::university(it), Task::University(it))));
            for project in self.table.projects().map(|posted| posted.card) {
                let support = |slot| (Thing::Slot(project, slot), Task::Support { project, slot });
                tasks.extend([1, 2, 3].map(support));
            }
            let action = |(place, task)| (place, Action::Task { task, extra: 0 });
            return tasks.into_iter().map(action).collect();
        }
        let held = self.actions().find_map(|action| match action {
            Action::Animal { card, .. } if Thing::Card(card).id() == *piece => Some(card),
            _ => None,
        });
        let buildings = self.zoo.player.buildings.iter();
        let tried = buildings.filter_map(|building| {
            let (card, hex) = (held?, building.key()?);
            let home = match self.zoo.parts.animal(card)?.aquarium {
                Some(cubes) if building.tile.is_aquarium() => Home::Aquariums(
                    Tile::AQUARIUMS.map(|tile| cubes * u8::from(tile == building.tile)),
                ),
                _ => Home::Enclosure(hex),
            };
            Some((Thing::Enclosure(hex), Action::Animal { card, home }))
        });
        tried.collect()
    }

    /// The cards and buildings that belong to the question but cannot be used, with why.
    pub fn barred(&self) -> Vec<(Id, Refusal)> {
        let is_offered = |thing: Thing| {
            self.steps().any(|(touch, _)| match touch {
                Touch::Tap(own) | Touch::Move(own, _) => own == thing,
                Touch::Place(tile, _) => matches!(thing, Thing::Supply(own, _) if own == tile),
                _ => false,
            })
        };
        let barred = self.reaches().into_iter().filter(|it| !is_offered(it.0));
        let explained = barred.map(|(thing, action)| {
            let refusal = action.and_then(|action| self.objection(action));
            (thing.id(), refusal.unwrap_or_else(not_now))
        });
        explained.collect()
    }

    /// What a player may well reach for now, with the action that it would most likely be.
    fn reaches(&self) -> Vec<(Thing, Option<Action>)> {
        let hand = self.private.map_or(Cards::NONE, |own| own.hand);
        let display: Cards = self.table.folders().map(|(_, it)| it.card).collect();
        let cards = |cards: Cards, action: &dyn Fn(Card) -> Action| -> Vec<_> {
            (cards.iter().map(|it| (Thing::Card(it), Some(action(it))))).collect()
        };
        let action_cards = |owner, action: &dyn Fn(ActionKind) -> Action| {
            Vec::from(ActionKind::ALL.map(|it| (Thing::ActionCard(owner, it), Some(action(it)))))
        };
        let offers = |is: fn(&Action) -> bool| self.actions().any(|action| is(&action));
        let activity = match self.ask {
            Ask::Act(activity) if self.made.is_empty() => Some(activity),
            _ => None,
        };
        let playable = match activity {
            Some(activity) if activity.upgraded => hand | display,
            _ => hand,
        };
        match (activity.map(|it| it.kind), self.made) {
            _ if self.routes.is_empty() => Vec::new(),
            (_, [.., Touch::Mode(Mode::Sell)]) => cards(hand, &Action::Sell),
            (Some(ActionKind::Animals), _) => cards(playable, &|card| {
                let home = self.zoo.homes(card).first().copied();
                let home = home.unwrap_or(Home::Flock);
                Action::Animal { card, home }
            }),
            (Some(ActionKind::Sponsors), _) => cards(playable, &Action::Sponsor),
            (Some(ActionKind::Association), _) => cards(playable & Cards::PROJECTS, &|project| {
                let task = Task::Support { project, slot: 3 };
                Action::Task { task, extra: 0 }
            }),
            (Some(ActionKind::Cards), _) => cards(display, &|card| match activity {
                Some(activity) if activity.upgraded => Action::Card(card),
                _ => Action::Snap(card),
            }),
            (Some(ActionKind::Build), _) => (Tile::buyable())
                .map(|tile| (self.supply(tile), self.likeliest_build(tile)))
                .collect(),
            _ if offers(|it| matches!(it, Action::Perform { .. }))
                || (self.ask == Ask::Turn && self.made.is_empty()) =>
            {
                let x = self.pledged();
                action_cards(self.lender(), &|card| Action::Perform { card, x })
            }
            _ if offers(|it| matches!(it, Action::Sponsor(_))) => cards(hand, &Action::Sponsor),
            _ if offers(|it| matches!(it, Action::ActionCard(_))) => {
                action_cards(self.seat, &Action::ActionCard)
            }
            _ => {
                let picks = self.actions().filter_map(|action| match action {
                    Action::Card(card) => Some(card),
                    _ => None,
                });
                let picks: Cards = picks.collect();
                let sets = [hand, display, self.table.shown].into_iter();
                let among = sets.filter(|&set| !(set & picks).is_empty());
                cards(among.fold(Cards::NONE, |all, set| all | set), &Action::Card)
            }
        }
    }

    fn likeliest_build(&self, tile: Tile) -> Option<Action> {
        let anywhere = self.zoo.parts.shape(tile).placements.first().copied();
        let hexes = self.zoo.site(tile, false).places().next().or(anywhere)?;
        let buy = Buy::Usual;
        Some(Action::Build { tile, hexes, buy })
    }
}

fn not_now() -> Refusal {
    Refusal::new("That cannot be used now.")
}
