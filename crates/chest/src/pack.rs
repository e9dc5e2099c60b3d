//! The 54 playing cards.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// The ace is 1 and the king is 13.
    Suited(u8, Suit),
    Joker {
        red: bool,
    },
}

const RANKS: [&str; 13] = [
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen",
    "King",
];

impl Suit {
    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Spades => "spades",
            Self::Hearts => "hearts",
            Self::Clubs => "clubs",
            Self::Diamonds => "diamonds",
        }
    }
}

impl Card {
    pub fn all() -> impl Iterator<Item = Self> {
        [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds]
            .into_iter()
            .flat_map(|suit| (1..=13).map(move |rank| Self::Suited(rank, suit)))
            .chain([true, false].map(|red| Self::Joker { red }))
    }

    pub fn name(self) -> String {
        match self {
            Self::Suited(rank, suit) => {
                format!("{} of {}", RANKS[usize::from(rank) - 1], suit.name())
            }
            Self::Joker { red: true } => "Red joker".into(),
            Self::Joker { red: false } => "Black joker".into(),
        }
    }

    /// Its name as a part of a key.
    pub fn slug(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }
}
