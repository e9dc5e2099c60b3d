//! The buttons and fields of the prompts, and their ids.

use crate::components::Species;
use baize_pieces::{Gesture, Id, Seat};

/// What the mover can ask of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Favour {
    pub seat: Seat,
    pub is_tile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Back,
    Pass,
    Propose,
    Go,
    Skip,
    Recover,
    PayUp(usize),

    Abilities,
    Tile(Species),
    Lure,
    Fetch,
    Passenger,

    Price(Favour),
    Votes(Seat),
    Ask(Favour),
    BribeToken,
    Bribe,

    Accept,
    Decline,
    CounterPrice,
    Counter,
    Rewrite,

    Deal,
    DealWith(Seat),
    Partner,
    Motion,
    /// By side.
    AddTerm(usize),
    /// By side and row.
    Remove(usize, usize),
    /// By side, row and place in the row.
    Dial(usize, usize, usize),
    Send,
    CallFloor,
}

impl Control {
    const PLAIN: [(Self, &str); 22] = [
        (Self::Back, "back"),
        (Self::Pass, "pass"),
        (Self::Propose, "propose"),
        (Self::Go, "go"),
        (Self::Skip, "skip"),
        (Self::Recover, "recover"),
        (Self::Abilities, "abilities"),
        (Self::Lure, "lure"),
        (Self::Fetch, "fetch"),
        (Self::Passenger, "passenger"),
        (Self::BribeToken, "bribe-token"),
        (Self::Bribe, "bribe"),
        (Self::Accept, "accept"),
        (Self::Decline, "decline"),
        (Self::CounterPrice, "counter-price"),
        (Self::Counter, "counter"),
        (Self::Rewrite, "rewrite"),
        (Self::Deal, "deal"),
        (Self::Partner, "partner"),
        (Self::Motion, "motion"),
        (Self::Send, "send"),
        (Self::CallFloor, "call-floor"),
    ];

    pub fn named(id: &Id) -> Option<Self> {
        let mut parts = id.as_str().split('/');
        let name = parts.next()?;
        let numbers: Vec<u8> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let favour = |seat, tile| Favour {
            seat: Seat(seat),
            is_tile: tile == 1,
        };
        Some(match (name, &numbers[..]) {
            ("pay-up", &[promise]) => Self::PayUp(promise.into()),
            ("tile", &[species]) => Self::Tile(*Species::ALL.get(usize::from(species))?),
            ("price", &[seat @ 0..7, tile]) => Self::Price(favour(seat, tile)),
            ("votes", &[seat @ 0..7]) => Self::Votes(Seat(seat)),
            ("ask", &[seat @ 0..7, tile]) => Self::Ask(favour(seat, tile)),
            ("deal-with", &[seat @ 0..7]) => Self::DealWith(Seat(seat)),
            ("add", &[side @ 0..2]) => Self::AddTerm(side.into()),
            ("remove", &[side @ 0..2, row]) => Self::Remove(side.into(), row.into()),
            ("dial", &[side @ 0..2, row, dial]) => Self::Dial(side.into(), row.into(), dial.into()),
            _ => Self::PLAIN.into_iter().find(|(_, plain)| *plain == name)?.0,
        })
    }

    pub fn press(self) -> Gesture {
        Gesture::Press(self.into())
    }

    pub fn fill(self, value: usize) -> Gesture {
        Gesture::Fill {
            field: self.into(),
            value: value as u32,
        }
    }
}

impl From<Control> for Id {
    fn from(control: Control) -> Self {
        let favour = |Favour { seat, is_tile }| format!("{}/{}", seat.0, u8::from(is_tile));
        match control {
            Control::PayUp(promise) => format!("pay-up/{promise}"),
            Control::Tile(species) => format!("tile/{}", species as u8),
            Control::Price(asked) => format!("price/{}", favour(asked)),
            Control::Votes(seat) => format!("votes/{}", seat.0),
            Control::Ask(asked) => format!("ask/{}", favour(asked)),
            Control::DealWith(seat) => format!("deal-with/{}", seat.0),
            Control::AddTerm(side) => format!("add/{side}"),
            Control::Remove(side, row) => format!("remove/{side}/{row}"),
            Control::Dial(side, row, dial) => format!("dial/{side}/{row}/{dial}"),
            _ => Control::PLAIN
                .iter()
                .filter(|(plain, _)| *plain == control)
                .map(|(_, name)| *name)
                .collect(),
        }
        .into()
    }
}
