//! Questions about one player's zoo that anyone could answer. The table and the bots ask them too.

use super::ArkNova;
use super::fault::{Fault, Verdict};
use super::pending::{Cause, Pending};
use super::player::Player;
use super::table::Table;
use crate::components::tracks::{MAX_REPUTATION, REPUTATION_CAP, reputation_range};
use crate::components::*;
use baize_rules::{Seat, require};

#[derive(Clone, Copy)]
pub struct Zoo<'a> {
    pub game: &'a ArkNova,
    pub parts: &'a Components,
    pub table: &'a Table,
    pub seat: Seat,
    pub player: &'a Player,
    pub map: &'a ZooMap,
    pub covered: Hexes,
    /// The player's own, unless a question supposes one more.
    pub(super) reputation: u8,
    /// A hypnotised card, and whether it is on side II.
    pub(super) borrowed: Option<(ActionKind, bool)>,
}

impl ArkNova {
    pub fn zoo<'a>(&'a self, table: &'a Table, seat: Seat) -> Zoo<'a> {
        let player = table.player(seat);
        let borrowed = (table.turn.using).filter(|it| seat == table.current && it.owner != seat);
        Zoo {
            game: self,
            parts: &self.components,
            table,
            seat,
            player,
            map: self.components.map(player.map),
            covered: player.covered(),
            reputation: player.reputation,
            borrowed: borrowed.map(|it| (it.kind, table.player(it.owner).card(it.kind).upgraded)),
        }
    }
}

