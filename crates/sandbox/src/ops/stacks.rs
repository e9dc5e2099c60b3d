//! Stacks and bags.

use super::{Doing, Outcome, moving::straighten, refuse};
use crate::{PileId, Seen, limits, view};
use baize_pieces::{BagOrder, Item, Kind, Pile, Pose, Posture, Seat};

/// The share of a spread card that shows, and how many lie in a row.
const FAN_SHARE: f32 = 0.3;
const FAN_LENGTH: usize = 18;

/// Ready for a hand or a list: the right way up, unless it is a die.
pub(super) fn face_up(mut item: Item) -> Item {
    if !matches!(item.kind, Kind::Die { .. }) {
        item.posture = Posture::Upright;
    }
    item
}

impl Doing<'_> {
    fn stack(&self, id: PileId) -> Outcome<Seen> {
        let seen = self.seen(id)?;
        if seen.count < 2 {
            return refuse("That needs a stack of two or more.");
        }
        Ok(seen)
    }

    /// Up to `count` things from the top of a stack or out of a bag, in the order drawn.
    fn drawn(&mut self, id: PileId, count: usize) -> Outcome<Vec<Item>> {
        let seen = self.seen(id)?;
        if count == 0 {
            return refuse("Draw at least one.");
        }
        let Kind::Bag(order) = seen.top.kind else {
            if seen.top.kind != Kind::Card {
                return refuse("Only a stack or a bag can be drawn from.");
            }
            let items = &mut self.pile_mut(id)?.items;
            let drawn = items
                .drain(items.len().saturating_sub(count)..)
                .rev()
                .collect();
            self.contents
                .piles
                .retain(|loose| !loose.pile.items.is_empty());
            return Ok(drawn);
        };
        if seen.holds == 0 {
            return refuse("The bag is empty; drop something on it to put it in.");
        }
        let (mut room, mut bytes) = (self.contents.count(), 0);
        let mut inside = std::mem::take(&mut self.pile_mut(id)?.items[0].inside);
        let mut drawn = Vec::new();
        while drawn.len() < count && !inside.is_empty() {
            let any = self.chance.below(inside.len() as u32) as usize;
            drawn.push(match order {
                BagOrder::Random => inside.remove(any),
                BagOrder::NewestFirst => inside.remove(inside.len() - 1),
                BagOrder::OldestFirst => inside.remove(0),
                BagOrder::Endless => {
                    room += inside[any].count();
                    limits::check_count(room)?;
                    bytes += limits::bytes(&inside[any]);
                    limits::check_bytes(bytes)?;
                    inside[any].clone()
                }
            });
        }
        self.pile_mut(id)?.items[0].inside = inside;
        Ok(drawn)
    }

    pub(super) fn take(&mut self, id: PileId) -> Outcome {
        let seen = self.seen(id)?;
        if !seen.is_bag() {
            self.stack(id)?;
        }
        let items = self.drawn(id, 1)?;
        let taken = Pile {
            items,
            pose: seen.pose,
            ..Pile::default()
        };
        if seen.is_bag() {
            self.put_near(vec![taken]);
            return self.tell(format!(
                "drew {} from {}",
                self.named(&self.done.made),
                self.named(&[id])
            ));
        }
        self.put(taken);
        Ok(())
    }

    pub(super) fn shuffle(&mut self, piles: &[PileId]) -> Outcome {
        let seen = self.all_seen(piles)?.into_iter();
        let piles: Vec<PileId> = seen
            .filter(|seen| seen.count > 1 || seen.holds > 1)
            .map(|seen| seen.id)
            .collect();
        if piles.is_empty() {
            return refuse(
                "Only a stack or a bag can be shuffled, and only a die or a coin rolled.",
            );
        }
        let mut chance = self.chance.clone();
        self.change(&piles, |pile| {
            // A card that faced the other way could be followed.
            let is_any_down = pile.items.iter().any(view::is_face_down);
            for item in &mut pile.items {
                chance.shuffle(&mut item.inside);
                if is_any_down {
                    item.posture = Posture::FaceDown;
                }
            }
            chance.shuffle(&mut pile.items);
        });
        self.tell(format!("shuffled {}", self.named(&piles)))
    }

    pub(super) fn cut(&mut self, id: PileId) -> Outcome {
        let (seen, named) = (self.stack(id)?, self.named(&[id]));
        let items = self.pile_mut(id)?.items.split_off(seen.count / 2);
        self.put_near(vec![Pile {
            items,
            pose: seen.pose,
            ..Pile::default()
        }]);
        self.tell(format!("cut {named}"))
    }

    pub(super) fn spread(&mut self, id: PileId) -> Outcome {
        let (seen, named) = (self.stack(id)?, self.named(&[id]));
        let items: Vec<Item> = super::moving::unpile(self.lift(&[id])).collect();
        let bulk = self.kit.bulk(&seen.top);
        let [width, depth] = bulk.half.map(|half| 2.0 * half);
        // Cards are fanned, and anything thicker lies side by side.
        let across = if bulk.height < 0.1 {
            width * FAN_SHARE
        } else {
            width + 0.2
        };
        let room = self.contents.size.centimetres();
        let room = if (seen.pose.turn.to_radians().cos()).abs() > 0.7 {
            room
        } else {
            [room[1], room[0]]
        };
        let most = [(room[0] - width) / across, (room[1] - 1.0) / (depth + 0.3)]
            .map(|fit| (fit as usize).max(1));
        let wanted = if bulk.height < 0.1 {
            items.len().div_ceil(items.len().div_ceil(FAN_LENGTH))
        } else {
            items.len().isqrt() * 3 / 2
        };
        let columns = wanted.max(items.len().div_ceil(most[1]));
        let across = across.min((room[0] - width - 1.0).max(0.0) / columns as f32);
        let rows = items.len().div_ceil(columns);
        let spread = items.into_iter().enumerate().map(|(index, item)| {
            let at = [
                ((index % columns) as f32 - (columns - 1) as f32 / 2.0) * across,
                ((rows - 1) as f32 / 2.0 - (index / columns) as f32) * (depth + 0.3),
            ];
            Pile::of(item, seen.pose.carry(Pose::at(at)))
        });
        self.look_again();
        self.put_near(spread.collect());
        self.tell(format!("spread {named}"))
    }

    pub(super) fn draw(&mut self, id: PileId, count: usize) -> Outcome {
        let (seen, named) = (self.seen(id)?, self.named(&[id]));
        let drawn = self.drawn(id, count)?;
        let some = self.some_of(&seen, drawn.len());
        self.hand(self.seat)?
            .items
            .extend(drawn.into_iter().map(face_up));
        self.tell(if seen.count == 1 && !seen.is_bag() {
            format!("took {named} in hand")
        } else {
            format!("drew {some} from {named}")
        })
    }

    pub(super) fn deal(&mut self, id: PileId, each: usize) -> Outcome {
        let mut takers: Vec<Seat> = Seat::all(self.contents.hands.len() as u8).collect();
        takers.rotate_left(self.seat.index() + 1);
        takers.retain(|&seat| {
            seat == self.seat
                || self
                    .company
                    .is_none_or(|company| company.seated.contains(seat))
        });
        let (seen, seats) = (self.seen(id)?, takers.len());
        let drawn = self.drawn(id, each.saturating_mul(seats))?;
        let told = if drawn.len() / seats == each {
            format!("dealt {} each", self.some_of(&seen, each))
        } else {
            format!("dealt the last {}", self.some_of(&seen, drawn.len()))
        };
        for (&seat, item) in takers.iter().cycle().zip(drawn) {
            self.hand(seat)?.items.push(face_up(item));
        }
        self.tell(told)
    }

    /// What [`Op::Look`](crate::Op::Look) lists, from the bottom up.
    fn listed(&mut self, id: PileId) -> Outcome<&mut Vec<Item>> {
        let is_bag = self.seen(id)?.is_bag();
        let items = &mut self.pile_mut(id)?.items;
        Ok(if is_bag { &mut items[0].inside } else { items })
    }

    pub(super) fn look(&mut self, id: PileId) -> Outcome {
        self.done.shown = self
            .listed(id)?
            .iter()
            .rev()
            .map(|item| face_up(view::closed(item)))
            .collect();
        self.tell(format!("looked through {}", self.named(&[id])))
    }

    pub(super) fn peek(&mut self, id: PileId) -> Outcome {
        let seen = self.seen(id)?;
        let top = self.contents.pile(id).and_then(|pile| pile.items.last());
        self.done.shown = Vec::from_iter(top.map(|top| face_up(view::closed(top))));
        let part = if seen.count > 1 { "the top of " } else { "" };
        self.tell(format!("peeked at {part}{}", self.named(&[id])))
    }

    pub(super) fn pick(&mut self, id: PileId, index: usize, to_hand: bool) -> Outcome {
        let (seen, named) = (self.seen(id)?, self.named(&[id]));
        let listed = self.listed(id)?;
        let Some(index) = listed.len().checked_sub(index.saturating_add(1)) else {
            return refuse("That one is no longer there.");
        };
        let mut item = if seen.top.kind == Kind::Bag(BagOrder::Endless) {
            listed[index].clone()
        } else {
            listed.remove(index)
        };
        self.contents
            .piles
            .retain(|loose| !loose.pile.items.is_empty());
        straighten(&mut item);
        if to_hand {
            self.hand(self.seat)?.items.push(face_up(item));
        } else {
            self.put_near(vec![Pile::of(face_up(item), seen.pose)]);
        }
        self.tell(format!("picked {} out of {named}", self.some_of(&seen, 1)))
    }
}
