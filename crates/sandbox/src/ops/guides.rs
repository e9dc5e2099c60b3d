//! Placing and editing snap points, grids and hidden zones.

use super::{Doing, Outcome, refuse};
use crate::{GuideId, PileId, limits::GUIDE_LIMIT, mend, survey::Stand};
use baize_pieces::{Guide, GuideForm, Kind, Lattice, Pose, Posture};

impl Doing<'_> {
    fn guides_on(&mut self, board: Option<PileId>) -> Outcome<&mut Vec<Guide>> {
        match board {
            Some(board) => Ok(&mut self.pile_mut(board)?.items[0].guides),
            None => Ok(&mut self.contents.guides),
        }
    }

    /// The board that holds all of a guide.
    fn board_under(&self, guide: &Guide) -> Option<usize> {
        let probe = Stand {
            pose: guide.pose,
            ..Stand::default()
        };
        let boards = self.view.survey.near(&probe).filter(|(index, stand)| {
            let top = &self.view.piles[*index].top;
            let mut corners = guide.bounds().grown(-0.1).corners().into_iter();
            stand.bulk.is_flat
                && top.kind == Kind::Plain
                && top.posture == Posture::Upright
                && corners.all(|corner| stand.contains(guide.pose.outer(corner)))
        });
        let board = boards.max_by(|a, b| a.1.top().total_cmp(&b.1.top()))?.0;
        (!matches!(guide.form, GuideForm::Zone { .. })).then_some(board)
    }

    pub(super) fn guide(&mut self, old: Option<GuideId>, new: Option<&Guide>) -> Outcome {
        let mut form = new.map(|guide| guide.form);
        if let Some(old) = old {
            let Some((_, guide)) = self.view.guides.iter().find(|(id, _)| *id == old) else {
                return refuse("That is no longer on the table.");
            };
            if matches!(guide.form, GuideForm::Zone { seat, .. } if seat != self.seat) {
                return refuse("Only its own seat can change a hidden zone.");
            }
            form.get_or_insert(guide.form);
            self.guides_on(old.on)?.remove(old.index);
        }
        if let Some(mut guide) = new.cloned() {
            if let Some(fault) = mend::guide_fault(&guide, self.contents.hands.len()) {
                return refuse(&format!("That cannot be placed: {fault}."));
            }
            if !self.contents.size.bounds().contains(guide.pose.at) {
                return refuse("That is off the table.");
            }
            let board = self
                .board_under(&guide)
                .map(|index| self.view.piles[index].clone());
            if let Some(board) = &board {
                let Pose { at, turn } = board.pose.measure(guide.pose);
                guide.pose = Pose {
                    at: at.map(|v| v / board.top.scale),
                    turn,
                };
                if let GuideForm::Grid(Lattice { pitch, .. }) = &mut guide.form {
                    *pitch /= board.top.scale;
                }
            }
            let on = board.map(|board| board.id);
            let guides = self.guides_on(on)?;
            if guides.len() >= GUIDE_LIMIT {
                return refuse(&format!(
                    "There are {GUIDE_LIMIT} snap points, grids and zones there already; delete some first."
                ));
            }
            let index = old
                .filter(|old| old.on == on)
                .map_or(guides.len(), |old| old.index);
            guides.insert(index, guide);
            self.done.guide = Some(GuideId { on, index });
        }
        let noun = match form {
            Some(GuideForm::Point { .. }) => "a snap point",
            Some(GuideForm::Grid(_)) => "a grid",
            Some(GuideForm::Zone { .. }) => "a hidden zone",
            None => return refuse("Choose a snap point, grid or zone first."),
        };
        let verb = match (old, new) {
            (None, _) => "placed",
            (_, None) => "removed",
            _ => "changed",
        };
        self.tell(format!("{verb} {noun}"))
    }
}
