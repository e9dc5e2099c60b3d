//! Whether an action is legal. It depends on no secret but the actor's own cards and artifacts.

use super::fault::Fault;
use super::numbers::{BANK_RATE, HAND_LIMIT, OFFER_LIMIT, SHORT_MOVE, SMALLEST_SET};
use crate::components::{
    Artifact, Card, Category, Face, Goods, Pawn, Place, Planet, Resource, System,
};
use crate::{Action, AdAstra, Leg, Offer, Order, Phase, Secrets, Table, Talks};
use baize_rules::{Seat, require};

type Verdict = Result<(), Fault>;

fn covers(stock: Goods, goods: Goods, fault: fn(Goods) -> Fault) -> Verdict {
    require(stock.covers(goods), fault(goods - stock))
}

fn fuel(hand: Goods, cost: u8) -> Verdict {
    let held = hand[Resource::Energy];
    require(held >= cost, Fault::TooLittleEnergy { cost, held })
}

impl AdAstra {
    /// `known` may be the whole truth or the seat's own view of it.
    pub(crate) fn judge(
        &self,
        table: &Table,
        known: &Secrets,
        seat: Seat,
        action: Action,
    ) -> Verdict {
        require(table.asked() == Some(seat), Fault::NotAsked(table.asked()))?;
        if let Some(artifact) = action.artifact() {
            require(
                known.artifacts[seat.index()].contains(artifact),
                Fault::NotHeld(artifact),
            )?;
        }
        let hand = table.player(seat).hand;
        let not_now = || {
            Err(action
                .artifact()
                .map_or(Fault::NotNow(table.phase), Fault::WrongMoment))
        };
        match (&table.phase, action) {
            (Phase::Planning { .. }, Action::Plan { card, slot }) => {
                judge_plan(table, known, seat, card, slot)
            }
            (Phase::Planning { .. }, Action::Use(Artifact::Oracle | Artifact::Monolith))
            | (Phase::Harvest { .. }, Action::Use(Artifact::HarvestEngine) | Action::Pass)
            | (Phase::Moving(_) | Phase::Building(_) | Phase::Discarding { .. }, Action::Pass)
            | (Phase::Trading(Talks { open: None, .. }), Action::Pass)
            | (Phase::Trading(Talks { open: Some(_), .. }), Action::Accept | Action::Decline) => {
                Ok(())
            }
            (Phase::Oracle(_), Action::Look(system)) => {
                require(system != System::Sol, Fault::SolIsClosed)
            }
            (Phase::Production, Action::Produce(resource)) => match self.face(table) {
                Some(Face::Production(pair)) => {
                    require(pair.contains(&resource), Fault::ResourceNotOnCard(pair))
                }
                _ => not_now(),
            },
            (Phase::Scoring, Action::Score(category)) => match self.face(table) {
                Some(Face::Scoring(pair)) => {
                    require(pair.contains(&category), Fault::CategoryNotOnCard(pair))
                }
                _ => not_now(),
            },
            (Phase::Moving(leg), Action::Launch { from, to, gate }) => {
                self.judge_launch(table, *leg, from, to, gate)
            }
            (Phase::Moving(leg), Action::Withdraw(planet)) => {
                table.ship_at(*leg, Place::Planet(planet))?;
                fuel(hand, SHORT_MOVE)
            }
            (Phase::Landing { system, .. }, Action::Land(planet)) => {
                judge_landing(table, seat, *system, planet)
            }
            (Phase::Warehouse(_), Action::Take(goods)) => {
                let count = self.warehouse(table);
                require(goods.count() == count, Fault::TakeExactly(count))?;
                covers(table.bank, goods, Fault::BankLacks)
            }
            (Phase::Building(_), Action::Build(order)) => self.judge_order(table, seat, order),
            (Phase::Building(_), Action::Convert { give, take }) => {
                let sizes = 1..=self.components.amount(Artifact::Converter);
                let is_even = sizes.contains(&give.count()) && give.count() == take.count();
                require(is_even, Fault::Conversion)?;
                covers(hand, give, Fault::HandLacks)?;
                covers(table.bank + give, take, Fault::BankLacks)
            }
            (Phase::Trading(Talks { open: None, .. }), Action::Bank { give, take }) => {
                require(give != take, Fault::SameResource)?;
                covers(hand, Goods::of(give, BANK_RATE), Fault::HandLacks)?;
                covers(table.bank, Goods::of(take, 1), Fault::BankLacks)
            }
            (Phase::Trading(talks), Action::Offer(offer)) => {
                self.judge_offer(table, talks, seat, offer)
            }
            (Phase::Discarding { category, .. }, Action::Discard(goods)) => {
                let size = match category {
                    Category::Identical => goods.most_alike(),
                    _ => goods.kinds(),
                };
                require(
                    size == goods.count() && size >= SMALLEST_SET,
                    Fault::NotASet(*category),
                )?;
                covers(hand, goods, Fault::HandLacks)
            }
            (Phase::HandLimit(_), Action::Discard(goods)) => {
                let excess = hand.count() - HAND_LIMIT;
                require(goods.count() == excess, Fault::ReturnExactly(excess))?;
                covers(hand, goods, Fault::HandLacks)
            }
            _ => not_now(),
        }
    }

