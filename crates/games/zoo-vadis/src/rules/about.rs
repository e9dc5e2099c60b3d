//! The side of the box, and the options.

use crate::components::{Species, TABLES};
use baize_rules::{About, OptionSpec, Preset, Problem, Setup};

pub const MAX_PLAYERS: usize = 7;

pub const ABOUT: About = About {
    id: "zoo-vadis",
    name: "Zoo Vadis",
    designer: "Reiner Knizia",
    blurb: "The animals run the zoo, and nobody rises without votes. Haggle, bribe and promise your way to the Star Exhibit, and arrive with the most laurels.",
    min_players: 3,
    max_players: MAX_PLAYERS as u8,
    minutes: 30,
    revision: 1,
    tables: TABLES,
    stand_ins: "Both sides of the board, the tunnels, where the peacocks start and what each tile pays are stand-ins of our own. So are the Crocodile's and Hyena's abilities, and the other five may differ from the printed ones.",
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
            help: "A short retelling of the rules, taken at its word: any special token gives a choice of bonus, and every vote is rewarded, needed or not.",
            options: &[("special_tokens", "free_choice"), ("surplus_votes", "paid")],
        },
    ],
};

/// Key and label.
const SPECIES_OPTIONS: [[&str; 2]; MAX_PLAYERS] = [
    ["species_1", "First seat's species"],
    ["species_2", "Second seat's species"],
    ["species_3", "Third seat's species"],
    ["species_4", "Fourth seat's species"],
    ["species_5", "Fifth seat's species"],
    ["species_6", "Sixth seat's species"],
    ["species_7", "Seventh seat's species"],
];

/// Key, label and help, then the value and label of the default and of the other choice.
const DOUBTS: [([&str; 3], [[&str; 2]; 2]); 9] = [
    (
        [
            "special_tokens",
            "Special tokens",
            "Whether a special II gives the bonus that it shows, or any of the three.",
        ],
        [["by_icon", "The bonus shown"], ["free_choice", "Any bonus"]],
    ),
    (
        [
            "traded_bonus",
            "A special token that is paid away",
            "Whether its collector still has the bonus. Whoever receives the token never does.",
        ],
        [["lost", "Loses its bonus"], ["kept", "Keeps its bonus"]],
    ),
    (
        [
            "surplus_votes",
            "Votes beyond a majority",
            "Whether players may give, and be rewarded for, more votes than a move is short of.",
        ],
        [["refused", "Not allowed"], ["paid", "Rewarded"]],
    ),
    (
        [
            "own_tile_on_peacocks",
            "Your own tile helps peacocks",
            "The Armadillo, Ibis and Rhino may use their own tile when they move a peacock, and take its reward.",
        ],
        OptionSpec::OFF_ON,
    ),
    (
        [
            "peacocks_enter_star",
            "Peacocks may enter the Star Exhibit",
            "A peacock there takes a space, and so brings the end nearer.",
        ],
        OptionSpec::ON_OFF,
    ),
    (
        [
            "change",
            "Making change",
            "Whether a token may be broken into I tokens to pay a player exactly. Without change, a payment that falls due with a move is rounded up.",
        ],
        [["free", "Always possible"], ["none", "No change"]],
    ),
    (
        [
            "recover",
            "Tiles that a bonus recovers",
            "How many of your used tiles become ready again.",
        ],
        [["one", "One"], ["both", "Both"]],
    ),
    (
        [
            "abilities",
            "Species abilities",
            "Without them there are no tiles or tunnels, and the token that recovers a tile is a plain II.",
        ],
        OptionSpec::ON_OFF,
    ),
    (
        [
            "open_laurels",
            "Show everyone's laurels",
            "Nothing is hidden behind the screens, which helps when teaching.",
        ],
        OptionSpec::OFF_ON,
    ),
];

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub players: u8,
    /// Drawn by lot where none is named.
    pub species: [Option<Species>; MAX_PLAYERS],
    pub any_bonus: bool,
    pub traded_bonus_kept: bool,
    pub surplus_votes: bool,
    pub own_tile_on_peacocks: bool,
    pub peacocks_enter_star: bool,
    pub makes_change: bool,
    pub recovers_both: bool,
    pub abilities: bool,
    pub open_laurels: bool,
    /// How many quiet turns in a row end the game.
    pub stall_turns: u8,
}

impl Options {
    pub fn specs(players: u8) -> Vec<OptionSpec> {
        let species = SPECIES_OPTIONS.map(|[key, label]| {
            let help = "Each species has its own ability, which only the other players can use.";
            let by_lot = ["random", "Drawn by lot"].map(String::from);
            let named = Species::ALL.map(|own| [own.name().to_lowercase(), own.name().into()]);
            OptionSpec::new([key, label, help], [by_lot].into_iter().chain(named))
        });
        let doubts = DOUBTS.map(|(words, choices)| OptionSpec::new(words, choices).advanced(true));
        let rounds = ["3", "2", "4", "5", "6", "7", "8", "9", "10"];
        let words = [
            "stall_rounds",
            "Rounds before a stalled game ends",
            "The game ends when this many rounds go by without a figure being added or moved.",
        ];
        let stall = OptionSpec::new(words, rounds.map(|rounds| [rounds; 2])).advanced(true);
        let species = species.into_iter().take(players.into());
        species.chain(doubts).chain([stall]).collect()
    }

    /// Reads a set-up that has been resolved against [`Options::specs`].
    pub fn of(setup: &Setup) -> Result<Self, Problem> {
        let is = |key: &str, value: &str| setup.options[key] == value;
        let species: [Option<Species>; MAX_PLAYERS] =
            SPECIES_OPTIONS.map(|[key, _]| setup.options.get(key)?.parse().ok());
        for (seat, chosen) in species.iter().enumerate() {
            if let Some(name) = chosen.map(Species::name)
                && let Some(twin) = species[..seat].iter().position(|other| other == chosen)
            {
                let (twin, seat) = (twin + 1, seat + 1);
                return Err(Problem::new(format!(
                    "Players {twin} and {seat} are both the {name}; give each their own species."
                )));
            }
        }
        Ok(Self {
            players: setup.players,
            species,
            any_bonus: is("special_tokens", "free_choice"),
            traded_bonus_kept: is("traded_bonus", "kept"),
            surplus_votes: is("surplus_votes", "paid"),
            own_tile_on_peacocks: is("own_tile_on_peacocks", "on"),
            peacocks_enter_star: is("peacocks_enter_star", "on"),
            makes_change: is("change", "free"),
            recovers_both: is("recover", "both"),
            abilities: is("abilities", "on"),
            open_laurels: is("open_laurels", "on"),
            stall_turns: setup.options["stall_rounds"].parse().unwrap_or(3) * setup.players,
        })
    }
}
