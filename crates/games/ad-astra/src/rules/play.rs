//! What each action does.

use super::event::Event;
use super::numbers::{BANK_RATE, SHORT_MOVE};
use crate::components::{
    Artifact, Category, Goods, Pawn, Place, Planet, Resource, Surface, System,
};
use crate::{Action, AdAstra, Leg, Open, Order, Phase, Player, Slot, State, Talks};
use baize_rules::{Seat, Undo};

pub struct Play<'a> {
    pub game: &'a AdAstra,
    pub state: &'a mut State,
    pub step: &'a mut dyn FnMut(&State, Event),
    pub undo: Undo,
}

impl Play<'_> {
    /// Takes a checked action and runs to the next decision.
    pub fn run(mut self, seat: Seat, action: Action) -> Undo {
        if let Some(artifact) = action.artifact() {
            self.state.secrets.artifacts[seat.index()].remove(artifact);
            self.player(seat).artifacts -= 1;
            self.player(seat).spent.insert(artifact);
            self.undo = Undo::Revealed;
        }
        let goes_on = self.act(seat, action);
        if !goes_on {
            self.move_on();
        }
        while !self.game.may_have_a_choice(&self.state.table) {
            self.move_on();
        }
        self.undo
    }

    /// Returns whether it has left the right question open. If not, the seat has had its turn.
    fn act(&mut self, seat: Seat, action: Action) -> bool {
        match (self.state.table.phase, action) {
            (_, Action::Plan { card, slot }) => {
                let index = usize::from(slot - 1);
                self.state.table.board[index] = Some(Slot {
                    owner: seat,
                    card: None,
                    seen_by: None,
                });
                self.state.secrets.cards[index] = Some(card);
                self.tell(Event::Planned { seat, slot });
                return false;
            }
            (_, Action::Use(artifact)) => return self.use_artifact(seat, artifact),
            (_, Action::Look(system)) => {
                self.player(seat).looked_at.insert(system);
                self.ask(Phase::Planning {
                    seat,
                    glimpse: Some(system),
                });
                self.undo = Undo::Revealed;
                self.tell(Event::Looked { seat, system });
            }
            (_, Action::Produce(resource)) => self.ask(Phase::Harvest { seat, resource }),
            (Phase::Moving(leg), Action::Launch { from, to, gate }) => {
                self.launch(leg, from, to, gate)
            }
            (Phase::Moving(mut leg), Action::Withdraw(from)) => {
                let ship = self.take_ship(&mut leg, Place::Planet(from), SHORT_MOVE);
                self.player(seat).ships[usize::from(ship)] = Some(Place::DeepSpace);
                self.ask(Phase::Moving(leg));
                self.tell(Event::Withdrew { seat, from });
                return leg.is_closing;
            }
            (Phase::Landing { leg, ship, .. }, Action::Land(planet)) => {
                return self.land(leg, ship, planet);
            }
            (_, Action::Take(goods)) => {
                self.exchange(seat, Goods::NONE, goods);
                self.tell(Event::Took { seat, goods });
                return false;
            }
            (_, Action::Build(order)) => {
                self.build(seat, order);
                return seat == self.state.table.owner();
            }
            (_, Action::Convert { give, take }) => {
                self.exchange(seat, give, take);
                self.tell(Event::Converted { seat, give, take });
            }
            (_, Action::Bank { give, take }) => {
                self.exchange(seat, Goods::of(give, BANK_RATE), Goods::of(take, 1));
                self.tell(Event::Banked { seat, give, take });
            }
            (Phase::Trading(talks), Action::Offer(offer)) => {
                self.offer(talks, Open { from: seat, offer })
            }
            (Phase::Trading(talks), Action::Accept | Action::Decline) => {
                self.answer(talks, action == Action::Accept);
            }
            (_, Action::Score(category)) => return self.call(seat, category),
            (
                Phase::Discarding {
                    category,
                    mut returned,
                    ..
                },
                Action::Discard(goods),
            ) => {
                self.exchange(seat, goods, Goods::NONE);
                returned[seat.index()] = goods.count();
                self.ask(Phase::Discarding {
                    seat,
                    category,
                    returned,
                });
                self.scoring(|play| {
                    *play.player(seat).ledger.line(category) += u16::from(goods.count());
                    Event::Discarded { seat, goods }
                });
                return false;
            }
            (_, Action::Discard(goods)) => {
                self.exchange(seat, goods, Goods::NONE);
                self.tell(Event::Trimmed { seat, goods });
                return false;
            }
            _ => return false,
        }
        true
    }

    pub fn tell(&mut self, event: Event) {
        (self.step)(self.state, event);
    }

    pub fn ask(&mut self, phase: Phase) {
        self.state.table.phase = phase;
    }

    pub fn player(&mut self, seat: Seat) -> &mut Player {
        self.state.table.player_mut(seat)
    }

    /// Reports a change that may trigger the end of the game.
    pub fn scoring(&mut self, change: impl FnOnce(&mut Self) -> Event) {
        let was_last = self.game.ending(&self.state.table).is_some();
        let event = change(self);
        self.tell(event);
        if !was_last {
            self.announce_ending();
        }
    }

    pub fn announce_ending(&mut self) {
        if let Some(ending) = self.game.ending(&self.state.table) {
            self.tell(Event::LastRound(ending));
        }
    }

    /// With the bank.
    pub fn exchange(&mut self, seat: Seat, give: Goods, take: Goods) {
        let table = &mut self.state.table;
        table.bank = table.bank + give - take;
        table.player_mut(seat).hand = table.player(seat).hand + take - give;
    }

    fn use_artifact(&mut self, seat: Seat, artifact: Artifact) -> bool {
        let used = Event::Used { seat, artifact };
        match (self.state.table.phase, artifact) {
            (Phase::Harvest { resource, .. }, _) => {
                self.tell(used);
                self.produce(resource, Some(seat));
            }
            (_, Artifact::Oracle) => {
                let placed = self.state.table.board.iter_mut().flatten();
                placed.for_each(|slot| slot.seen_by = Some(seat));
                self.ask(Phase::Oracle(seat));
                self.tell(used);
            }
            _ => self.scoring(|play| {
                let points = play.game.components.amount(artifact);
                play.player(seat).ledger.artifacts += u16::from(points);
                used
            }),
        }
        true
    }

    /// Pays for a ship's move, and notes that it has had it.
    fn take_ship(&mut self, leg: &mut Leg, from: Place, energy: u8) -> u8 {
        let ship = self.state.table.ship_at(*leg, from).unwrap_or(0);
        leg.moved[usize::from(ship)] |= leg.seat == self.state.table.owner();
        self.exchange(leg.seat, Goods::of(Resource::Energy, energy), Goods::NONE);
        ship
    }

    fn launch(&mut self, mut leg: Leg, from: Place, to: System, gate: bool) {
        let (seat, energy) = (leg.seat, self.game.fare(from, to, gate));
        let ship = self.take_ship(&mut leg, from, energy);
        let remembers =
            self.game.options.remember_looks && self.player(seat).looked_at.contains(to);
        let is_news = !remembers && !(self.state.table.face_down & to.orbits()).is_empty();
        self.player(seat).looked_at.insert(to);
        self.ask(Phase::Landing {
            leg,
            ship,
            system: to,
            is_news,
        });
        self.undo = Undo::Revealed;
        self.tell(Event::Launched {
            seat,
            from,
            to,
            energy,
            gate,
        });
    }

    fn land(&mut self, leg: Leg, ship: u8, planet: Planet) -> bool {
        let seat = leg.seat;
        let found = self.state.secrets.planets.remove(planet);
        self.player(seat).ships[usize::from(ship)] = Some(Place::Planet(planet));
        self.ask(Phase::Moving(leg));
        self.scoring(|play| {
            if let Some(surface) = found {
                play.state.table.face_down.remove(planet);
                play.state.table.face_up.insert(planet, surface);
                play.undo = Undo::Revealed;
            }
            Event::Landed {
                seat,
                planet,
                discovered: found.is_some(),
            }
        });
        if found == Some(Surface::Alien)
            && let Some(artifact) = self.state.secrets.deck.pop()
        {
            let is_warehouse = artifact == Artifact::Warehouse;
            self.state.table.deck -= 1;
            if is_warehouse {
                self.player(seat).spent.insert(artifact);
                self.ask(Phase::Warehouse(leg));
            } else {
                self.player(seat).artifacts += 1;
                self.state.secrets.artifacts[seat.index()].insert(artifact);
            }
            self.tell(Event::Drew { seat, is_warehouse });
            return is_warehouse || leg.is_closing;
        }
        leg.is_closing
    }

    fn build(&mut self, seat: Seat, order: Order) {
        let points = self.state.table.building_points(order.pawn, order.site);
        self.exchange(seat, order.pay, Goods::NONE);
        self.scoring(|play| {
            let player = play.player(seat);
            player.place(order.pawn, order.site);
            *match order.pawn {
                Pawn::Terraformer => &mut player.ledger.terraforming,
                _ => &mut player.ledger.alien_building,
            } += u16::from(points);
            Event::Built {
                seat,
                order,
                points,
            }
        });
    }

    fn offer(&mut self, mut talks: Talks, open: Open) {
        if talks.open.replace(open).is_none() {
            talks.offers[open.offer.to.index()] += 1;
            talks.refused[open.offer.to.index()] = Some(open.offer);
        }
        self.ask(Phase::Trading(talks));
        self.tell(Event::Offered(open));
    }

    fn answer(&mut self, mut talks: Talks, accepted: bool) {
        let Some(open) = talks.open.take() else {
            return;
        };
        if accepted {
            let Open { from, offer } = open;
            self.player(from).hand = self.player(from).hand + offer.take - offer.give;
            self.player(offer.to).hand = self.player(offer.to).hand + offer.give - offer.take;
            talks.refused[offer.to.index()] = None;
        }
        self.ask(Phase::Trading(talks));
        self.tell(Event::Answered { open, accepted });
    }

    fn call(&mut self, owner: Seat, category: Category) -> bool {
        if category.is_discard() {
            let seat = self.state.table.after(owner);
            self.ask(Phase::Discarding {
                seat,
                category,
                returned: Default::default(),
            });
            self.tell(Event::Called { owner, category });
        } else {
            self.score(category, self.state.table.scoring(category));
        }
        category.is_discard()
    }
}