    fn judge_launch(
        &self,
        table: &Table,
        leg: Leg,
        from: Place,
        to: System,
        gate: bool,
    ) -> Verdict {
        table.ship_at(leg, from)?;
        require(to != System::Sol, Fault::SolIsClosed)?;
        if let Some(Face::Movement(pair)) = self.face(table) {
            require(gate || pair.contains(&to), Fault::SystemNotOnCard(pair))?;
        }
        require(
            !table.landings(leg.seat, from, to).is_empty(),
            Fault::NoRoom(to),
        )?;
        fuel(table.player(leg.seat).hand, self.fare(from, to, gate))
    }

    fn judge_order(&self, table: &Table, seat: Seat, order: Order) -> Verdict {
        let Order {
            pawn,
            site,
            pay,
            artifact,
        } = order;
        let player = table.player(seat);
        require(
            !artifact || pawn.artifact().is_some(),
            Fault::NoArtifactBuilds(pawn),
        )?;
        require(player.supply(pawn) > 0, Fault::SupplyEmpty(pawn))?;
        if !(self.sites(table, player, pawn, artifact)).any(|place| place == site) {
            let own = site
                .planet()
                .filter(|&planet| player.planets().contains(planet));
            return Err(match (pawn, own) {
                (Pawn::Colony, Some(planet)) => Fault::Settled(planet),
                (Pawn::Terraformer, Some(planet)) if player.terraformers.contains(planet) => {
                    Fault::Terraformed(planet)
                }
                (Pawn::Terraformer, Some(planet)) => Fault::Uninhabitable {
                    planet,
                    with_engine: artifact,
                },
                _ => Fault::NoFoothold(pawn),
            });
        }
        let cost = self.components.price(pawn, artifact);
        require(
            cost.missing(player.hand) == 0,
            Fault::CannotAfford { pawn, cost },
        )?;
        require(cost.is_exactly(pay), Fault::WrongPayment { pawn, cost })?;
        covers(player.hand, pay, Fault::HandLacks)
    }

    fn judge_offer(&self, table: &Table, talks: &Talks, seat: Seat, offer: Offer) -> Verdict {
        let (Offer { to, give, take }, owner) = (offer, table.owner());
        if talks.open.is_some() {
            require(seat != owner, Fault::NoSecondCounter)?;
            require(to == owner, Fault::CounterToOwner(owner))?;
        } else {
            require(
                to != seat && to.0 < self.options.players,
                Fault::WrongPartner,
            )?;
            require(
                talks.offers[to.index()] < self.options.offers_each,
                Fault::NoOffersLeft(to),
            )?;
        }
        self.judge_terms(give, take)?;
        covers(table.player(seat).hand, give, Fault::HandLacks)?;
        let partner = table.player(to).hand;
        require(
            partner.covers(take),
            Fault::PartnerLacks(to, take - partner),
        )
    }

    pub(super) fn judge_terms(&self, give: Goods, take: Goods) -> Verdict {
        let empty_sides = u8::from(give.is_empty()) + u8::from(take.is_empty());
        require(
            empty_sides <= u8::from(self.options.gifts),
            Fault::EmptySide,
        )?;
        require(
            give.count().max(take.count()) <= OFFER_LIMIT,
            Fault::OfferTooLarge,
        )?;
        require(give.common(take).is_empty(), Fault::SameResource)
    }
}

fn judge_plan(table: &Table, known: &Secrets, seat: Seat, card: Card, slot: u8) -> Verdict {
    let index = usize::from(slot).wrapping_sub(1);
    let place = table.board.get(index).ok_or(Fault::NoSuchSlot)?;
    require(place.is_none(), Fault::SlotTaken(slot))?;
    require(
        !table.player(seat).set_aside.contains(card),
        Fault::SetAside,
    )?;
    require(
        table.cards_in_hand(known, seat).contains(card),
        Fault::AlreadyPlanned,
    )
}

fn judge_landing(table: &Table, seat: Seat, system: System, planet: Planet) -> Verdict {
    if table.landings_now().contains(planet) {
        return Ok(());
    }
    Err(match table.occupant(planet) {
        Some(rival) if planet.system() == system && rival != seat => Fault::Blocked(planet, rival),
        Some(_) if planet.system() == system => Fault::AlreadyThere(planet),
        _ => Fault::OutsideSystem(system),
    })
}
