//! Changing what pieces are, and the table itself.

use super::{Doing, Outcome, refuse};
use crate::{NAME_LIMIT, NOTE_LIMIT, PileId, SCALES, TableSize, limits, mend, view};
use baize_pieces::{BagOrder, Item, Kind, Pile, Rgb};
use std::{collections::HashSet, sync::Arc};

impl Doing<'_> {
    fn ids(&self, piles: &[PileId]) -> Outcome<Vec<PileId>> {
        Ok(self.all_seen(piles)?.iter().map(|seen| seen.id).collect())
    }

    fn top(&mut self, id: PileId) -> Outcome<&mut Item> {
        if self.seen(id)?.is_face_down() {
            return refuse("Turn it face up first.");
        }
        let items = &mut self.pile_mut(id)?.items;
        let last = items.len() - 1;
        Ok(&mut items[last])
    }

    pub(super) fn lock(&mut self, piles: &[PileId], locked: bool) -> Outcome {
        let piles = self.ids(piles)?;
        self.change(&piles, |pile| pile.locked = locked);
        self.tell(format!(
            "{}locked {}",
            if locked { "" } else { "un" },
            self.named(&piles)
        ))
    }

    pub(super) fn copy(&mut self, piles: &[PileId]) -> Outcome {
        let piles = self.ids(piles)?;
        let wanted: HashSet<&PileId> = piles.iter().collect();
        let originals = self
            .contents
            .piles
            .iter()
            .filter(|loose| wanted.contains(&loose.id));
        let coming: usize = originals
            .clone()
            .flat_map(|loose| &loose.pile.items)
            .map(Item::count)
            .sum();
        limits::check_count(self.contents.count() + coming)?;
        let copies = originals.map(|loose| Pile::clone(&loose.pile)).collect();
        self.put_near(copies);
        self.tell(format!("copied {}", self.named(&piles)))
    }

    pub(super) fn delete(&mut self, piles: &[PileId]) -> Outcome {
        let piles = self.unlocked(piles)?;
        let named = self.named(&piles);
        self.lift(&piles);
        self.tell(format!("deleted {named}"))
    }

    pub(super) fn tint(&mut self, piles: &[PileId], tint: Option<Rgb>) -> Outcome {
        let piles = self.ids(piles)?;
        self.change(&piles, |pile| {
            pile.items.iter_mut().for_each(|item| item.tint = tint)
        });
        self.tell(format!("tinted {}", self.named(&piles)))
    }

    pub(super) fn resize(&mut self, piles: &[PileId], scale: f32) -> Outcome {
        if !SCALES.contains(&scale) {
            return refuse("A piece can be from a quarter to four times its own size.");
        }
        let piles = self.unlocked(piles)?;
        self.change(&piles, |pile| {
            pile.height = None;
            pile.items.iter_mut().for_each(|item| item.scale = scale);
        });
        self.make_way_all(&piles);
        self.tell(format!("resized {}", self.named(&piles)))
    }

    pub(super) fn rename(&mut self, id: PileId, name: &str) -> Outcome {
        let (seen, before, name) = (self.seen(id)?, self.named(&[id]), name.trim());
        if name.chars().count() > NAME_LIMIT || name.contains(char::is_control) {
            return refuse(&format!(
                "A name is one line of at most {NAME_LIMIT} characters."
            ));
        }
        if seen.count > 1 || seen.is_face_down() || !seen.label.is_empty() {
            self.pile_mut(id)?.label = name.into();
        } else {
            self.top(id)?.name = name.into();
        }
        self.tell(format!("renamed {before} as {}", self.named(&[id])))
    }

    pub(super) fn set(&mut self, id: PileId, value: i32) -> Outcome {
        let top = self.top(id)?;
        let mut shown = value.to_string();
        match &mut top.kind {
            Kind::Die { sides, shows } => {
                let face = u8::try_from(value)
                    .ok()
                    .and_then(|face| Some((face, mend::die_posture(*sides, face)?)));
                let Some(face) = face else {
                    return refuse(&format!("That die shows 1 to {sides}."));
                };
                (*shows, top.posture) = face;
            }
            Kind::Counter(number) if value.unsigned_abs() <= 99_999 => *number = value,
            Kind::Counter(_) => return refuse("A counter runs from -99,999 to 99,999."),
            Kind::Timer(seconds) if (1..=mend::LONGEST_TIMER as i32).contains(&value) => {
                *seconds = value as u32;
                shown = format!("{}:{:02}", value / 60, value % 60);
            }
            Kind::Timer(_) => return refuse("A timer runs for a second to 100 minutes."),
            _ => return refuse("Only a die, a counter or a timer has a number to set."),
        }
        if self.is_secret(self.seen(id)?.pose.at) {
            return self.tell("set something hidden");
        }
        self.tell(format!("set {} to {shown}", self.named(&[id])))
    }

    pub(super) fn write(&mut self, id: PileId, text: &str) -> Outcome {
        if text.chars().count() > NOTE_LIMIT {
            return refuse(&format!("A note holds at most {NOTE_LIMIT} characters."));
        }
        let top = self.top(id)?;
        let Kind::Note(written) = &mut top.kind else {
            return refuse("Only a note can be written on.");
        };
        (*written, top.face) = (text.into(), Some(baize_chest::note_face(text)));
        self.tell(format!("wrote on {}", self.named(&[id])))
    }

    pub(super) fn order(&mut self, id: PileId, order: BagOrder) -> Outcome {
        let Kind::Bag(own) = &mut self.top(id)?.kind else {
            return refuse("Only a bag has an order.");
        };
        *own = order;
        let way = match order {
            BagOrder::Random => "at random",
            BagOrder::NewestFirst => "newest first",
            BagOrder::OldestFirst => "oldest first",
            BagOrder::Endless => "endless copies",
        };
        self.tell(format!("made {} give {way}", self.named(&[id])))
    }

    pub(super) fn switch(&mut self, id: PileId, state: usize) -> Outcome {
        if self.seen(id)?.count > 1 {
            return refuse("Take it off its stack first.");
        }
        let (before, top) = (self.named(&[id]), self.top(id)?);
        if top.states.is_empty() || state > top.states.len() {
            return refuse("That piece has no such state.");
        }
        let mut forms = std::mem::take(&mut top.states);
        forms.insert(std::mem::take(&mut top.state), std::mem::take(top));
        *top = Item {
            state,
            ..forms.remove(state)
        };
        top.states = forms;
        self.pile_mut(id)?.height = None;
        self.make_way_all(&[id]);
        if self.is_secret(self.seen(id)?.pose.at) {
            return self.tell("switched something hidden");
        }
        self.tell(format!("switched {before} to state {}", state + 1))
    }

    pub(super) fn table_size(&mut self, size: TableSize) -> Outcome {
        let table = size.bounds().grown(0.1);
        let is_shrinking = size.centimetres() < self.contents.size.centimetres();
        let fits = |pile: &Arc<Pile>| {
            view::stand(self.kit, pile)
                .bounds()
                .corners()
                .into_iter()
                .all(|at| table.contains(at))
        };
        if is_shrinking && !self.contents.piles.iter().all(|loose| fits(&loose.pile)) {
            return refuse(
                "Some pieces would be off that table; move them towards the middle first.",
            );
        }
        self.contents.size = size;
        self.tell(format!("chose a {} table", size.name().to_lowercase()))
    }

    pub(super) fn lively(&mut self, is_lively: bool) -> Outcome {
        self.contents.is_lively = is_lively;
        self.tell(if is_lively {
            "allowed throwing and toppling"
        } else {
            "made the table calm"
        })
    }
}
