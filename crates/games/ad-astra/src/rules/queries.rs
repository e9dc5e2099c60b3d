//! What a choice would cost and yield. All of it is public.

use super::numbers::*;
use super::{event::Ending, fault::Fault, phase::BySeat};
use crate::components::{
    Artifact, Category, Face, Goods, Pawn, Place, Planet, Resource, Set, Surface, System,
};
use crate::{AdAstra, Leg, Phase, Player, Table};
use baize_rules::{Seat, SeatSet};

/// What each seat earns from a scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// Without the bonus.
    pub points: BySeat,
    pub leader: Option<Seat>,
}

impl Scoring {
    pub fn of(points: BySeat) -> Self {
        let most = points.into_iter().max().unwrap_or(0);
        let mut leaders = (0..).zip(points).filter(|&(_, points)| points == most);
        let leader = leaders.next().filter(|_| leaders.next().is_none());
        Self {
            points,
            leader: leader.map(|(seat, _)| Seat(seat)),
        }
    }

    /// With the bonus.
    pub fn total(&self, seat: Seat) -> u8 {
        self.points[seat.index()] + if self.leader == Some(seat) { BONUS } else { 0 }
    }
}

impl Table {
    fn by_seat(&self, number: impl Fn(&Player) -> u8) -> BySeat {
        std::array::from_fn(|index| self.players.get(index).map_or(0, &number))
    }

    /// What each seat's pawns yield, whatever the bank holds.
    pub(crate) fn incomes(&self, resource: Resource) -> BySeat {
        self.by_seat(|player| player.income(self.face_up.of(resource.surface())))
    }

    /// For a discard, it supposes that everyone returns their largest set.
    pub(crate) fn scoring(&self, category: Category) -> Scoring {
        Scoring::of(self.by_seat(|player| player.points(category)))
    }

    /// The planets that hold no rival's pawn.
    pub(crate) fn open_to(&self, seat: Seat) -> Set<Planet> {
        let rivals = self.seats().filter(|&other| other != seat);
        rivals.fold(self.planets(), |open, rival| {
            open - self.player(rival).planets()
        })
    }

    /// Where a ship could land in a system.
    pub(crate) fn landings(&self, seat: Seat, from: Place, system: System) -> Set<Planet> {
        (self.open_to(seat) & system.orbits()) - Set::from_iter(from.planet())
    }

    /// The mover's ships that have not moved on this card, the first of each place only.
    pub(crate) fn ready_ships(&self, leg: Leg) -> impl Iterator<Item = (u8, Place)> + use<> {
        let mut ships = self.player(leg.seat).ships;
        for index in 0..ships.len() {
            if (leg.is_closing && leg.moved[index]) || ships[..index].contains(&ships[index]) {
                ships[index] = None;
            }
        }
        ((0..).zip(ships)).filter_map(|(index, place)| Some((index, place?)))
    }

    /// The ship that a move from this place takes.
    pub(crate) fn ship_at(&self, leg: Leg, from: Place) -> Result<u8, Fault> {
        match self.ready_ships(leg).find(|&(_, place)| place == from) {
            Some((ship, _)) => Ok(ship),
            None if self.player(leg.seat).ships.contains(&Some(from)) => Err(Fault::ShipHasMoved),
            None => Err(Fault::NoShip),
        }
    }

    /// Where the ship in flight may land. It is empty when no ship is.
    pub(crate) fn landings_now(&self) -> Set<Planet> {
        let Phase::Landing {
            leg, ship, system, ..
        } = self.phase
        else {
            return Set::EMPTY;
        };
        let from = self.player(leg.seat).ships[usize::from(ship)];
        self.landings(leg.seat, from.unwrap_or_default(), system)
    }

    /// What building a pawn scores at once.
    pub(crate) fn building_points(&self, pawn: Pawn, site: Place) -> u8 {
        let aliens = self.face_up.of(Surface::Alien);
        match (
            pawn,
            site.planet().is_some_and(|planet| aliens.contains(planet)),
        ) {
            (Pawn::Terraformer, _) => TERRAFORMER_POINTS,
            (Pawn::Colony, true) => ALIEN_COLONY_POINTS,
            (Pawn::Factory, true) => ALIEN_FACTORY_POINTS,
            _ => 0,
        }
    }

    /// Whether, for all that the others know, a seat holds this artifact.
    pub(crate) fn may_hold(&self, seat: Seat, artifact: Artifact) -> bool {
        self.player(seat).artifacts > 0 && !self.spent().contains(artifact)
    }
}

impl AdAstra {
    /// The face of the card that was revealed last in this round.
    pub(crate) fn face(&self, table: &Table) -> Option<Face> {
        let (owner, card) = table.current()?;
        Some(self.components.face(owner, card))
    }

