//! The lone player's opponent.

use super::about::SoloLevel;
use super::numbers::AUTOMA_MUNDO_POINTS;
use super::{deal::shuffled, event::Event, play::Play};
use crate::components::{MonumentId, Pick, SoloId};
use crate::{Item, Market, View, WorldWonders};
use baize_rules::{Chance, Undo};

/// What the Automa scores for, in points. Whatever its level leaves out is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AutomaScore {
    /// The player's own Food, Ceramics and Gears.
    pub resources: i32,
    pub monuments: i32,
    pub nuggets: i32,
    pub mundo: i32,
}

impl AutomaScore {
    pub fn total(self) -> i32 {
        self.resources + self.monuments + self.nuggets + self.mundo
    }
}

impl Market {
    /// What one entry of a solo card takes.
    fn picked(&self, pick: Pick) -> Vec<Item> {
        let end = |row: &Vec<Option<MonumentId>>| {
            let mut cards = row.iter().flatten().copied();
            if pick == Pick::LeftMonument {
                cards.next()
            } else {
                cards.last()
            }
        };
        let wanted: Vec<Item> = match pick {
            Pick::LeftMonument | Pick::RightMonument => [&self.monuments, &self.mundo]
                .into_iter()
                .filter_map(end)
                .map(Item::Monument)
                .collect(),
            Pick::LongRoad => vec![Item::LongRoad],
            Pick::ShortRoads => vec![Item::ShortRoad],
            Pick::Tower => vec![Item::Tower],
            Pick::Stack(stack) => self.buildings[stack.index()]
                .map(Item::Building)
                .into_iter()
                .collect(),
        };
        self.items().filter(|item| wanted.contains(item)).collect()
    }
}

impl WorldWonders {
    /// What the Automa took on its first turn, given a view from before anything else was bought.
    pub(super) fn first_takings(&self, view: &View) -> Vec<Item> {
        let (market, [long, short]) = (&view.market, self.options.roads());
        let others = [
            (Item::LongRoad, market.long_roads < long),
            (Item::ShortRoad, market.short_roads < short),
            (Item::Tower, market.towers == 0),
        ];
        (view.automa.monuments.iter().copied().map(Item::Monument))
            .chain(view.discards.iter().copied().map(Item::Building))
            .chain(others.into_iter().filter(|own| own.1).map(|own| own.0))
            .collect()
    }

    /// The score that a lone player must beat.
    pub fn automa_score(&self, view: &View) -> AutomaScore {
        let (player, options) = (&view.players[0], &self.options);
        let (mundo, ordinary): (Vec<_>, Vec<_>) = view
            .automa
            .monuments
            .iter()
            .partition(|&&id| self.is_mundo_card(id));
        let rings = ordinary
            .iter()
            .map(|&&id| i32::from(self.components.monument(id).rings));
        let from = |level: SoloLevel, points: i32| {
            if options.solo_level >= level {
                points
            } else {
                0
            }
        };
        AutomaScore {
            resources: player.markers.resources.map(i32::from).iter().sum(),
            monuments: from(SoloLevel::Medium, rings.sum()),
            nuggets: from(options.nugget_level(), i32::from(player.nuggets_spent / 2)),
            mundo: from(SoloLevel::Hard, AUTOMA_MUNDO_POINTS * mundo.len() as i32),
        }
    }
}

impl Play<'_> {
    pub fn play_automa(&mut self) {
        let (view, decks) = (&mut self.state.view, &mut self.state.decks);
        if decks.solo.is_empty() {
            decks.solo = shuffled(
                SoloId::all(),
                &mut Chance::stream(decks.seed, u64::from(view.turns) + 1),
            );
            view.automa.played.clear();
        }
        let Some(card) = decks.solo.pop() else {
            return;
        };
        view.automa.played.push(card);
        let mut took = Vec::new();
        for section in &self.game.components.solo_card(card).sections {
            for item in section.iter().flat_map(|&pick| view.market.picked(pick)) {
                if !took.contains(&item) {
                    took.push(item);
                }
            }
            if !took.is_empty() {
                break;
            }
        }
        for &item in &took {
            view.market.remove(item);
            match item {
                Item::Building(tile) => view.discards.push(tile),
                Item::Monument(id) => view.automa.monuments.push(id),
                _ => {}
            }
        }
        self.undo = Undo::Revealed;
        self.report(Event::AutomaPlayed { card, took });
        self.refill(true);
    }
}
