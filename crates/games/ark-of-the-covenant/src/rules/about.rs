//! The side of the box, and the options.

use baize_pieces::Seat;
use baize_rules::{About, Choice, OptionSpec, Preset, Setup};

pub const MAX_PLAYERS: usize = 5;

pub const ABOUT: About = About {
    id: "ark-of-the-covenant",
    name: "The Ark of the Covenant",
    designer: "Klaus-Jürgen Wrede",
    blurb: "Build the promised land tile by tile. Claim its roads, cities and flocks, gather round its temples, and carry the Ark past your followers.",
    min_players: 2,
    max_players: MAX_PLAYERS as u8,
    minutes: 45,
    revision: 1,
    tables: &[crate::components::TABLE],
    stand_ins: "The tiles are stand-ins for the printed ones: most of their edges and counts follow a published list, but what is on each tile is our own design.",
    presets: &[
        Preset {
            value: "published",
            label: "Published rules",
            help: "The English edition, as far as its rules are known.",
            options: &[],
        },
        Preset {
            value: "summary",
            label: "Rules summary",
            help: "A short retelling of the rules, taken at its word: eight followers, temples and oases that pay only at the end, a prophet that always doubles, and an Ark that enters anywhere.",
            options: &[
                ("eight_followers", "on"),
                ("oases_end_only", "on"),
                ("temples_at_end", "on"),
                ("prophet_doubles_unfinished", "on"),
                ("ark_anywhere", "on"),
            ],
        },
    ],
};

/// Key, label and help.
const SWITCHES: [[&str; 3]; 6] = [
    [
        "eight_followers",
        "Eight followers each",
        "Each player has eight followers to place instead of seven.",
    ],
    [
        "oases_end_only",
        "Oases count only on unfinished roads",
        "A completed road scores its tiles alone. Oases add to a road only if it is unfinished when the game ends.",
    ],
    [
        "temples_at_end",
        "Temples score at the end",
        "No temple scores during play. At the end a complete one pays 7 and an unfinished one 3.",
    ],
    [
        "prophet_doubles_unfinished",
        "The prophet doubles an unfinished city",
        "The prophet also doubles its owner's points for a city that is still open when the game ends.",
    ],
    [
        "ark_anywhere",
        "The Ark enters anywhere",
        "Whoever completes the first city may put the Ark on any tile, not just on that city.",
    ],
    [
        "small_city",
        "Two-tile cities score half",
        "A completed city of two tiles scores 1 for each tile and scroll instead of 2.",
    ],
];

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub players: u8,
    /// Drawn by lot if nobody is named.
    pub first_seat: Option<Seat>,
    pub followers: u8,
    pub oases_end_only: bool,
    pub temples_at_end: bool,
    pub prophet_doubles_unfinished: bool,
    pub ark_anywhere: bool,
    pub small_city: bool,
}

impl Options {
    pub fn specs(players: u8) -> Vec<OptionSpec> {
        let seats = Seat::all(players).map(|seat| Choice {
            value: (seat.index() + 1).to_string(),
            label: seat.into(),
        });
        let help = "By custom, the player who has most recently read the Bible.";
        let mut first_seat = OptionSpec::new(
            ["first_seat", "Who starts", help],
            [["random", "Drawn by lot"]],
        );
        first_seat.choices.extend(seats);
        let switches =
            SWITCHES.map(|words| OptionSpec::new(words, OptionSpec::OFF_ON).advanced(true));
        [first_seat].into_iter().chain(switches).collect()
    }

    /// Reads a set-up that has been resolved against [`Options::specs`].
    pub fn of(setup: &Setup) -> Self {
        let on = |key: &str| setup.options[key] == "on";
        let first_seat = setup.options["first_seat"].parse::<u8>().ok();
        Self {
            players: setup.players,
            first_seat: first_seat.map(|number| Seat(number - 1)),
            followers: if on("eight_followers") { 8 } else { 7 },
            oases_end_only: on("oases_end_only"),
            temples_at_end: on("temples_at_end"),
            prophet_doubles_unfinished: on("prophet_doubles_unfinished"),
            ark_anywhere: on("ark_anywhere"),
            small_city: on("small_city"),
        }
    }
}
