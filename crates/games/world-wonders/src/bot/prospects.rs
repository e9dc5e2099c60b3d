//! How near a city is to having a place for a Monument.

use crate::Ground;
use crate::components::{Cells, Monument, Need};

/// Of a Monument in several parts, only so many ways to lie are looked at.
const FORMS_TRIED: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    Far,
    /// There is a place that lacks one neighbour, of a sort that can be bought.
    Nearly,
    Ready,
}

/// By [`Need`], the cells on which a new piece would be the neighbour that a place lacks.
pub type Wishes = [Cells; Need::ALL.len()];

pub fn prospect(ground: &Ground, monument: &Monument, mut wishes: Option<&mut Wishes>) -> Prospect {
    let (land, water) = (ground.open() - ground.resources(), ground.water());
    let (forms, needs) = (&monument.shape.forms, &monument.needs);
    let (mut best, mut besides) = (Prospect::Far, [Cells::NONE; Need::ALL.len()]);
    let mut lacking = 0;
    for &need in needs {
        besides[need as usize] = ground.feature(need).beside() & (land | water);
        lacking += u8::from(besides[need as usize].is_empty());
    }
    if lacking > 1 {
        return best;
    }
    for form in forms.iter().step_by(forms.len().div_ceil(FORMS_TRIED)) {
        let (mut all, mut all_but_one) = (form.corners(land, water, ground.map.all), Cells::NONE);
        let mut meeting = [Cells::NONE; Need::ALL.len()];
        for &need in needs {
            if (all | all_but_one).is_empty() {
                break;
            }
            let meets = form.corners_over(besides[need as usize]);
            let is_for_sale = !matches!(need, Need::Water | Need::Resource);
            all_but_one = (all_but_one & meets)
                | if is_for_sale {
                    all - meets
                } else {
                    Cells::NONE
                };
            all &= meets;
            meeting[need as usize] = meets;
        }
        if !all.is_empty() {
            return Prospect::Ready;
        }
        if all_but_one.is_empty() {
            continue;
        }
        best = Prospect::Nearly;
        let Some(wishes) = &mut wishes else {
            continue;
        };
        for &need in needs {
            let lacking = (all_but_one - meeting[need as usize]).iter();
            wishes[need as usize] |= lacking
                .map(|corner| form.cells.moved_to(corner).rim())
                .collect();
        }
    }
    best
}
