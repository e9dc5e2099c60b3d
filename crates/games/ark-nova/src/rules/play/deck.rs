//! The deck, the discard pile, the display, and the final scoring cards.

use super::*;
use crate::components::tracks::FOLDERS;
use crate::rules::table::Folder;

impl Play<'_> {
    /// The top card, after shuffling the discards if the deck is empty.
    pub(super) fn top_card(&mut self) -> Option<Card> {
        if self.state.deck.is_empty() && !self.state.discards.is_empty() {
            self.state.deck = std::mem::take(&mut self.state.discards).into();
            self.lots().shuffle(&mut self.state.deck);
            self.report(Event::Reshuffled);
        }
        let card = self.state.deck.pop()?;
        self.undo = Undo::Revealed;
        Some(card)
    }

    pub(super) fn top_cards(&mut self, count: u16) -> Cards {
        (0..count).map_while(|_| self.top_card()).collect()
    }

    pub(super) fn draw(&mut self, cause: Cause) {
        if let Some(card) = self.top_card() {
            self.keep_unseen(card, cause);
        }
    }

    pub(super) fn keep_unseen(&mut self, card: Card, cause: Cause) {
        let seat = self.seat();
        self.private(seat).hand.insert(card);
        self.report(Event::Drew { seat, card, cause });
    }

    pub(super) fn keep_seen(&mut self, seat: Seat, card: Card, cause: Cause) {
        self.private(seat).hand.insert(card);
        self.report(Event::Took { seat, card, cause });
    }

    pub(super) fn discard(&mut self, seat: Seat, card: Card, cause: Cause) {
        self.private(seat).hand.remove(card);
        self.state.discards.insert(card);
        self.report(Event::Discarded { seat, card, cause });
    }

    /// Lifts a card out of the hand or the display. Returns its folder's number and mark.
    pub(super) fn lift(&mut self, card: Card) -> (Option<u8>, Option<Seat>) {
        self.private(self.seat()).hand.remove(card);
        let table = &mut self.state.table;
        let folder = table.folder_of(card);
        let taken = folder.and_then(|number| table.display[usize::from(number - 1)].take());
        (folder, taken.and_then(|it| it.mark))
    }

    pub(super) fn pay_marker(&mut self, mark: Option<Seat>) {
        if let Some(marker) = mark {
            self.give(marker, Resource::Money, 2, Cause::Mark);
        }
    }

    pub(super) fn take_from_display(&mut self, card: Card, cause: Cause) {
        let (_, mark) = self.lift(card);
        self.keep_seen(self.seat(), card, cause);
        self.pay_marker(mark);
    }

    /// Discards a card of the display, unless a mark saves it.
    pub(super) fn clear(&mut self, card: Card, cause: Cause) {
        if let (_, Some(marker)) = self.lift(card) {
            self.keep_seen(marker, card, Cause::Mark);
        } else {
            self.state.discards.insert(card);
            self.report(Event::Cleared { card, cause });
        }
    }

    pub(super) fn clear_lowest(&mut self, count: usize, cause: Cause) {
        for (_, folder) in self.state.table.folders().take(count) {
            self.clear(folder.card, cause);
        }
    }

    pub(super) fn refill(&mut self) {
        // A few cards that all have waves would otherwise go round for ever.
        const MOST_WAVES: usize = 60;
        for _ in 0..MOST_WAVES {
            match self.deal_display() {
                0 => return,
                waves => self.clear_lowest(waves, Cause::Wave),
            }
        }
        self.deal_display();
    }

    /// Closes the gaps and fills the display. Returns how many waves were dealt.
    pub(super) fn deal_display(&mut self) -> usize {
        let before = self.state.table.display;
        let mut kept = before.into_iter().flatten();
        let mut display: [Option<Folder>; FOLDERS] = std::array::from_fn(|_| kept.next());
        let mut waves = 0;
        for place in display.iter_mut().filter(|place| place.is_none()) {
            *place = self.top_card().map(|card| Folder { card, mark: None });
            waves += usize::from(place.is_some_and(|it| self.parts.has_wave(it.card)));
        }
        if display != before {
            self.state.table.display = display;
            self.report(Event::Refilled);
        }
        waves
    }

    pub(super) fn search(&mut self, quarry: Quarry, cause: Cause) {
        let (seat, parts) = (self.seat(), self.parts);
        let is_match = |card: Card| match quarry {
            Quarry::Icon(icon) => parts.icons(card)[icon] > 0,
            Quarry::Class(class) => parts.animal(card).is_some_and(|it| it.class() == class),
            Quarry::Sponsor => card.kind() == CardKind::Sponsor,
        };
        let mut passed = Vec::new();
        let found = loop {
            match self.top_card() {
                Some(card) if !is_match(card) => passed.push(card),
                found => break found,
            }
        };
        if quarry == Quarry::Sponsor || !parts.edition.marine_worlds {
            self.state.discards = self.state.discards | passed.into();
        } else {
            self.state.deck.splice(..0, passed.into_iter().rev());
        }
        let Some(card) = found else {
            return self.report(Event::FoundNothing { seat, cause });
        };
        self.state.table.flashed = card.into();
        self.keep_seen(seat, card, cause);
        self.state.table.flashed = Cards::NONE;
    }

    /// Takes cards out of the discard pile for the current player to look at.
    pub(super) fn rummage(&mut self, cards: Cards, cause: Cause) {
        self.undo = Undo::Revealed;
        self.state.discards = self.state.discards - cards;
        self.look_at(cards, cause);
    }

    pub(super) fn look_at(&mut self, cards: Cards, cause: Cause) {
        let seat = self.seat();
        self.private(seat).looking = cards;
        self.report(if cards.is_empty() {
            Event::FoundNothing { seat, cause }
        } else {
            Event::Looked { seat, cause }
        });
    }

    pub(super) fn top_goal(&mut self) -> Option<Goal> {
        self.undo = Undo::Revealed;
        self.state.goal_deck.pop()
    }

    pub(super) fn keep_goal(&mut self, seat: Seat, goal: Goal) {
        self.private(seat).goals.push(goal);
        self.report(Event::DrewGoal { seat, goal });
    }

    pub(super) fn return_goal(&mut self, seat: Seat, goal: Goal) {
        self.private(seat).goals.remove(goal);
        self.private(seat).goal_choice.remove(goal);
        self.state.goal_deck.insert(0, goal);
        self.state.table.goals_returned = self.state.table.goals_returned.saturating_add(1);
        self.report(Event::DiscardedGoal { seat, goal });
    }

    /// Everyone gives up a final scoring card, once in a game.
    pub(super) fn cut_goals(&mut self) {
        let State { table, private, .. } = &mut *self.state;
        if !std::mem::replace(&mut table.goals_cut, true) {
            table.waiting = table
                .seats()
                .filter(|it| !private[it.index()].goals.is_empty())
                .collect();
        }
    }
}