    /// What the bank pays each seat of what is `due` on the current card.
    pub(crate) fn payout(&self, table: &Table, resource: Resource, due: BySeat) -> BySeat {
        let (mut stock, mut paid) = (table.bank[resource], BySeat::default());
        let at_a_time = if self.options.one_by_one { 1 } else { u8::MAX };
        while stock > 0 && paid != due {
            for seat in table.clockwise(table.owner()).map(Seat::index) {
                let cards = (due[seat] - paid[seat]).min(at_a_time).min(stock);
                paid[seat] += cards;
                stock -= cards;
            }
        }
        paid
    }

    /// What each seat would get if this resource were named now.
    pub(crate) fn production(&self, table: &Table, resource: Resource) -> BySeat {
        self.payout(table, resource, table.incomes(resource))
    }

    /// The extra cards that the Harvest Engine adds to an income.
    pub(crate) fn harvest(&self, income: u8) -> u8 {
        income.min(self.components.amount(Artifact::HarvestEngine))
    }

    /// The Energy that a launch costs.
    pub(crate) fn fare(&self, from: Place, to: System, gate: bool) -> u8 {
        match from {
            _ if gate => self.components.amount(Artifact::StarGate),
            Place::DeepSpace => 0,
            Place::Planet(planet) if planet.system() == to => SHORT_MOVE,
            Place::Planet(_) => LONG_MOVE,
        }
    }

    /// The face-up planets whose surface takes a terraformer.
    pub(crate) fn habitable(&self, table: &Table, with_engine: bool) -> Set<Planet> {
        if with_engine {
            return table.face_up.planets() - table.face_up.of(Surface::Alien);
        }
        (self.components.habitable.iter())
            .fold(Set::EMPTY, |all, surface| all | table.face_up.of(surface))
    }

    /// Where a pawn could go, whatever the player's hand and supply.
    pub(crate) fn sites(
        &self,
        table: &Table,
        player: &Player,
        pawn: Pawn,
        with_artifact: bool,
    ) -> impl Iterator<Item = Place> + Clone + use<> {
        let planets = match pawn {
            Pawn::Starship => Set::EMPTY,
            Pawn::Colony => {
                (player.berths() | player.terraformers) - player.colonies - player.factories
            }
            Pawn::Factory => player.colonies,
            Pawn::Terraformer => {
                (player.planets() - player.terraformers) & self.habitable(table, with_artifact)
            }
        };
        let space = (pawn == Pawn::Starship).then_some(Place::DeepSpace);
        planets.iter().map(Place::Planet).chain(space)
    }

    /// Whether a player has the pawn, the cards and a site.
    pub(crate) fn can_build(
        &self,
        table: &Table,
        player: &Player,
        pawn: Pawn,
        with_artifact: bool,
    ) -> bool {
        self.components
            .price(pawn, with_artifact)
            .missing(player.hand)
            == 0
            && player.supply(pawn) > 0
            && (self.sites(table, player, pawn, with_artifact).next()).is_some()
    }

    /// How many cards the Warehouse gives.
    pub(crate) fn warehouse(&self, table: &Table) -> u8 {
        (self.components.amount(Artifact::Warehouse)).min(table.bank.count())
    }

    /// Whether the owner of the Trade card has an offer left for a seat, and cards to make it of.
    pub(crate) fn can_offer(&self, table: &Table, to: Seat) -> bool {
        let Phase::Trading(talks) = &table.phase else {
            return false;
        };
        let owner = table.owner();
        to != owner
            && talks.offers[to.index()] < self.options.offers_each
            && self.have_terms(table.player(owner).hand, table.player(to).hand)
    }

    /// Whether any legal offer can be made of two hands.
    pub(crate) fn have_terms(&self, one: Goods, other: Goods) -> bool {
        let kinds = (one + other).kinds();
        if self.options.gifts {
            kinds > 0
        } else {
            kinds > 1 && !one.is_empty() && !other.is_empty()
        }
    }

    /// Why this round is the last, if it is.
    pub(crate) fn ending(&self, table: &Table) -> Option<Ending> {
        let at_goal = (table.seats()).find(|&seat| table.player(seat).score() >= GOAL);
        (at_goal.map(Ending::Goal))
            .or(table.face_down.is_empty().then_some(Ending::Explored))
            .or((table.round >= self.options.round_cap).then_some(Ending::RoundCap))
    }

    /// What an artifact that is still held scores at the end.
    pub(crate) fn closing_points(&self, table: &Table, player: &Player, artifact: Artifact) -> u8 {
        let times = match artifact {
            Artifact::Monolith => 1,
            Artifact::Secret => (player.planets() & table.face_up.of(Surface::Alien)).len(),
            _ => 0,
        };
        times * self.components.amount(artifact)
    }

    /// Who has won, or would if the game ended as it stands.
    pub(crate) fn winners(&self, table: &Table) -> SeatSet {
        if let Phase::Over {
            answered: Some(seat),
        } = table.phase
        {
            return SeatSet::only(seat);
        }
        let rank = |player: &Player| {
            let pawns = self.options.pawns_break_ties.then(|| player.pawns());
            (player.score(), pawns)
        };
        let best = table.players.iter().map(rank).max();
        (table
            .seats()
            .filter(|&seat| Some(rank(table.player(seat))) == best))
        .collect()
    }
}
