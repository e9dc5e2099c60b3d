//! Animals and sponsors entering and leaving a zoo.

use super::*;
use crate::rules::action::Home;
use crate::rules::pending::Activity;

impl Play<'_> {
    /// `activity` is as it was before this animal.
    pub(super) fn play_animal(&mut self, card: Card, home: Home, activity: &Activity) {
        let (seat, cause) = (self.seat(), Cause::Card(card));
        let Some(animal) = self.parts.animal(card) else {
            return;
        };
        let price = self.zoo().price(card, Some(activity)).total();
        let (folder, mark) = self.lift(card);
        self.pay(price);
        self.change_loads(animal, home, u8::saturating_add);
        self.me().played.insert(card);
        if let Home::Enclosure(hex) = home {
            self.me().lodgings.push((card, hex));
        }
        self.report(Event::Played {
            seat,
            card,
            price,
            folder,
            home: Some(home),
        });
        self.pay_marker(mark);

        self.queue_gain(Resource::Appeal, animal.appeal, cause);
        self.queue_gain(Resource::Conservation, animal.conservation, cause);
        self.queue_gain(Resource::Reputation, animal.reputation, cause);
        self.queue_all(&animal.abilities, cause);
        if animal.reef.is_some() {
            self.queue(Effect::Reef, cause);
        }
        self.play_icons(animal.icons);
        if let Home::Enclosure(hex) = home
            && let Some(enclosure) = self
                .me()
                .building_at(hex)
                .filter(|it| it.tile.standard_size().is_some())
            && self.zoo().is_beside(MapAbility::Tower, enclosure.hexes)
        {
            self.queue_gain(Resource::Appeal, 2, Cause::Map);
        }
        if self.me().specialty == Some(animal.class())
            && let Some(sponsor) = self.zoo().perk(Perk::Specialist)
        {
            let appeal = if animal.class() == Class::Small { 2 } else { 4 };
            self.queue_gain(Resource::Appeal, appeal, Cause::Card(sponsor));
        }
        let action = Cause::Action(ActionKind::Animals);
        match activity.alternate.filter(|_| activity.upgraded) {
            Some(Alternate::AnimalsDiscount) => self.queue(Effect::OfferAppeal, action),
            Some(Alternate::AnimalsMark) if mark == Some(seat) => {
                self.queue_gain(Resource::Reputation, 1, action)
            }
            _ => {}
        }
    }

    fn change_loads(&mut self, animal: &Animal, home: Home, change: fn(u8, u8) -> u8) {
        for building in &mut self.me().buildings {
            let tank = Tile::AQUARIUMS.iter().position(|it| *it == building.tile);
            let amount = match (home, tank) {
                (Home::Aquariums(cubes), Some(tank)) => cubes[tank],
                (Home::Enclosure(hex), _) if building.hexes.contains(hex) => {
                    animal.cubes_in(building.tile).unwrap_or(1)
                }
                _ => 0,
            };
            building.load = change(building.load, amount);
        }
    }

    pub(super) fn vacate(&mut self, card: Card, home: Home) {
        if let Some(animal) = self.parts.animal(card) {
            self.change_loads(animal, home, u8::saturating_sub);
            self.report(Event::Vacated {
                seat: self.seat(),
                home,
            });
        }
    }

    pub(super) fn move_in(&mut self, card: Card, tile: Tile) {
        let hex = self.me().building(tile).and_then(|house| house.key());
        if let Some((animal, hex)) = self.parts.animal(card).zip(hex) {
            self.state.table.handled.insert(card);
            self.change_loads(animal, Home::Enclosure(hex), u8::saturating_add);
            self.report(Event::MovedIn {
                seat: self.seat(),
                card,
                tile,
            });
            self.ask(Effect::Vacate(Some(tile)), Cause::Card(card));
        }
    }

    /// `price` is without the folder's surcharge.
    pub(super) fn play_sponsor(&mut self, card: Card, price: u8) {
        let (seat, cause) = (self.seat(), Cause::Card(card));
        let Some(sponsor) = self.parts.sponsor(card) else {
            return;
        };
        let (folder, _) = self.lift(card);
        let price = price + folder.unwrap_or(0);
        self.pay(price);
        self.me().played.insert(card);
        self.report(Event::Played {
            seat,
            card,
            price,
            folder,
            home: None,
        });
        self.queue_all(sponsor.tile.map(Effect::Place).as_slice(), cause);
        self.queue_all(&sponsor.on_play, cause);
        if self.state.table.phase == Phase::Income {
            self.queue_all(&sponsor.income, cause);
        }
        self.play_icons(sponsor.icons);
    }

    /// Where the current player's pouched cards begin among everyone's.
    fn first_pouch(&self) -> usize {
        self.state.table.players[..self.seat().index()]
            .iter()
            .map(|it| it.pouches.len())
            .sum()
    }

    pub(super) fn pouch(&mut self, card: Card, cause: Cause) {
        let (seat, at) = (self.seat(), self.first_pouch() + self.me().pouches.len());
        self.private(seat).hand.remove(card);
        self.state.pouched.insert(at, card);
        self.me().pouches.push(cause.card());
        self.report(Event::Pouched { seat, card, cause });
        self.queue_gain(Resource::Appeal, 2, cause);
    }

    /// Discards a card of the zoo with whatever lies on or under it.
    pub(super) fn remove_from_zoo(&mut self, card: Card) {
        while let Some(at) = self
            .me()
            .pouches
            .iter()
            .position(|host| *host == Some(card))
        {
            self.me().pouches.remove(at);
            let at = self.first_pouch() + at;
            self.state.discards.insert(self.state.pouched.remove(at));
        }
        self.me().charges.retain(|it| *it != card);
        self.me().played.remove(card);
        self.state.discards.insert(card);
        self.report(Event::Left {
            seat: self.seat(),
            card,
        });
    }
}
