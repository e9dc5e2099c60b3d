//! The legal answers to each effect that asks something.

use super::action::{Action, Trade};
use super::fault::{Fault, Verdict};
use super::judge::{Judge, Sink};
use super::pending::Pending;
use super::player::TaskKind;
use super::table::Ask;
use crate::components::*;
use baize_rules::require;

/// The one project that dominance can fetch.
const PRIMATES: u16 = 108;

impl Judge<'_> {
    pub(super) fn effect_answers(&self, pending: Pending, sink: &mut Sink) {
        use Effect as E;
        let (zoo, own) = (&self.zoo, self.own);
        let (table, player) = (zoo.table, zoo.player);
        sink.add(self.pickable(pending).iter().map(Action::Card));
        sink.add(self.menu(pending).into_iter().map(Action::Choose));
        for tile in self.placeable(pending) {
            sink.add(
                zoo.site(tile, false)
                    .places()
                    .map(|hexes| Action::Place { tile, hexes }),
            );
        }
        let row = player.row.into_iter();
        match pending.effect {
            E::Card(_) => sink.add([Action::Deck]),
            E::Upgrade => sink.add(
                row.filter(|it| !it.upgraded)
                    .map(|it| Action::ActionCard(it.kind)),
            ),
            E::Multiplier(_) => sink.add(ActionKind::ALL.map(Action::ActionCard)),
            E::Clever => sink.add(row.skip(1).map(|it| Action::Shift {
                card: it.kind,
                slot: 1,
            })),
            E::Boost(card) => {
                let slots = [1, 5].into_iter().filter(|&slot| slot != player.slot(card));
                sink.add(slots.map(|slot| Action::Shift { card, slot }));
            }
            E::Action(_) | E::Determination | E::Hypnotise(_) => {
                self.openings(Ask::Effect(pending), sink)
            }
            E::PartnerZoo => {
                let open = Icon::CONTINENTS
                    .into_iter()
                    .filter(|&it| zoo.check_partner(it, false).is_ok());
                sink.add(open.map(Action::PartnerZoo));
            }
            E::University => {
                let open = University::ALL
                    .into_iter()
                    .filter(|&it| zoo.check_university(it, false).is_ok());
                sink.add(open.map(Action::University));
            }
            E::CutDown => {
                let empty = player
                    .buildings
                    .iter()
                    .filter(|it| it.tile.standard_size().is_some() && it.load == 0);
                sink.add(empty.filter_map(|it| it.key().map(Action::Building)));
            }
            E::Relocate(most)
                if (table.relocation.as_ref()).is_none_or(|it| it.put_back.is_empty())
                    && pending.done < most =>
            {
                sink.add(
                    player
                        .buildings
                        .iter()
                        .filter_map(|it| it.key().map(Action::Building)),
                );
            }
            E::Grow => sink.add(
                zoo.enlargements()
                    .into_iter()
                    .map(|(_, tile, hexes)| Action::Place { tile, hexes }),
            ),
            E::Vacate(new) => {
                for card in pending.cause.card().into_iter() {
                    sink.add(zoo.vacancies(card, new).into_iter().map(Action::Vacate));
                }
            }
            E::ExtraShift => {
                sink.add(
                    TaskKind::ALL
                        .into_iter()
                        .filter(|&it| player.at_work[it as usize] > 0)
                        .map(Action::Recall),
                );
            }
            E::Marketing | E::ChargedMarketing if self.has_charge(pending) => {
                sink.add(self.marketable().map(Action::Sponsor));
            }
            E::Resistance => sink.add(own.goal_choice.iter().map(Action::Goal)),
            E::DiscardGoals(_) => sink.add(own.goals.iter().map(Action::Goal)),
            E::Snapping(_) => sink.add_if(
                pending.done > pending.tally && table.display.contains(&None),
                Action::Refill,
            ),
            E::Trade => {
                let trades = [Trade::BuyToken, Trade::SellToken].into_iter();
                sink.add(
                    trades
                        .filter(|&it| self.check_trade(it).is_ok())
                        .map(Action::Trade),
                );
            }
            E::Donate => sink.add_if(player.money >= zoo.donation_price(0).into(), Action::Donate),
            E::Milestone(space) => sink.add(
                table.milestones[usize::from(space > 5)]
                    .iter()
                    .map(Action::BonusTile),
            ),
            E::Surplus => sink.add(table.surplus_tile.map(Action::BonusTile)),
            E::Uncover => sink.add(
                (1..)
                    .zip(player.uncovered)
                    .filter(|(_, gone)| !gone)
                    .map(|(it, _)| Action::Edge(it)),
            ),
            E::SpendWild(_) => {
                sink.add_if(
                    player.tiles.contains(BonusTile::WildIcon),
                    Action::UseTile(BonusTile::WildIcon),
                );
            }
            E::Hypnosis => sink.add(zoo.targets(Resource::Appeal).map(Action::Rival)),
            E::Rob(track) => sink.add(zoo.targets(track).map(Action::Rival)),
            E::Robbed(_) => {
                sink.add_if(player.money >= 5 || own.hand.is_empty(), Action::GiveMoney);
                sink.add_if(!own.hand.is_empty(), Action::GiveCard);
            }
            _ => {}
        }
    }

    /// The cards that `Action::Card` may pick.
    fn pickable(&self, pending: Pending) -> Cards {
        use Effect as E;
        let (zoo, hand) = (&self.zoo, self.own.hand);
        let (table, parts) = (zoo.table, zoo.parts);
        let display = || table.folders().map(|(_, folder)| folder.card);
        let is_small = |&card: &Card| {
            parts
                .animal(card)
                .is_some_and(|it| it.class() == Class::Small)
        };
        match pending.effect {
            E::Card(_) => zoo.in_range().collect(),
            E::Snapping(_) | E::Snap(_) => display().collect(),
            E::Digging(_) => hand | display().collect(),
            E::TakeSponsor => Cards::SPONSORS & display().collect(),
            E::TakeSmallAnimal => display().filter(is_small).collect(),
            E::SharkAttack(_) => Cards::ANIMALS & zoo.in_range().collect(),
            E::Mark => {
                let unmarked = table.folders().filter(|(_, it)| it.mark.is_none());
                Cards::ANIMALS & unmarked.map(|(_, it)| it.card).collect()
            }
            E::Discard(_) | E::Sunbathing(_) | E::Glide(_) => hand,
            E::Pouch(_)
                if pending
                    .cause
                    .card()
                    .is_none_or(|it| zoo.player.played.contains(it)) =>
            {
                hand
            }
            E::Hunter(_) => table.shown & Cards::ANIMALS,
            E::ScubaDive(_) => table.shown & Cards::SPONSORS,
            E::Perception(_) | E::Scavenging(_) | E::Adopt => self.own.looking,
            E::Assertion => table.spare_projects,
            E::Dominance => table
                .spare_projects
                .iter()
                .filter(|it| it.number() == PRIMATES)
                .collect(),
            E::Release(icon, class) => zoo.releasable(icon, class).collect(),
            E::Dismiss => zoo
                .sponsors()
                .filter(|(_, it)| it.person)
                .map(|(card, _)| card)
                .collect(),
            E::SpendWild(_) => zoo.wild_sponsors() - table.handled,
            E::MoveIn(tile) => {
                let house = zoo.player.building(tile);
                let fits = |&(card, animal): &(Card, &Animal)| {
                    house.is_some_and(|it| zoo.takes(card, animal, &it).is_ok())
                };
                zoo.animals()
                    .filter(fits)
                    .map(|(card, _)| card)
                    .collect::<Cards>()
                    - table.handled
            }
            _ => Cards::NONE,
        }
    }

    /// The effects that `Action::Choose` may pick.
    pub fn menu(&self, pending: Pending) -> Vec<Effect> {
        use Effect as E;
        let (zoo, gain) = (&self.zoo, Effect::gain);
        let has_two = zoo.player.money >= 2;
        let mut menu = match pending.effect {
            E::UpgradeOrWorker => vec![E::Upgrade, E::Worker],
            E::Milestone(_) => vec![gain(Resource::Money, 5)],
            E::Surplus => vec![gain(Resource::Appeal, 1)],
            E::GlideReward => vec![
                gain(Resource::Reputation, 1),
                gain(Resource::Appeal, 2),
                E::Free(Tile::Kiosk),
            ],
            E::Specialise => [Class::Small, Class::Large]
                .map(|it| E::Search(Quarry::Class(it)))
                .into(),
            E::Expedition => {
                let has_person = zoo.sponsors().any(|(_, it)| it.person);
                has_person
                    .then_some(E::Dismiss)
                    .into_iter()
                    .chain([E::ScubaDive(Amount::Fixed(3))])
                    .collect()
            }
            E::CopyBonus => {
                let showing = zoo
                    .map
                    .bonuses
                    .iter()
                    .filter(|(hexes, _)| !hexes.is_within(zoo.covered));
                showing.map(|(_, bonus)| *bonus).collect()
            }
            E::Symbiosis => (zoo.animals())
                .filter(|&(card, it)| it.icons[Icon::Sea] > 0 && Some(card) != pending.cause.card())
                .flat_map(|(_, it)| {
                    it.abilities
                        .iter()
                        .copied()
                        .filter(|it| *it != E::Symbiosis)
                })
                .collect(),
            E::OfferReputation => vec![gain(Resource::Reputation, 1)],
            E::OfferAppeal if has_two => vec![gain(Resource::Appeal, 1)],
            E::OfferClever if has_two => vec![E::Clever],
            E::OfferHunter(cards) if (self.own.hand & Cards::ANIMALS).is_empty() => {
                vec![E::Hunter(Amount::Fixed(cards))]
            }
            E::OfferSearch(icon) => vec![E::Search(Quarry::Icon(icon))],
            _ => Vec::new(),
        };
        for at in (1..menu.len()).rev() {
            if menu[..at].contains(&menu[at]) {
                menu.remove(at);
            }
        }
        menu
    }

    /// The tiles that `Action::Place` may put down, but for enlargements.
    fn placeable(&self, pending: Pending) -> Vec<Tile> {
        let mut tiles = match (pending.effect, &self.zoo.table.relocation) {
            (Effect::Free(tile) | Effect::Place(tile), _) => vec![tile],
            (Effect::FreeHouse, _) => vec![Tile::ReptileHouse, Tile::Aviary],
            (Effect::Posturing(_), _) => vec![Tile::Kiosk, Tile::Pavilion],
            (Effect::Relocate(_), Some(moving)) => moving.lifted.iter().map(|it| it.tile).collect(),
            _ => Vec::new(),
        };
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }

    fn has_charge(&self, pending: Pending) -> bool {
        pending.effect == Effect::Marketing
            || pending
                .cause
                .card()
                .is_some_and(|card| self.zoo.player.charges.contains(&card))
    }

    fn check_marketing(&self, card: Card) -> Verdict {
        let sponsor = self
            .zoo
            .parts
            .sponsor(card)
            .ok_or(Fault::NotEligible(card))?;
        require(self.own.hand.contains(card), Fault::NotAvailable(card))?;
        self.check_sponsor(card, self.zoo.level(sponsor))
    }

    pub(super) fn marketable(&self) -> impl Iterator<Item = Card> {
        (self.own.hand & Cards::SPONSORS)
            .iter()
            .filter(|&card| self.check_marketing(card).is_ok())
    }

    /// The verdict on an answer that has rules of its own. Any other is legal if it is listed.
    pub(super) fn check_answer(&self, pending: Pending, action: Action) -> Option<Verdict> {
        Some(match (pending.effect, action) {
            (_, Action::Place { tile, hexes }) if self.placeable(pending).contains(&tile) => {
                self.zoo.site(tile, false).check(hexes)
            }
            (Effect::Marketing | Effect::ChargedMarketing, Action::Sponsor(card))
                if self.has_charge(pending) =>
            {
                self.check_marketing(card)
            }
            (Effect::PartnerZoo, Action::PartnerZoo(it)) => self.zoo.check_partner(it, false),
            (Effect::University, Action::University(it)) => self.zoo.check_university(it, false),
            _ => return None,
        })
    }

    pub(super) fn why_not(&self, pending: Pending, action: Action) -> Fault {
        let zoo = &self.zoo;
        let known = match (pending.effect, action) {
            (Effect::Card(_) | Effect::SharkAttack(_), Action::Card(card)) => {
                self.check_in_range(card).and(Err(Fault::NotEligible(card)))
            }
            (_, Action::Card(card)) if !self.pickable(pending).is_empty() => {
                Err(Fault::NotEligible(card))
            }
            (Effect::Trade, Action::Trade(trade)) => self.check_trade(trade),
            (Effect::Donate, Action::Donate) => zoo.afford(Resource::Money, zoo.donation_price(0)),
            (Effect::Robbed(_), Action::GiveMoney) => zoo.afford(Resource::Money, 5),
            _ => Ok(()),
        };
        known.err().unwrap_or(Fault::NotAsked)
    }

    pub(super) fn is_optional(&self, pending: Pending) -> bool {
        use Effect::*;
        match pending.effect {
            // It cannot be declined if only it makes an animal playable.
            OfferReputation => self
                .zoo
                .table
                .turn
                .activity
                .is_none_or(|it| self.has_step(&it)),
            Card(_) | Free(_) | FreeHouse | Action(_) | Assertion | Boost(_) | Clever | CutDown
            | Digging(_) | Dominance | ExtraShift | Glide(_) | Marketing | Posturing(_)
            | Pouch(_) | SharkAttack(_) | Sunbathing(_) | Trade | ChargedMarketing | Donate
            | Expedition | Grow | Relocate(_) | MoveIn(_) | Hypnotise(_) | OfferAppeal
            | OfferClever | OfferHunter(_) | OfferSearch(_) => true,
            _ => false,
        }
    }
}
