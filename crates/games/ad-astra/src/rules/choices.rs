//! The legal actions, and which questions need not be asked.

use super::numbers::{BANK_RATE, HAND_LIMIT, SHORT_MOVE, SMALLEST_SET};
use crate::components::{Artifact, Category, Face, Goods, Pawn, Resource, Set, System};
use crate::{Action, AdAstra, Leg, Order, Phase, Secrets, State, Table};
use baize_rules::{Seat, SeatSet};

pub type Visit<'a> = &'a mut dyn FnMut(Action);

/// The artifacts that are used at a build opportunity.
const FOR_BUILDING: [Artifact; 4] = [
    Artifact::Shipyard,
    Artifact::ColonyPod,
    Artifact::ClimateEngine,
    Artifact::Converter,
];

impl AdAstra {
    /// Visits every legal action of the seat that is asked, but offers.
    pub(crate) fn each_action(&self, table: &Table, known: &Secrets, visit: Visit) {
        let Some(seat) = table.asked() else { return };
        let (hand, held) = (table.player(seat).hand, known.artifacts[seat.index()]);
        let usable = |artifacts: &[Artifact], visit: Visit| {
            let held = artifacts
                .iter()
                .filter(|&&artifact| held.contains(artifact));
            held.for_each(|&artifact| visit(Action::Use(artifact)));
        };
        match table.phase {
            Phase::Planning { .. } => {
                for card in table.cards_in_hand(known, seat).iter() {
                    (table.empty_slots()).for_each(|slot| visit(Action::Plan { card, slot }));
                }
                usable(&[Artifact::Oracle, Artifact::Monolith], visit);
            }
            Phase::Oracle(_) => System::OUTER.map(Action::Look).into_iter().for_each(visit),
            Phase::Production | Phase::Scoring => match self.face(table) {
                Some(Face::Production(pair)) => {
                    pair.map(Action::Produce).into_iter().for_each(visit)
                }
                Some(Face::Scoring(pair)) => pair.map(Action::Score).into_iter().for_each(visit),
                _ => {}
            },
            Phase::Harvest { .. } => {
                usable(&[Artifact::HarvestEngine], visit);
                visit(Action::Pass);
            }
            Phase::Moving(leg) => {
                self.each_move(table, leg, held.contains(Artifact::StarGate), visit);
                visit(Action::Pass);
            }
            Phase::Landing { .. } => table
                .landings_now()
                .iter()
                .map(Action::Land)
                .for_each(visit),
            Phase::Warehouse(_) => {
                (table.bank).choose(self.warehouse(table), &mut |goods| {
                    visit(Action::Take(goods))
                });
            }
            Phase::Building(_) => {
                self.each_order(table, seat, held, visit);
                if held.contains(Artifact::Converter) {
                    self.each_conversion(table, hand, visit);
                }
                visit(Action::Pass);
            }
            Phase::Trading(talks) if talks.open.is_some() => {
                visit(Action::Accept);
                visit(Action::Decline);
            }
            Phase::Trading(_) => {
                exchanges(table, hand).for_each(&mut *visit);
                visit(Action::Pass);
            }
            Phase::Discarding { category, .. } => {
                each_set(hand, category, &mut |set| visit(Action::Discard(set)));
                visit(Action::Pass);
            }
            Phase::HandLimit(_) => {
                hand.choose(hand.count() - HAND_LIMIT, &mut |goods| {
                    visit(Action::Discard(goods))
                });
            }
            Phase::Over { .. } => {}
        }
    }

    fn each_move(&self, table: &Table, leg: Leg, has_gate: bool, visit: Visit) {
        let Some(Face::Movement(pair)) = self.face(table) else {
            return;
        };
        let energy = table.player(leg.seat).hand[Resource::Energy];
        let open = table.open_to(leg.seat);
        let beyond: &[System] = if has_gate { &System::OUTER } else { &[] };
        for (_, from) in table.ready_ships(leg) {
            let open = open - Set::from_iter(from.planet());
            for (systems, gate) in [(&pair[..], false), (beyond, true)] {
                for &to in systems {
                    if self.fare(from, to, gate) <= energy && !(open & to.orbits()).is_empty() {
                        visit(Action::Launch { from, to, gate });
                    }
                }
            }
            if let Some(planet) = from.planet().filter(|_| energy >= SHORT_MOVE) {
                visit(Action::Withdraw(planet));
            }
        }
    }

    pub(crate) fn each_order(&self, table: &Table, seat: Seat, held: Set<Artifact>, visit: Visit) {
        let player = table.player(seat);
        for pawn in Pawn::ALL {
            let is_helped = pawn
                .artifact()
                .is_some_and(|artifact| held.contains(artifact));
            for artifact in [false, true].into_iter().take(1 + usize::from(is_helped)) {
                (self.components.price(pawn, artifact)).payments(player.hand, &mut |pay| {
                    if player.supply(pawn) > 0 {
                        for site in self.sites(table, player, pawn, artifact) {
                            visit(Action::Build(Order {
                                pawn,
                                site,
                                pay,
                                artifact,
                            }));
                        }
                    }
                });
            }
        }
    }

