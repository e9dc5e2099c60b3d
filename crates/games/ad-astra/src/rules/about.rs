//! The side of the box, and the options.

use crate::components::{Artifact, MAX_PLAYERS, Set, TABLES};
use baize_rules::{About, OptionSpec, Preset, Setup};

pub const ABOUT: About = About {
    id: "ad-astra",
    name: "Ad Astra",
    designer: "Bruno Faidutti and Serge Laget",
    blurb: "Plan in secret, then watch every card act for the whole table. Explore face-down planets, build on the best of them, and call each scoring when it suits you most.",
    min_players: 3,
    max_players: MAX_PLAYERS as u8,
    minutes: 60,
    revision: 1,
    tables: TABLES,
    stand_ins: "The pairs on nearly all the Production and Movement cards and on two of the Scoring cards are stand-ins of our own. So are the effects of eight alien artifacts, and the details of the other three. The building costs are deduced.",
    presets: &[
        Preset {
            value: "published",
            label: "Published rules",
            help: "The printed game, as far as its rules are known.",
            options: &[],
        },
        Preset {
            value: "summary",
            label: "Rules summary",
            help: "A short retelling of the rules, taken at its word: when the bank runs short, its cards are dealt one at a time.",
            options: &[("shortage", "one_by_one")],
        },
    ],
};

/// Key, label and help, then the value and label of the default and of the other choice.
const EITHER_OR: [([&str; 3], [[&str; 2]; 2]); 8] = [
    (
        [
            "use_answer",
            "The Answer to Everything",
            "An optional artifact, whose holder wins by ending the game on one exact score.",
        ],
        OptionSpec::ON_OFF,
    ),
    (
        [
            "use_secret",
            "The Great Old Secret",
            "An optional artifact, which scores for alien planets at the end of the game.",
        ],
        OptionSpec::ON_OFF,
    ),
    (
        [
            "layout",
            "Sizes of the systems",
            "How the face-down planets are shared among the eight outer stars.",
        ],
        [["random", "3 to 7, by lot"], ["even", "As even as can be"]],
    ),
    (
        [
            "shortage",
            "When the bank runs short",
            "How its last cards are shared, starting with the owner of the Production card.",
        ],
        [
            ["full_share", "Each is paid in full"],
            ["one_by_one", "One card at a time"],
        ],
    ),
    (
        [
            "answer_timing",
            "When the Answer can win",
            "Whether its holder's score is tested only at the end of the game, or after every round.",
        ],
        [
            ["game_end", "At the end of the game"],
            ["any_round_end", "After any round"],
        ],
    ),
    (
        [
            "allow_gifts",
            "Gifts",
            "Whether one side of a trade between players may be empty.",
        ],
        OptionSpec::OFF_ON,
    ),
    (
        [
            "remember_looks",
            "Remember planets for me",
            "Face-down planets that you have seen stay visible to you. Without it you see them only while you look, as at a real table.",
        ],
        OptionSpec::ON_OFF,
    ),
    (
        [
            "tiebreak",
            "A tie for first place",
            "Whether the tied players share the win, or the one with the most pawns in play takes it.",
        ],
        [["shared", "Shared"], ["pawns", "Most pawns"]],
    ),
];

/// Key, label and help, then the choices with the default first.
const NUMBERS: [([&str; 3], &[u8]); 2] = [
    (
        [
            "offers_per_opponent",
            "Offers to each player",
            "How many offers the owner of a Trade card may make to each other player.",
        ],
        &[4, 0, 1, 2, 3, 5, 6, 8, 10],
    ),
    (
        [
            "round_cap",
            "Most rounds",
            "The game ends after this round even if nobody has reached 50 points.",
        ],
        &[30, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 40, 50],
    ),
];

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub players: u8,
    /// Those that are shuffled into the deck.
    pub artifacts: Set<Artifact>,
    pub even_layout: bool,
    pub one_by_one: bool,
    pub answer_any_round: bool,
    pub gifts: bool,
    pub remember_looks: bool,
    pub pawns_break_ties: bool,
    pub offers_each: u8,
    pub round_cap: u8,
}

impl Options {
    pub fn specs() -> Vec<OptionSpec> {
        let number = |number: &u8| [number.to_string(), number.to_string()];
        let either_or = EITHER_OR.map(|(words, choices)| OptionSpec::new(words, choices));
        let numbers = NUMBERS.map(|(words, all)| OptionSpec::new(words, all.iter().map(number)));
        let placed = |spec: OptionSpec| {
            let is_usual = spec.key.starts_with("use_");
            spec.advanced(!is_usual)
        };
        either_or.into_iter().chain(numbers).map(placed).collect()
    }

    /// Reads a set-up that has been resolved against [`Options::specs`].
    pub fn of(setup: &Setup) -> Self {
        let is = |key: &str, value: &str| setup.options[key] == value;
        let number = |key: &str| setup.options[key].parse().unwrap_or_default();
        let is_used = |artifact: &Artifact| match artifact {
            Artifact::Answer => is("use_answer", "on"),
            Artifact::Secret => is("use_secret", "on"),
            _ => true,
        };
        Self {
            players: setup.players,
            artifacts: Artifact::ALL.into_iter().filter(is_used).collect(),
            even_layout: is("layout", "even"),
            one_by_one: is("shortage", "one_by_one"),
            answer_any_round: is("answer_timing", "any_round_end"),
            gifts: is("allow_gifts", "on"),
            remember_looks: is("remember_looks", "on"),
            pawns_break_ties: is("tiebreak", "pawns"),
            offers_each: number("offers_per_opponent"),
            round_cap: number("round_cap"),
        }
    }

    /// How many slots of the planning board are in use.
    pub fn slots(&self) -> u8 {
        if self.players == 5 { 15 } else { 12 }
    }
}