impl<'a> Zoo<'a> {
    pub fn of(&self, seat: Seat) -> Zoo<'a> {
        self.game.zoo(self.table, seat)
    }

    pub fn is_upgraded(&self, kind: ActionKind) -> bool {
        match self.borrowed {
            Some((borrowed, upgraded)) if borrowed == kind => upgraded,
            _ => self.player.card(kind).upgraded,
        }
    }

    pub fn animals(&self) -> impl Iterator<Item = (Card, &'a Animal)> + Clone + use<'a> {
        let parts = self.parts;
        (self.player.played & Cards::ANIMALS)
            .iter()
            .filter_map(|it| Some((it, parts.animal(it)?)))
    }

    pub fn sponsors(&self) -> impl Iterator<Item = (Card, &'a Sponsor)> + Clone + use<'a> {
        let parts = self.parts;
        (self.player.played & Cards::SPONSORS)
            .iter()
            .filter_map(|it| Some((it, parts.sponsor(it)?)))
    }

    pub fn ongoing(&self) -> impl Iterator<Item = (Card, Ongoing)> + use<'a> {
        (self.sponsors()).flat_map(|(card, it)| it.ongoing.iter().map(move |&rule| (card, rule)))
    }

    /// The sponsor in this zoo that gives a perk.
    pub fn perk(&self, perk: Perk) -> Option<Card> {
        (self.player.played & self.parts.with_perk(perk)).first()
    }

    pub fn has(&self, perk: Perk) -> bool {
        !(self.player.played & self.parts.with_perk(perk)).is_empty()
    }

    /// Whether the map has this ability, and all of its landmark is covered.
    pub fn has_reached(&self, ability: MapAbility) -> bool {
        self.map.ability == Some(ability) && self.map.landmark.is_within(self.covered)
    }

    pub fn icons(&self) -> Icons {
        let mut icons = Icons::default();
        self.player
            .played
            .iter()
            .for_each(|card| icons += self.parts.icons(card));
        self.player
            .partners
            .iter()
            .for_each(|continent| icons += Icons::one(continent));
        self.player
            .universities
            .iter()
            .for_each(|university| icons += university.icons());
        for _ in self
            .player
            .buildings
            .iter()
            .filter(|it| it.tile.brings_water())
        {
            icons += Icons::one(Icon::Water);
        }
        icons
    }

    /// How many folders are within reputation range.
    pub fn range(&self) -> u8 {
        reputation_range(self.reputation) as u8
    }

    pub fn in_range(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        let range = self.range();
        (self
            .table
            .folders()
            .filter(move |(number, _)| *number <= range))
        .map(|(_, it)| it.card)
    }

    pub fn reputation_cap(&self) -> u8 {
        if self.is_upgraded(ActionKind::Cards) {
            MAX_REPUTATION
        } else {
            REPUTATION_CAP
        }
    }

    /// Any more reputation would be lost.
    pub fn is_capped(&self) -> bool {
        self.reputation >= REPUTATION_CAP && !self.is_upgraded(ActionKind::Cards)
    }

    pub fn is_immune(&self) -> bool {
        self.player.appeal < 5 || self.has(Perk::Immune)
    }

    /// The opponents who lead on a track, and whom pilfering or hypnosis may therefore hit.
    pub fn targets(&self, track: Resource) -> impl Iterator<Item = Seat> + use<'a> {
        let zoo = *self;
        let open = (self.table.rivals(self.seat)).filter(move |&rival| !zoo.of(rival).is_immune());
        let standing = move |seat| zoo.table.player(seat).amount(track);
        let best = open
            .clone()
            .map(standing)
            .max()
            .unwrap_or(0)
            .max(standing(self.seat))
            .max(1);
        open.filter(move |&rival| standing(rival) == best)
    }

    pub fn afford(&self, of: Resource, need: u8) -> Verdict {
        let (need, have) = (u16::from(need), self.player.amount(of));
        require(have >= need, Fault::Short { of, need, have })
    }

    /// How many of a condition's symbols are missing for this card.
    pub fn missing(&self, card: Card, condition: Condition) -> u8 {
        let player = self.player;
        let holds = match condition {
            Condition::Icon(icon, count) => return count.saturating_sub(self.icons()[icon]),
            Condition::PartnerZoos(count) => {
                return count.saturating_sub(player.partners.len() as u8);
            }
            Condition::Reputation(least) => self.reputation >= least,
            Condition::AppealAtMost(most) => player.appeal <= most + self.game.options.head_start,
            Condition::Upgraded(kind) => self.is_upgraded(kind),
            Condition::University => !player.universities.is_empty(),
            Condition::Kiosk => player.building(Tile::Kiosk).is_some(),
            Condition::PartnerZoo => player
                .partners
                .iter()
                .any(|it| self.parts.icons(card)[it] > 0),
        };
        u8::from(!holds)
    }

    /// The conditions of an animal or sponsor that do not hold, each with its missing symbols.
    pub fn unmet(&self, card: Card) -> impl Iterator<Item = (Condition, u8)> + use<'a> {
        let conditions: &[Condition] = match self.parts.face(card) {
            Some(Face::Animal(animal)) => &animal.conditions,
            Some(Face::Sponsor(sponsor)) => &sponsor.conditions,
            _ => &[],
        };
        let zoo = *self;
        (conditions
            .iter()
            .map(move |&it| (it, zoo.missing(card, it))))
        .filter(|(_, missing)| *missing > 0)
    }

    /// A sponsor's level for this player.
    pub fn level(&self, sponsor: &Sponsor) -> u8 {
        sponsor.level - u8::from(self.has_reached(MapAbility::Hollywood))
    }

    /// Everything that this zoo is paid in a break, in the printed order.
    pub fn income(&self) -> Vec<Pending> {
        let money = |tally, cause| {
            Pending::new(
                Effect::Gain(Resource::Money, Amount::per(1, Measure::Tally(tally))),
                cause,
            )
        };
        let mut items = vec![
            money(Tally::AppealIncome, Cause::Track(Resource::Appeal)),
            money(Tally::KioskIncome, Cause::Kiosks),
        ];
        if matches!(
            self.map.ability,
            Some(MapAbility::Restaurant | MapAbility::Parlors)
        ) {
            items.push(money(Tally::MapIncome, Cause::Map));
        }
        for ((number, space), gone) in (1..).zip(&self.map.edge).zip(self.player.uncovered) {
            if gone && space.is_income {
                items.extend(
                    space
                        .bonus
                        .iter()
                        .map(|&it| Pending::new(it, Cause::Edge(number))),
                );
            }
        }
        for (card, sponsor) in self.sponsors() {
            items.extend(
                sponsor
                    .income
                    .iter()
                    .map(|&it| Pending::new(it, Cause::Card(card))),
            );
        }
        items
    }

    /// The money that a break would pay now.
    pub fn money_income(&self) -> u16 {
        let money = |item: &Pending| match item.effect {
            Effect::Gain(Resource::Money, amount) => self.value(amount),
            _ => 0,
        };
        self.income().iter().map(money).sum()
    }

    /// The conservation points that a final scoring card would give now.
    pub fn goal_worth(&self, goal: Goal) -> u16 {
        self.parts
            .goal(goal)
            .map_or(0, |card| self.value(card.amount))
    }

    /// What a sponsor would give if the game ended now.
    pub fn end_worth(&self, card: Card) -> Option<(Resource, u16)> {
        let (resource, amount) = self.parts.sponsor(card)?.end_game?;
        Some((resource, self.value(amount)))
    }
}
