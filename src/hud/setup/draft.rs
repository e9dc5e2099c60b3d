//! The choices that have been made for a game that has not begun.

use crate::{hud::components::Chosen, opening::Opening, platform};
use baize_catalog::{AnyGame, Entry};
use baize_components::Corrections;
use baize_online::Founding;
use baize_pieces::Colour;
use baize_rules::{About, Control, Level, OptionSpec, Player, Problem, Setup};
use bevy::prelude::Resource;
use std::collections::BTreeMap;

/// A game being set up. It outlasts the game, so the same people can sit down again.
#[derive(Resource, Default)]
pub struct Draft {
    pub(super) game: Option<AnyGame>,
    /// An empty name stands for the name of the colour, so that typing one replaces nothing.
    pub(super) players: Vec<Player>,
    /// Only those that differ from their defaults.
    pub(super) options: BTreeMap<String, String>,
    pub(super) forbids_take_back: bool,
    pub(in crate::hud) components: Chosen,
}

fn unnamed(mut players: Vec<Player>) -> Vec<Player> {
    for player in players
        .iter_mut()
        .filter(|player| player.name == player.colour.name())
    {
        player.name.clear();
    }
    players
}

impl Draft {
    pub fn new(game: &AnyGame) -> Self {
        let mut controls =
            vec![Control::Bot(Level::Normal); game.about().min_players.max(2).into()];
        controls[0] = Control::Human;
        Self {
            game: Some(game.clone()),
            players: unnamed(Player::seated(&controls)),
            ..Self::default()
        }
    }

    /// The set-up of a game that has been played.
    pub fn of(game: &AnyGame, save: &baize_rules::Save) -> Self {
        Self {
            game: Some(game.clone()),
            players: unnamed(save.players.clone()),
            options: save.setup().options,
            forbids_take_back: !save.allow_take_back,
            components: Chosen::of(game),
        }
    }

    /// A new game, with the page of its components open.
    #[cfg_attr(
        target_arch = "wasm32",
        allow(dead_code, reason = "only a command line names a folder")
    )]
    pub fn previewing(id: &str, corrections: Corrections) -> Result<Self, Problem> {
        let fewest = baize_catalog::find(id)?.about().min_players;
        Ok(Self {
            components: Chosen::previewing(corrections),
            ..Self::new(&baize_catalog::open(&Setup::new(id, fewest))?)
        })
    }

    pub fn entry(&self) -> Option<&'static Entry> {
        baize_catalog::find(self.game.as_ref()?.about().id).ok()
    }

    pub fn is_for(&self, game: &AnyGame) -> bool {
        self.game
            .as_ref()
            .is_some_and(|own| own.about().id == game.about().id)
    }

    pub(super) fn named(&self) -> Vec<Player> {
        let named = |player: &Player| {
            let name = Some(player.name.trim())
                .filter(|name| !name.is_empty())
                .unwrap_or(player.colour.name());
            Player {
                name: name.into(),
                ..player.clone()
            }
        };
        self.players.iter().map(named).collect()
    }

    /// Takes up what an online room is set to.
    pub fn follow(&mut self, game: &AnyGame, players: Vec<Player>) {
        let mut components = Chosen::of(game);
        // The room names the scans, but only the draft has their pictures.
        if self.is_for(game)
            && self.components.corrections.is_like(&components.corrections)
            && self.components.is_settled()
        {
            components = std::mem::take(&mut self.components);
        }
        *self = Self {
            components,
            game: Some(game.clone()),
            players: unnamed(players),
            options: game.setup().options.clone(),
            ..Self::default()
        };
        self.specs(game.about());
    }

    pub fn set_seat_count(&mut self, about: &About, count: u8) {
        self.players = unnamed(Player::seated(&vec![Control::Human; count.into()]));
        self.specs(about);
    }

    /// The options at this player count. Any choice that they lack is dropped.
    pub fn specs(&mut self, about: &About) -> Vec<OptionSpec> {
        let entry = baize_catalog::find(about.id);
        let specs = entry.map_or(Vec::new(), |entry| entry.options(self.players.len() as u8));
        let is_choice = |spec: &OptionSpec, value: &String| {
            spec.choices[1..]
                .iter()
                .any(|choice| choice.value == *value)
        };
        self.options.retain(|key, value| {
            specs
                .iter()
                .any(|spec| spec.key == key && is_choice(spec, value))
        });
        specs
    }

    pub(super) fn founding(&self, about: &About) -> Founding {
        Founding::Game {
            setup: self.setup(about),
            seats: self.players.iter().map(|player| player.control).collect(),
        }
    }

    pub fn setup(&self, about: &About) -> Setup {
        self.components.corrections.on(self.uncorrected(about))
    }

    pub fn uncorrected(&self, about: &About) -> Setup {
        Setup {
            options: self.options.clone(),
            ..Setup::new(about.id, self.players.len() as u8)
        }
    }

    pub(super) fn open_box(&self, about: &About) -> Result<Opening, Problem> {
        Opening::boxed(&self.setup(about), &self.named(), platform::fresh_seed()?)
            .map(|opening| opening.with(&self.components.corrections.library))
    }

    pub(super) fn open(&self, about: &About) -> Result<Opening, Problem> {
        Opening::new(
            &self.setup(about),
            self.named(),
            platform::fresh_seed()?,
            !self.forbids_take_back,
        )
        .map(|opening| opening.with(&self.components.corrections.library))
    }

    /// Whoever had the colour takes this seat's old one.
    pub(super) fn recolour(&mut self, seat: usize, colour: Colour) {
        let old = self.players[seat].colour;
        for player in self
            .players
            .iter_mut()
            .filter(|player| [old, colour].contains(&player.colour))
        {
            player.colour = if player.colour == old { colour } else { old };
        }
    }
}
