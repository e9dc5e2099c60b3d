//! The side of the box, and the options.

use crate::components::{Side, TABLES};
use baize_rules::{About, OptionSpec, Preset, Problem, Setup};

pub const ABOUT: About = About {
    id: "world-wonders",
    name: "World Wonders",
    designer: "Zé Mendes",
    blurb: "Lay roads, fit districts between them and crown your city with the monuments of the ancient world. With the Natural expansion, it grows round a wonder of nature while Barbarians raid it.",
    min_players: 1,
    max_players: 5,
    minutes: 70,
    revision: 1,
    tables: TABLES,
    stand_ins: "The counts, the Roads and most names are real. The maps, the shapes, and nearly every symbol and number on the tiles, cards and tracks are stand-ins of our own, as are Uluru and the Europe pack.",
    presets: &[
        Preset {
            value: "natural",
            label: "Natural expansion",
            help: "Natural Wonders, Gold Nuggets and Barbarians, on the larger maps.",
            options: &[],
        },
        Preset {
            value: "base",
            label: "Base game",
            help: "Roads, Buildings and Monuments alone. It is the easiest way to learn.",
            options: &[("natural", "off")],
        },
        Preset {
            value: "everything",
            label: "All expansions",
            help: "Natural, with the Mundo cards and the Europe pack.",
            options: &[("mundo", "mundo_mode"), ("europe", "on")],
        },
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mundo {
    Off,
    /// Its ordinary cards are in the Monument deck.
    ExtraMonuments,
    /// Its Mundo cards have a row and a deck of their own.
    Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SoloLevel {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub players: u8,
    /// Natural Wonders, and so nuggets.
    pub wonders: bool,
    /// Events, and so Barbarians and the Expulsion track.
    pub events: bool,
    pub side: Side,
    /// `a` or `b`.
    pub board: &'static str,
    pub objectives: bool,
    pub mundo: Mundo,
    pub europe: bool,
    pub solo_level: SoloLevel,
    /// A turn waits to be ended even when only a loan is possible.
    pub confirms_turns: bool,
}

fn spec(
    key: &'static str,
    label: &'static str,
    help: &'static str,
    choices: &[[&str; 2]],
) -> OptionSpec {
    let is_usual = matches!(key, "map" | "objectives" | "solo_level");
    OptionSpec::new([key, label, help], choices.iter().copied()).advanced(!is_usual)
}

impl Options {
    pub fn is_solo(&self) -> bool {
        self.players == 1
    }

    pub(crate) fn specs(players: u8) -> Vec<OptionSpec> {
        let switch = OptionSpec::OFF_ON;
        let levels = [["easy", "Easy"], ["medium", "Medium"], ["hard", "Hard"]];
        vec![
            spec(
                "natural",
                "Natural expansion",
                "Wonders alone make a simpler game, with no events or Barbarians.",
                &[
                    ["full", "All of it"],
                    ["wonders_only", "Wonders only"],
                    ["off", "Off"],
                ],
            ),
            spec(
                "map",
                "Map",
                "The usual map is Tundra, or the Lake in the base game. The Lake and the Rivers have no room for a Natural Wonder.",
                &[
                    ["usual", "The usual one"],
                    ["tundra", "Tundra"],
                    ["arid", "Arid"],
                    ["lake", "Lake (base game)"],
                    ["river", "Rivers (base game)"],
                ],
            ),
            spec(
                "resource_board",
                "Resource board",
                "Side B has a longer Population track, and its symbols are on other spaces.",
                &[["a", "Side A"], ["b", "Side B"]],
            ),
            spec(
                "objectives",
                "Public Objectives",
                "Three cards reward the best cities at the end. They need two or more players.",
                &switch[..if players == 1 { 1 } else { 2 }],
            ),
            spec(
                "mundo",
                "Mundo pack",
                "Nine more Monuments: in the deck like the others, or in a row of their own with a goal on each card.",
                &[
                    ["off", "Off"],
                    ["extra_monuments", "Extra Monuments"],
                    ["mundo_mode", "Mundo cards"],
                ],
            ),
            spec(
                "europe",
                "Europe pack",
                "Each player keeps a Monument that nobody else may build.",
                &switch,
            ),
            spec(
                "solo_level",
                "The Automa",
                "How much the Automa scores against a lone player. Medium needs the Natural expansion.",
                &levels[..if players == 1 { 3 } else { 1 }],
            ),
            spec(
                "confirm_turns",
                "Always ask before ending a turn",
                "Otherwise a turn ends with its purchase, unless you could still expel, destroy, or shut out the Automa by repaying. Any other loan can wait for your next turn.",
                &switch,
            ),
        ]
    }

    /// Reads a set-up that has been resolved against [`Options::specs`].
    pub(crate) fn of(setup: &Setup) -> Result<Self, Problem> {
        let value = |key: &str| setup.options[key].as_str();
        let wonders = value("natural") != "off";
        let side = value("map")
            .parse()
            .unwrap_or(if wonders { Side::Tundra } else { Side::Lake });
        if wonders && !side.is_modular() {
            return Err(Problem::new(format!(
                "The {side} map has no place for a Natural Wonder; choose tundra or arid, or play the base game (natural=off)."
            )));
        }
        if !wonders && value("solo_level") == "medium" {
            return Err(Problem::new(
                "The Automa has a medium level only with the Natural expansion; choose easy or hard.",
            ));
        }
        Ok(Self {
            players: setup.players,
            wonders,
            events: value("natural") == "full",
            side,
            board: if value("resource_board") == "b" {
                "b"
            } else {
                "a"
            },
            objectives: value("objectives") == "on",
            mundo: match value("mundo") {
                "extra_monuments" => Mundo::ExtraMonuments,
                "mundo_mode" => Mundo::Mode,
                _ => Mundo::Off,
            },
            europe: value("europe") == "on",
            solo_level: match value("solo_level") {
                "medium" => SoloLevel::Medium,
                "hard" => SoloLevel::Hard,
                _ => SoloLevel::Easy,
            },
            confirms_turns: value("confirm_turns") == "on",
        })
    }

    /// The lowest level at which the Automa scores for the nuggets that the player spends.
    pub fn nugget_level(&self) -> SoloLevel {
        if self.mundo == Mundo::Mode {
            SoloLevel::Medium
        } else {
            SoloLevel::Hard
        }
    }

    /// The Long Roads and the Short Road sets of a full market.
    pub fn roads(&self) -> [u8; 2] {
        [[1, 1], [1, 1], [2, 1], [2, 2], [3, 2]][usize::from(self.players) - 1]
    }

    /// How many cards of the Monument deck are on display, and how many Mundo cards.
    pub fn display(&self) -> [usize; 2] {
        match self.mundo {
            Mundo::Mode => [2, 2],
            _ if self.is_solo() => [2, 0],
            _ => [3, 0],
        }
    }

    /// How many Monuments are in each of the two piles that hold the events.
    pub fn pile(&self) -> usize {
        let sizes = if self.mundo == Mundo::Mode {
            [3, 3, 4, 6, 6]
        } else {
            [4, 4, 6, 8, 9]
        };
        sizes[usize::from(self.players) - 1]
    }

    /// How many Mundo cards are in the game, those on display included.
    pub fn mundo_cards(&self) -> usize {
        if self.mundo == Mundo::Mode {
            [3, 3, 4, 5, 5][usize::from(self.players) - 1]
        } else {
            0
        }
    }
}
