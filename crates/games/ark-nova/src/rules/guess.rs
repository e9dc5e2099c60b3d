//! Views, and states that could lie behind them.

use super::ArkNova;
use super::state::{Private, State, View};
use crate::components::*;
use baize_rules::{Chance, Seed, Viewer};

impl State {
    pub(super) fn view(&self, viewer: Viewer) -> View {
        View {
            table: self.table.clone(),
            own: match viewer {
                Viewer::Seat(seat) => self
                    .private
                    .get(seat.index())
                    .map(|private| (seat, *private)),
                Viewer::Public => None,
            },
            held: self.private.iter().map(Private::held).collect(),
            deck: self.deck.len(),
            discards: self.discards.len(),
            goal_deck: self.goal_deck.len(),
        }
    }

    pub(super) fn reshuffle(&mut self, opening: &State, chance: &mut Chance) {
        chance.shuffle(undrawn(&mut self.deck, &opening.deck));
        chance.shuffle(undrawn(&mut self.goal_deck, &opening.goal_deck));
        self.seed = Seed(std::array::from_fn(|_| chance.bits() as u8));
    }
}

/// A deck without the cards that players have seen go under it. If none of the opening's order is
/// left, that is all of it.
fn undrawn<'a, T: PartialEq>(deck: &'a mut [T], opening: &[T]) -> &'a mut [T] {
    let under = (0..deck.len()).find(|&under| opening.starts_with(&deck[under..]));
    &mut deck[under.unwrap_or(0)..]
}

fn shuffled<T>(chance: &mut Chance, items: impl Iterator<Item = T>) -> std::vec::IntoIter<T> {
    let mut items: Vec<T> = items.collect();
    chance.shuffle(&mut items);
    items.into_iter()
}

impl ArkNova {
    /// Deals everything that the viewer cannot see at random.
    pub(super) fn guess_state(&self, view: &View, chance: &mut Chance) -> State {
        let (table, parts) = (&view.table, &self.components);
        let own = view.own.map(|(_, own)| own).unwrap_or_default();
        let seen = table
            .cards_in_sight(parts)
            .into_iter()
            .fold(own.hand | own.looking, |all, it| all | it);
        let mut cards = shuffled(chance, (parts.all_cards() - seen).iter());
        let shown = || {
            table
                .players
                .iter()
                .filter_map(|player| player.reckoning)
                .flat_map(|it| it.shown.iter())
        };
        let is_hidden = |&goal: &Goal| {
            !(own.goals.contains(goal)
                || own.goal_choice.contains(goal)
                || table.challenge.goals.contains(&goal))
                && shown().all(|it| it != goal)
        };
        let mut goals = shuffled(
            chance,
            parts.goals.iter().map(|card| card.id).filter(is_hidden),
        );
        let is_undrafted = |&it: &Alternate| !own.offered.contains(it) && !own.kept.contains(it);
        let mut alternates = shuffled(chance, Alternate::ALL.into_iter().filter(is_undrafted));
        let private =
            (table.seats().zip(&view.held)).map(|(seat, held)| match view.private(seat) {
                Some(own) => *own,
                None => Private {
                    hand: cards.by_ref().take(held.hand).collect(),
                    looking: cards.by_ref().take(held.looking).collect(),
                    goals: (table.player(seat).reckoning)
                        .map_or_else(|| goals.by_ref().take(held.goals).collect(), |it| it.shown),
                    goal_choice: goals.by_ref().take(held.goal_choice).collect(),
                    offered: alternates.by_ref().take(held.offered).collect(),
                    kept: alternates.by_ref().take(held.kept).collect(),
                },
            });
        State {
            table: table.clone(),
            private: private.collect(),
            deck: cards.by_ref().take(view.deck).collect(),
            discards: cards.by_ref().take(view.discards).collect(),
            pouched: cards.collect(),
            goal_deck: goals.collect(),
            seed: Seed::from(chance.bits()),
            lots: 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::undrawn;

    #[test]
    fn cards_that_went_under_a_deck_are_not_undrawn() {
        let opening = [1, 2, 3, 4, 5, 6];
        assert_eq!(undrawn(&mut [6, 5, 1, 2, 3], &opening), [1, 2, 3]);
        assert_eq!(undrawn(&mut [4, 1, 6], &opening), [4, 1, 6]);
    }
}
