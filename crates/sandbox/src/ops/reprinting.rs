//! Bringing the cards from a spreadsheet up to date, wherever they are.

use super::{Doing, Outcome, refuse};
use crate::{Contents, limits};
use baize_media::{Art, Face, Source, Typed, make};
use baize_pieces::{Item, Key, Pile, Point, Pose, Posture, count};
use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    sync::Arc,
};

/// What one row printed.
#[derive(Clone)]
struct Design {
    typed: Typed,
    source: Source,
    size: Option<Point>,
}

impl Design {
    fn of(key: &Key) -> Option<Self> {
        match Face::of(key)? {
            Face {
                art: Art::Typed(typed),
                size,
                source: Some(source),
            } => Some(Self {
                typed,
                source,
                size,
            }),
            _ => None,
        }
    }

    /// On a card that was `old`, which keeps its size, and its picture if that was not brought again.
    fn key_in_place_of(&self, old: &Self) -> Key {
        let picture = old
            .typed
            .picture
            .filter(|_| old.source.picture == self.source.picture);
        let typed = Typed {
            picture: self.typed.picture.or(picture),
            colour: self.typed.colour.or(old.typed.colour),
            ..self.typed.clone()
        };
        let face = Face {
            art: Art::Typed(typed),
            size: old.size,
            source: Some(self.source.clone()),
        };
        face.key()
    }

    /// Ways to tell that two are the same row, the surest first. An empty one tells nothing.
    fn marks(&self) -> [String; 5] {
        let (Typed { title, text, .. }, picture) = (&self.typed, &self.source.picture);
        let all = format!("{title}\n{text}\n{picture}");
        [
            all,
            title.clone(),
            text.clone(),
            picture.clone(),
            self.source.row.to_string(),
        ]
    }
}

/// For each old design, which of the new it has become.
fn pair(old: &[&Design], new: &[Design]) -> Vec<Option<usize>> {
    let old_marks = Vec::from_iter(old.iter().map(|design| design.marks()));
    let new_marks = Vec::from_iter(new.iter().map(Design::marks));
    let (mut paired, mut is_taken) = (vec![None; old.len()], vec![false; new.len()]);
    for way in 0..5 {
        let mut free: HashMap<&str, VecDeque<usize>> = HashMap::new();
        for (index, marks) in new_marks.iter().enumerate() {
            if !is_taken[index] && !marks[way].is_empty() {
                free.entry(&marks[way]).or_default().push_back(index);
            }
        }
        // Two printings of one row, such as a second deck in another size, go together.
        let mut given: HashMap<(&str, usize), usize> = HashMap::new();
        for index in 0..old.len() {
            let row = (old_marks[index][0].as_str(), old[index].source.row);
            if paired[index].is_none() {
                let next = || free.get_mut(old_marks[index][way].as_str())?.pop_front();
                paired[index] = given.get(&row).copied().or_else(next);
                if let Some(own) = paired[index] {
                    is_taken[own] = true;
                    given.insert(row, own);
                }
            }
        }
    }
    paired
}

/// Visits every item, and drops those that `keeps` refuses. Big stacks come first and hands last,
/// so that a card that has to go is one that nobody is using.
fn sift(contents: &mut Contents, keeps: &mut impl FnMut(&mut Item) -> bool) {
    fn within(items: &mut Vec<Item>, keeps: &mut impl FnMut(&mut Item) -> bool) {
        items.retain_mut(|item| {
            within(&mut item.inside, keeps);
            keeps(item)
        });
    }
    let mut piles = Vec::from_iter(contents.piles.iter_mut().map(|loose| &mut loose.pile));
    piles.sort_by_key(|pile| std::cmp::Reverse(pile.items.iter().map(Item::count).sum::<usize>()));
    for pile in piles {
        within(&mut Arc::make_mut(pile).items, keeps);
    }
    contents
        .hands
        .iter_mut()
        .for_each(|hand| within(&mut hand.items, keeps));
    contents.piles.retain(|loose| !loose.pile.items.is_empty());
}

