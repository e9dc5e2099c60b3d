use crate::{Seen, View};
use baize_pieces::{BagOrder, Bounds, Kind, Layout, Piece, Posture};

impl View {
    /// The part of the table that has anything on it.
    pub fn used(&self) -> Option<Bounds> {
        let stands = self.survey.stands.iter();
        Bounds::around(stands.flat_map(|stand| stand.bounds().corners()))
    }

    pub fn layout(&self) -> Layout {
        let piece = |(seen, stand): (&Seen, &crate::survey::Stand)| Piece {
            id: seen.id.piece(),
            model: seen.top.model.clone(),
            face: seen.top.face.clone(),
            back: seen.top.back.clone(),
            owner: seen.top.owner,
            tint: seen.top.tint,
            scale: seen.top.scale,
            pose: seen.pose,
            posture: seen.top.posture,
            base: Some(stand.base),
            under: seen.count as u32 - 1,
            ..Piece::default()
        };
        Layout {
            // Until the referee answers, what comes out of a bag has no model.
            pieces: (self.piles.iter().zip(&self.survey.stands))
                .filter(|(seen, _)| !seen.top.model.as_str().is_empty())
                .map(piece)
                .collect(),
            focus: self.size.bounds(),
            has_edge: true,
            ..Layout::default()
        }
    }
}

impl Seen {
    /// What it is, for a tooltip or the head of a menu.
    pub fn title(&self) -> String {
        let name = crate::words::name(self);
        let mut letters = name.chars();
        match letters.next() {
            Some(first) if self.top.name.is_empty() || self.count > 1 => {
                first.to_uppercase().chain(letters).collect()
            }
            _ => name,
        }
    }

    /// Whatever else anyone can tell of it.
    pub fn details(&self) -> Vec<String> {
        let state = match self.top.kind {
            Kind::Die { shows, .. } => Some(format!("Shows {}", crate::shown(&self.top, shows))),
            Kind::Coin if self.top.posture == Posture::FaceDown => Some("Tails".into()),
            Kind::Coin => Some("Heads".into()),
            Kind::Bag(BagOrder::Endless) if self.holds == 0 => {
                Some("Put something in, and it hands out copies".into())
            }
            Kind::Bag(BagOrder::Endless) => Some("Never runs out".into()),
            Kind::Bag(_) => Some(format!("Holds {}", self.holds)),
            _ if self.is_face_down() => Some("Face down".into()),
            _ if self.count > 1 => Some(format!("On top: {}", self.top.name)),
            _ => None,
        };
        let count = (self.count > 1 && !self.label.is_empty())
            .then(|| crate::words::count(self.count, &self.top.family));
        let (top, forms) = (&self.top, self.top.states.len() + 1);
        count
            .into_iter()
            .chain(state)
            .chain((forms > 1).then(|| format!("State {} of {forms}", top.state + 1)))
            .chain(Some(top.description.clone()).filter(|words| !words.is_empty()))
            .chain(self.locked.then(|| "Locked".into()))
            .collect()
    }
}