    fn each_conversion(&self, table: &Table, hand: Goods, visit: Visit) {
        for count in 1..=self.components.amount(Artifact::Converter) {
            hand.choose(count, &mut |give| {
                (table.bank + give)
                    .choose(count, &mut |take| visit(Action::Convert { give, take }));
            });
        }
    }

    /// The artifacts that the seat that is asked could use now.
    pub(crate) fn usable(&self, table: &Table, known: &Secrets) -> Set<Artifact> {
        let mut usable = Set::EMPTY;
        self.each_action(table, known, &mut |action| {
            usable = usable | Set::from_iter(action.artifact());
        });
        usable
    }

    /// Whether the others must suppose that the seat that is asked can do something but pass.
    /// A question is skipped by this alone, so that the skip tells nothing.
    pub(crate) fn may_have_a_choice(&self, table: &Table) -> bool {
        match table.phase {
            Phase::Harvest { seat, resource } => {
                table.may_hold(seat, Artifact::HarvestEngine)
                    && table
                        .player(seat)
                        .income(table.face_up.of(resource.surface()))
                        > 0
            }
            Phase::Moving(leg) => {
                let mut can_move = table.may_hold(leg.seat, Artifact::StarGate)
                    && table.ready_ships(leg).next().is_some();
                self.each_move(table, leg, false, &mut |_| can_move = true);
                can_move
            }
            Phase::Building(seat) => {
                let can_build = |pawn| self.can_build(table, table.player(seat), pawn, false);
                Pawn::ALL.into_iter().any(can_build)
                    || (FOR_BUILDING.iter()).any(|&artifact| table.may_hold(seat, artifact))
            }
            Phase::Trading(talks) => {
                talks.open.is_some()
                    || table.seats().any(|to| self.can_offer(table, to))
                    || (exchanges(table, table.player(table.owner()).hand).next()).is_some()
            }
            Phase::Warehouse(_) => self.warehouse(table) > 0,
            Phase::Discarding { seat, category, .. } => table.player(seat).points(category) > 0,
            Phase::HandLimit(seat) => table.player(seat).hand.count() > HAND_LIMIT,
            _ => true,
        }
    }

    /// The only legal action, unless another person could tell from it which artifacts are held.
    pub(super) fn forced(&self, state: &State, seat: Seat, humans: SeatSet) -> Option<Action> {
        let State { table, secrets } = state;
        let player = table.player(seat);
        match table.phase {
            Phase::Harvest { .. } | Phase::Moving(_) | Phase::Building(_) => {
                let is_watched = humans.iter().any(|human| human != seat);
                // Anyone else who is asked has a choice that all can see.
                if player.artifacts == 0 || is_watched {
                    return None;
                }
                let mut can_act = false;
                self.each_action(table, secrets, &mut |action| {
                    can_act |= action != Action::Pass
                });
                (!can_act).then_some(Action::Pass)
            }
            Phase::Landing { .. } => {
                let landings = table.landings_now();
                (landings.first().filter(|_| landings.len() == 1)).map(Action::Land)
            }
            Phase::Warehouse(_) => only_pick(table.bank, self.warehouse(table)).map(Action::Take),
            Phase::HandLimit(_) => {
                only_pick(player.hand, player.hand.count() - HAND_LIMIT).map(Action::Discard)
            }
            _ => None,
        }
    }
}

fn only_pick(goods: Goods, count: u8) -> Option<Goods> {
    (goods.kinds() == 1 || goods.count() == count)
        .then(|| goods.cards().take(count.into()).collect())
}

/// The legal trades with the bank.
pub fn exchanges(table: &Table, hand: Goods) -> impl Iterator<Item = Action> + use<> {
    let bank = table.bank;
    let pairs = hand.iter().filter(|&(_, count)| count >= BANK_RATE);
    pairs.flat_map(move |(give, _)| {
        let others = bank.iter().filter(move |&(take, _)| take != give);
        others.map(move |(take, _)| Action::Bank { give, take })
    })
}

/// Visits every set that a hand could return for points.
pub fn each_set(hand: Goods, category: Category, visit: &mut dyn FnMut(Goods)) {
    if category == Category::Identical {
        for (resource, held) in hand.iter() {
            (SMALLEST_SET..=held).for_each(|count| visit(Goods::of(resource, count)));
        }
    } else {
        let one_of_each = hand.common(Goods([1; 6]));
        (SMALLEST_SET..=hand.kinds()).for_each(|count| one_of_each.choose(count, visit));
    }
}