impl Doing<'_> {
    pub(super) fn reprint(&mut self, faces: &[Key]) -> Outcome {
        // Taking a row out would show whose hand it was in.
        let mut hands = (0..).zip(&self.contents.hands);
        let has_secrets = hands.any(|(seat, hand)| seat != self.seat.0 && !hand.items.is_empty())
            || self.view.piles.len() < self.contents.piles.len();
        if self.company.is_some() && has_secrets {
            return refuse(
                "The others' hands and hidden zones must be empty before cards are updated.",
            );
        }
        let new: Option<Vec<Design>> = faces.iter().map(Design::of).collect();
        let Some(new) = new.filter(|new| !new.is_empty()) else {
            return refuse("Those are not the cards of a spreadsheet.");
        };
        limits::check_count(
            new.iter()
                .fold(0, |sum, own| own.source.count.saturating_add(sum)),
        )?;
        let sheet = &new[0].source.sheet;
        let (mut found, mut sample) = (BTreeMap::<Key, Design>::new(), None);
        sift(&mut self.contents, &mut |item| {
            if let Some(face) = &item.face
                && let Some(design) = Design::of(face).filter(|own| own.source.sheet == *sheet)
            {
                sample.get_or_insert_with(|| (item.clone(), design.clone()));
                found.entry(face.clone()).or_insert(design);
            }
            true
        });
        let Some((sample, sample_design)) = sample else {
            return refuse("No card on this table came from that spreadsheet.");
        };
        let mut found = Vec::from_iter(found);
        found.sort_by_key(|(_, design)| design.source.row);
        let paired = pair(&Vec::from_iter(found.iter().map(|(_, own)| own)), &new);

        // Cards that players copied or deleted stay so: a row owes only the change in its count.
        let mut owed = Vec::from_iter(new.iter().map(|own| own.source.count as isize));
        let mut printed = Vec::from_iter(new.iter().map(|own| own.key_in_place_of(&sample_design)));
        let mut fates = HashMap::new();
        for ((key, old), row) in found.iter().zip(paired) {
            let fate = row.map(|row| {
                owed[row] = match new[row].source.count {
                    0 => isize::MIN,
                    count => count as isize - old.source.count as isize,
                };
                printed[row] = new[row].key_in_place_of(old);
                let is_changed =
                    Design::of(&printed[row]).is_some_and(|now| now.typed != old.typed);
                (
                    row,
                    printed[row].clone(),
                    is_changed,
                    old.typed.title != new[row].typed.title,
                )
            });
            fates.insert(key, fate);
        }
        let (mut changed, mut removed) = (0, 0);
        sift(&mut self.contents, &mut |item| {
            match item.face.as_ref().and_then(|face| fates.get(face)) {
                None => return true,
                Some(None) => {}
                Some(Some((row, key, is_changed, is_retitled))) => match &mut owed[*row] {
                    owed @ ..0 => *owed += 1,
                    _ => {
                        (item.face, changed) =
                            (Some(key.clone()), changed + usize::from(*is_changed));
                        if *is_retitled {
                            item.name = make::name(&new[*row].typed.title);
                        }
                        return true;
                    }
                },
            }
            removed += 1;
            false
        });

        let card = |row: usize| Item {
            name: make::name(&new[row].typed.title),
            face: Some(printed[row].clone()),
            posture: Posture::Upright,
            ..sample.clone()
        };
        let copies = |row: usize| vec![card(row); owed[row].max(0) as usize];
        let items: Vec<Item> = (0..new.len()).rev().flat_map(copies).collect();
        let added = items.len();
        if added > 0 {
            let like = self
                .view
                .piles
                .iter()
                .filter(|seen| seen.top.back == sample.back);
            let pose = like
                .max_by_key(|seen| seen.count)
                .map_or(Pose::default(), |seen| seen.pose);
            self.look_again();
            self.put_near(vec![Pile {
                items,
                pose,
                ..Pile::default()
            }]);
        }
        self.tell(format!(
            "reloaded {}: {} changed, {added} added and {removed} removed",
            make::name(sheet),
            count(changed as i64, "card"),
        ))
    }
}
