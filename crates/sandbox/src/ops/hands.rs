//! The seats' private hands.

use super::{Doing, Outcome, check_pose, moving::unpile, refuse, stacks::face_up};
use crate::{HandOfCards, PileId};
use baize_pieces::{GuideForm, Item, Kind, Pile, Pose, Posture, Seat, text};
use baize_rules::Problem;

impl Doing<'_> {
    pub(super) fn hand(&mut self, seat: Seat) -> Outcome<&mut HandOfCards> {
        let hand = self.contents.hands.get_mut(seat.index());
        hand.ok_or_else(|| Problem::new("Nobody sits in that seat."))
    }

    fn out_of_hand(&mut self, index: usize) -> Outcome<Item> {
        let items = &mut self.hand(self.seat)?.items;
        if index >= items.len() {
            return refuse("That is no longer in your hand.");
        }
        Ok(items.remove(index))
    }

    pub(super) fn put_in_hand(&mut self, piles: &[PileId], seat: Seat) -> Outcome {
        let piles = self.unlocked(piles)?;
        let named = self.named(&piles);
        let items = unpile(self.lift(&piles)).map(face_up);
        self.hand(seat)?.items.extend(items);
        self.tell(if seat == self.seat {
            text!["took ", named, " in hand"]
        } else {
            text!["gave ", named, " to ", seat]
        })
    }

    pub(super) fn play(&mut self, index: usize, to: Pose, face_up: bool) -> Outcome {
        check_pose(to)?;
        let mut item = self.out_of_hand(index)?;
        if !face_up && self.kit.is_flat(&item) {
            item.posture = Posture::FaceDown;
        }
        let some = crate::words::count(
            1,
            if item.kind == Kind::Card {
                &item.family
            } else {
                "piece"
            },
        );
        // It starts where the seat can see it, wherever it is bound for.
        let start = Pose {
            at: [0.0, 1e4],
            ..to
        };
        let played = self.put(Pile::of(item, start));
        self.look_again();
        let into = self.land(&[played], to, false)?;
        let Some(into) = into else {
            return self.tell(format!("played {}", self.named(&[played])));
        };
        self.done.made.clear();
        self.tell(format!("played {some} {into}"))
    }

    pub(super) fn give(&mut self, index: usize, seat: Seat) -> Outcome {
        let item = self.out_of_hand(index)?;
        let some = crate::words::count(
            1,
            if item.kind == Kind::Card {
                &item.family
            } else {
                "piece"
            },
        );
        self.hand(seat)?.items.push(item);
        self.tell(text!["gave ", some, " to ", seat])
    }

    pub(super) fn reorder(&mut self, from: usize, to: usize) -> Outcome {
        let item = self.out_of_hand(from)?;
        let items = &mut self.hand(self.seat)?.items;
        items.insert(to.min(items.len()), item);
        Ok(())
    }

    pub(super) fn show_hand(&mut self, is_shown: bool) -> Outcome {
        self.hand(self.seat)?.is_shown = is_shown;
        self.tell(if is_shown {
            "showed their hand"
        } else {
            "hid their hand"
        })
    }

    pub(super) fn seats(&mut self, seats: u8) -> Outcome {
        if self.company.is_some() {
            return refuse("An online table keeps the seats that it began with.");
        }
        if !(1..=8).contains(&seats) {
            return refuse("A table seats 1 to 8 players.");
        }
        let mut leaving = self.contents.hands.iter().skip(seats.into());
        let has_zone = (self.contents.guides.iter())
            .any(|guide| matches!(guide.form, GuideForm::Zone { seat, .. } if seat.0 >= seats));
        if has_zone || leaving.any(|hand| !hand.items.is_empty()) {
            return refuse("The last seat still has a hand or a hidden zone; clear them first.");
        }
        self.contents
            .hands
            .resize_with(seats.into(), HandOfCards::default);
        self.tell(format!("set the table for {seats}"))
    }
}
