use crate::{Callout, Cell, Field, Form, Gist, Id, Input, Mark, Placement, Point, Seat, Text};
use serde::{Deserialize, Serialize};

/// What a seat is asked, and every way to answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    /// Follows "Your turn: ", as in "lay the tile".
    pub text: Text,
    /// The first is the usual one: a click on one of its places makes it without lifting a piece.
    pub ways: Vec<Way>,
    /// No way is the usual one, as with a market or a hand of cards: a piece must be lifted first.
    pub has_no_usual_way: bool,
    /// Pieces that a player may well reach for, with why they cannot be used now.
    pub barred: Vec<(Id, Refusal)>,
    /// The piece that the question is about. It is shown enlarged, with its legal spots.
    pub subject: Option<Id>,
    /// Pieces, or areas of spots, that press a button when they are clicked, each with that button.
    pub taps: Vec<(Id, Id)>,
    /// What is lit as a legal choice while the hand is empty.
    pub lit: Vec<Mark>,
    /// What has been chosen so far, such as the cards to discard.
    pub chosen: Vec<Mark>,
    /// It needs the seat's secret on show, so a shared screen is covered until that player has it.
    pub is_private: bool,
    /// No button can fail for a secret reason, so nobody is told to peek.
    pub is_plain: bool,
    pub notes: Vec<Note>,
    pub callouts: Vec<Callout>,
    pub form: Option<Form>,
    /// Among several buttons, the one that most players want.
    pub main: Option<Id>,
    /// Its buttons are side doors, so not even a lone one stands out unless it is `main`.
    pub is_answered_on_table: bool,
    /// The button that backs out of a half-made move, which Escape presses too.
    pub back: Option<Id>,
    /// A button that presses itself once the players have had a moment to object.
    pub countdown: Option<Id>,
}

/// What is said and lit while any of some pieces is in hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub pieces: Vec<Id>,
    pub text: Text,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Way {
    /// Put any one of some like pieces on a spot. `label` names them, as in "Follower".
    /// A drop on a `wrong` spot is put to the rules too, so that they can say why not.
    Move {
        label: String,
        pieces: Vec<Id>,
        to: Vec<Id>,
        wrong: Vec<Id>,
    },
    /// Lay a piece on a grid.
    Place {
        label: String,
        piece: Id,
        grid: Id,
        /// The cells that it covers unturned.
        shape: Vec<Cell>,
        /// Of turns that cover the same cells, one is enough.
        at: Vec<Placement>,
    },
    /// Carry a piece along one of the `paths` of spots, which leave out the spot it starts `from`.
    /// `over` is every spot that it could be dragged across.
    Trace {
        label: String,
        piece: Id,
        from: Id,
        paths: Vec<Vec<Id>>,
        over: Vec<Id>,
    },
    Press {
        label: String,
        button: Id,
    },
}

/// What a player did. It may name an illegal target, so that the rules can say why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gesture {
    Move {
        piece: Id,
        to: Id,
    },
    Place {
        piece: Id,
        at: Placement,
    },
    Trace {
        piece: Id,
        path: Vec<Id>,
    },
    Press(Id),
    /// Sets a control of a form or callout.
    Fill {
        field: Id,
        value: u32,
    },
}

impl Way {
    pub fn label(&self) -> &str {
        match self {
            Self::Move { label, .. }
            | Self::Place { label, .. }
            | Self::Trace { label, .. }
            | Self::Press { label, .. } => label,
        }
    }

    /// The pieces that begin it when they are lifted.
    pub fn pieces(&self) -> &[Id] {
        match self {
            Self::Move { pieces, .. } => pieces,
            Self::Place { piece, .. } | Self::Trace { piece, .. } => std::slice::from_ref(piece),
            Self::Press { .. } => &[],
        }
    }

    /// Every legal gesture, made with the first of any like pieces.
    pub fn gestures(&self) -> Vec<Gesture> {
        match self {
            Self::Move { pieces, to, .. } => (pieces.iter().take(1))
                .flat_map(|piece| {
                    to.iter().map(|to| Gesture::Move {
                        piece: piece.clone(),
                        to: to.clone(),
                    })
                })
                .collect(),
            Self::Place { piece, at, .. } => at
                .iter()
                .map(|&at| Gesture::Place {
                    piece: piece.clone(),
                    at,
                })
                .collect(),
            Self::Trace { piece, paths, .. } => (paths.iter())
                .map(|path| Gesture::Trace {
                    piece: piece.clone(),
                    path: path.clone(),
                })
                .collect(),
            Self::Press { button, .. } => vec![Gesture::Press(button.clone())],
        }
    }
}

impl Prompt {
    /// Every gesture on offer, but those that fill a field.
    pub fn gestures(&self) -> Vec<Gesture> {
        let mut gestures: Vec<_> = self.ways.iter().flat_map(Way::gestures).collect();
        let buttons = self
            .fields()
            .filter(|field| matches!(field.input, Input::Button { .. }));
        for button in buttons
            .map(|field| &field.id)
            .chain(self.taps.iter().map(|(_, button)| button))
        {
            let press = Gesture::Press(button.clone());
            if !gestures.contains(&press) {
                gestures.push(press);
            }
        }
        gestures
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        let in_callouts = self.callouts.iter().flat_map(|callout| &callout.fields);
        in_callouts.chain(self.form.iter().flat_map(Form::fields))
    }

    pub fn offers(&self, gesture: &Gesture) -> bool {
        self.fields().any(|field| field.takes(gesture)) || self.gestures().contains(gesture)
    }

    /// The way of answering that is in use: a held piece's, or else the usual one.
    pub fn way(&self, held: Option<&Id>) -> Option<&Way> {
        match held {
            Some(piece) => self.ways.iter().find(|way| way.pieces().contains(piece)),
            None => self.ways.first().filter(|_| !self.has_no_usual_way),
        }
    }

    pub fn note(&self, held: &Id) -> Option<&Note> {
        self.notes.iter().find(|note| note.pieces.contains(held))
    }
}

impl Gesture {
    pub fn piece(&self) -> Option<&Id> {
        match self {
            Self::Move { piece, .. } | Self::Place { piece, .. } | Self::Trace { piece, .. } => {
                Some(piece)
            }
            Self::Press(_) | Self::Fill { .. } => None,
        }
    }
}

/// The rule that forbids a move, in a player's words, and what on the table causes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub text: Text,
    pub culprits: Vec<Mark>,
}

impl Refusal {
    pub fn new(text: impl Into<Text>) -> Self {
        Self {
            text: text.into(),
            culprits: Vec::new(),
        }
    }
}

/// Points, and the place on the table where they are earned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gain {
    pub seat: Seat,
    pub points: i32,
    pub at: Point,
}

/// What a gesture would do, shown before it is made.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// Enough to tell it from the other moves in a list.
    pub text: Text,
    pub marks: Vec<Mark>,
    pub gains: Vec<Gain>,
    /// It would show something new, so undo could not take it back.
    pub is_final: bool,
    /// Whose turn it would begin. Undo stops at their first decision, which a bot makes at once.
    pub passes_to: Option<Seat>,
}

/// A line of the log, and what to light up while it happens.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Told {
    pub text: Text,
    pub marks: Vec<Mark>,
    pub gains: Vec<Gain>,
    /// It begins a turn or a phase, so the log leaves a gap above it.
    pub opens: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gist: Option<Gist>,
    /// Pieces of a seat's secret that its player is to read now, such as a card just drawn.
    /// A shared screen waits while they do so behind a cover.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confided: Option<(Seat, Vec<Id>)>,
}
