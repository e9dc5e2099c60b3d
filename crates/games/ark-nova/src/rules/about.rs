//! The side of the box, and the options.

use crate::components::{Edition, TABLES};
use baize_rules::{About, OptionSpec, Preset, Problem, Setup};

pub const ABOUT: About = About {
    id: "ark-nova",
    name: "Ark Nova",
    designer: "Mathias Wigge",
    blurb: "Plan a modern zoo with five action cards. Build enclosures, house animals and support conservation projects, until appeal and conservation together reach 100.",
    min_players: 1,
    max_players: 4,
    minutes: 150,
    revision: 1,
    tables: TABLES,
    stand_ins: "The pictures and all the wording are our own. The figures of the cards and maps come from fan databases, and fine points follow the online adaptation.",
    presets: &[
        Preset {
            value: "published",
            label: "Published rules",
            help: "The game as it is printed today, where 100 points end it.",
            options: &[],
        },
        Preset {
            value: "summary",
            label: "Rules summary",
            help: "A short retelling of the first edition, taken at its word: every score is 100 lower, so that 0 ends the game.",
            options: &[("legacy_score", "on")],
        },
    ],
};

/// Key, label and help; each value and its label; and whether it is advanced.
type Spec = ([&'static str; 3], &'static [[&'static str; 2]], bool);

const SPECS: [Spec; 8] = [
    (
        [
            "marine_worlds",
            "Marine Worlds",
            "The expansion: sea animals, aquariums, new universities and bonus tiles, and a draft of alternate action cards.",
        ],
        &OptionSpec::ON_OFF,
        false,
    ),
    (
        [
            "maps",
            "Zoo maps",
            "Map A is for a first game. Maps 1 to 8 each have an ability of their own.",
        ],
        &[
            ["map_a", "Everyone on map A"],
            ["map_0", "Everyone on map 0"],
            ["dealt", "Keep one of two from maps 1 to 8"],
            ["chosen", "Each picks any map"],
        ],
        false,
    ),
    (
        [
            "solo_appeal",
            "Starting appeal",
            "The less that a solo game starts with, the harder it is.",
        ],
        &[["20", "20"], ["10", "10"], ["0", "0"]],
        false,
    ),
    (
        [
            "solo_challenge",
            "Solo challenge",
            "Three games in a row, with no card seen twice. Together they must score 300.",
        ],
        &OptionSpec::OFF_ON,
        false,
    ),
    (
        [
            "peaceful",
            "No attacks",
            "Venom, constriction, hypnosis and pilfering are replaced by those animals' solo abilities, as they always are in a solo game.",
        ],
        &OptionSpec::OFF_ON,
        true,
    ),
    (
        [
            "legacy_score",
            "First-edition scores",
            "Every score is 100 lower. Play is the same.",
        ],
        &OptionSpec::OFF_ON,
        true,
    ),
    (
        [
            "instant_end_trigger",
            "Touching 100 ends the game",
            "Otherwise scores are tested only after a turn and in a break, so a release can take a player back below 100.",
        ],
        &OptionSpec::OFF_ON,
        true,
    ),
    (
        [
            "turn_cap",
            "Turn limit",
            "No printed rule forces an end, so final scoring comes once everyone has had this many turns. People need fewer than 40.",
        ],
        &[["200", "200 turns each"], ["off", "None"]],
        true,
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maps {
    AllA,
    AllZero,
    Dealt,
    Chosen,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub players: u8,
    pub edition: Edition,
    pub maps: Maps,
    pub legacy_score: bool,
    pub instant_end: bool,
    /// The starting appeal of a solo game, and otherwise 0.
    pub head_start: u8,
    pub challenge: bool,
    /// Turns for each player.
    pub turn_cap: Option<u32>,
}

impl Options {
    pub(super) fn specs(players: u8) -> Vec<OptionSpec> {
        let spec = |(words, choices, advanced): Spec| {
            OptionSpec::new(words, choices.iter().copied()).advanced(advanced)
        };
        (SPECS.into_iter().map(spec))
            .filter(|it| players == 1 || !it.key.starts_with("solo_"))
            .collect()
    }

    pub(super) fn of(setup: &Setup) -> Result<Self, Problem> {
        let setup = setup.resolved(&ABOUT, &Self::specs(1))?;
        let is = |key: &str, value: &str| setup.options[key] == value;
        let solo = setup.players == 1;
        if !solo && (!is("solo_appeal", "20") || is("solo_challenge", "on")) {
            return Err(Problem::new(
                "The options solo_appeal and solo_challenge are for one player; leave them out.",
            ));
        }
        Ok(Self {
            players: setup.players,
            edition: Edition {
                marine_worlds: is("marine_worlds", "on"),
                peaceful: solo || is("peaceful", "on"),
                solo,
            },
            maps: match setup.options["maps"].as_str() {
                "map_0" => Maps::AllZero,
                "dealt" => Maps::Dealt,
                "chosen" => Maps::Chosen,
                _ => Maps::AllA,
            },
            legacy_score: is("legacy_score", "on"),
            instant_end: is("instant_end_trigger", "on"),
            head_start: setup.options["solo_appeal"]
                .parse()
                .ok()
                .filter(|_| solo)
                .unwrap_or(0),
            challenge: is("solo_challenge", "on"),
            turn_cap: setup.options["turn_cap"].parse().ok(),
        })
    }

    /// A game's score as it is shown.
    pub fn shown(&self, score: i32) -> i32 {
        score - 100 * i32::from(self.legacy_score)
    }
}
