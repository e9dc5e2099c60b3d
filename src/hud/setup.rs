//! The set-up screen: seats, names, colours and options.

use super::{
    Desk,
    components::{self, Chosen},
    form::is_cramped,
    theme,
    widgets::*,
};
use crate::{
    app::Screen,
    opening::{Opening, Order},
    platform,
};
use baize_catalog::{AnyGame, Entry};
use baize_components::Corrections;
use baize_online::Founding;
use baize_pieces::Colour;
use baize_rules::{About, Control, Level, OptionSpec, Player, Problem, Setup};
use bevy::prelude::{Resource, Result};
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;
use std::collections::BTreeMap;

const WIDTH: f32 = 900.0;

/// A game being set up. It outlasts the game, so the same people can sit down again.
#[derive(Resource, Default)]
pub struct Draft {
    game: Option<AnyGame>,
    /// An empty name stands for the name of the colour, so that typing one replaces nothing.
    players: Vec<Player>,
    /// Only those that differ from their defaults.
    options: BTreeMap<String, String>,
    forbids_take_back: bool,
    pub(super) components: Chosen,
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

    pub(super) fn entry(&self) -> Option<&'static Entry> {
        baize_catalog::find(self.game.as_ref()?.about().id).ok()
    }

    pub fn is_for(&self, game: &AnyGame) -> bool {
        self.game
            .as_ref()
            .is_some_and(|own| own.about().id == game.about().id)
    }

    fn named(&self) -> Vec<Player> {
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

    fn founding(&self, about: &About) -> Founding {
        Founding::Game {
            setup: self.setup(about),
            seats: self.players.iter().map(|player| player.control).collect(),
        }
    }

    pub fn setup(&self, about: &About) -> Setup {
        self.components.corrections.on(self.uncorrected(about))
    }

    pub(super) fn uncorrected(&self, about: &About) -> Setup {
        Setup {
            options: self.options.clone(),
            ..Setup::new(about.id, self.players.len() as u8)
        }
    }

    fn open_box(&self, about: &About) -> Result<Opening, Problem> {
        Opening::boxed(&self.setup(about), &self.named(), platform::fresh_seed()?)
            .map(|opening| opening.with(&self.components.corrections.library))
    }

    fn open(&self, about: &About) -> Result<Opening, Problem> {
        Opening::new(
            &self.setup(about),
            self.named(),
            platform::fresh_seed()?,
            !self.forbids_take_back,
        )
        .map(|opening| opening.with(&self.components.corrections.library))
    }

    /// Whoever had the colour takes this seat's old one.
    fn recolour(&mut self, seat: usize, colour: Colour) {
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

pub fn show(mut contexts: EguiContexts, mut desk: Desk) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(game) = desk.draft.game.clone() else {
        return Ok(());
    };
    let about = game.about();
    let specs = desk.draft.specs(about);

    components::show(ctx, &mut desk);
    pinned("setup", Align2::CENTER_CENTER, ctx.content_rect().center()).show(ctx, |ui| {
        theme::page(ctx).show(ui, |ui| {
            let room = theme::page_room(ctx);
            ui.set_width(room.x.min(WIDTH));
            ui.heading(about.name);
            ui.separator();
            let draft = &mut *desk.draft;
            let small_print = |ui: &mut Ui| {
                aside(
                    ui,
                    format!("A game by {}. {}", about.designer, about.stand_ins),
                )
            };
            if is_cramped(ctx) {
                scrolling(ui, 115.0, |ui| {
                    seats(ui, about, draft);
                    rules(ui, about, &specs, draft);
                    components::summary(ui, draft);
                    small_print(ui);
                });
            } else {
                let height = (room.y - 115.0).min(420.0);
                let width = (ui.available_width() - 30.0) / 2.0;
                ui.horizontal_top(|ui| {
                    column(ui, "seats", vec2(width, height), |ui| {
                        seats(ui, about, draft);
                        ui.add_space(6.0);
                        components::summary(ui, draft);
                        small_print(ui);
                    });
                    ui.add_space(14.0);
                    column(ui, "rules", vec2(width, height), |ui| {
                        rules(ui, about, &specs, draft)
                    });
                });
            }
            ui.separator();
            ui.horizontal(|ui| {
                if button(ui, icon::ARROW_LEFT, "Back").clicked() {
                    desk.orders.0.push(Order::Leave(Screen::Menu));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if main_button(ui, icon::PLAY, "Start the game").clicked() {
                        desk.orders.open(desk.draft.open(about), &mut desk.notices);
                    }
                    let online = if is_cramped(ctx) {
                        icon_button(ui, icon::GLOBE, "Play it online", "")
                    } else {
                        button(ui, icon::GLOBE, "Play it online")
                    };
                    if online.clicked() {
                        let founding = desk.draft.founding(about).into();
                        desk.orders.0.push(Order::Found(founding));
                    }
                    let name = "Open the box in the sandbox";
                    let open = if ui.available_width() < 260.0 {
                        icon_button(ui, icon::HAND_GRABBING, name, "")
                    } else {
                        button(ui, icon::HAND_GRABBING, name)
                    };
                    if open
                        .on_hover_text("Every component, set up to be played by hand with no rules")
                        .clicked()
                    {
                        desk.orders
                            .open(desk.draft.open_box(about), &mut desk.notices);
                    }
                });
            });
        });
    });
    Ok(())
}

fn column(ui: &mut Ui, name: &str, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(size.x);
        ScrollArea::vertical()
            .id_salt(name)
            .max_height(size.y)
            .min_scrolled_height(size.y)
            .auto_shrink(false)
            .show(ui, contents);
    });
}

fn seats(ui: &mut Ui, about: &About, draft: &mut Draft) {
    subheading(ui, "Players");
    let colours = &Colour::ALL[..about.max_players.into()];
    let mut removed = None;
    for seat in 0..draft.players.len() {
        ui.horizontal(|ui| {
            let mut colour = draft.players[seat].colour;
            let (target, is_narrow) = (theme::target(ui.ctx()), ui.available_width() < 400.0);
            ui.spacing_mut().item_spacing.x = 5.0;
            if is_narrow {
                ui.spacing_mut().button_padding.x = 5.0;
            } else {
                symbol(ui, colour);
            }
            ComboBox::from_id_salt(("colour", seat))
                .width(if is_narrow { 76.0 } else { 90.0 })
                .selected_text(RichText::new(colour.name()).color(theme::legible(colour)))
                .show_ui(ui, |ui| {
                    for &choice in colours {
                        ui.selectable_value(
                            &mut colour,
                            choice,
                            RichText::new(choice.name()).color(theme::legible(choice)),
                        );
                    }
                });
            draft.recolour(seat, colour);
            let (player, control_width) = (
                &mut draft.players[seat],
                if is_narrow { 116.0 } else { 128.0 },
            );
            let name = platform::text_box(
                ui,
                vec2(ui.available_width() - target - control_width - 12.0, target),
                &mut player.name,
                colour.name(),
                Player::NAME_LIMIT,
            );
            named(name, &format!("Name {}", seat + 1));
            let control = ComboBox::from_id_salt(("control", seat))
                .width(control_width)
                .selected_text(control_name(player.control))
                .show_ui(ui, |ui| {
                    for control in Control::ALL {
                        named(
                            ui.selectable_value(
                                &mut player.control,
                                control,
                                control_name(control),
                            ),
                            control_name(control),
                        );
                    }
                });
            named(control.response, &format!("Seat {}", seat + 1));
            if draft.players.len() > about.min_players.into()
                && icon_button(ui, icon::X, "Remove this player", "").clicked()
            {
                removed = Some(seat);
            }
        });
    }
    if let Some(seat) = removed {
        draft.players.remove(seat);
    }
    let free = colours
        .iter()
        .find(|colour| draft.players.iter().all(|player| player.colour != **colour));
    if let Some(&colour) = free.filter(|_| draft.players.len() < colours.len())
        && button(ui, icon::PLUS, "Add a player").clicked()
    {
        draft.players.push(Player {
            name: String::new(),
            colour,
            control: Control::Bot(Level::Normal),
        });
    }
}

fn rules(ui: &mut Ui, about: &About, specs: &[OptionSpec], draft: &mut Draft) {
    subheading(ui, "Which rules to play by");
    options(ui, about, specs, draft);
    let mut allows_take_back = !draft.forbids_take_back;
    ui.checkbox(&mut allows_take_back, "Allow taking back a finished turn")
        .on_hover_text("The draws stay the same, and the log records it.");
    draft.forbids_take_back = !allows_take_back;
    advanced(ui, specs, draft);
}

pub fn options(ui: &mut Ui, about: &About, specs: &[OptionSpec], draft: &mut Draft) {
    let is_preset = |key: &str| {
        about
            .presets
            .iter()
            .flat_map(|preset| preset.options)
            .any(|(own, _)| *own == key)
    };
    let current = about.presets.iter().find(|preset| {
        let set = draft.options.iter().filter(|(key, _)| is_preset(key));
        set.clone().count() == preset.options.len()
            && set
                .into_iter()
                .all(|(key, value)| preset.options.contains(&(key, value)))
    });
    ui.horizontal(|ui| {
        for preset in about.presets {
            if toggle(
                ui,
                "",
                preset.label,
                current.is_some_and(|current| current.value == preset.value),
            )
            .clicked()
            {
                draft.options.retain(|key, _| !is_preset(key));
                draft.options.extend(
                    preset
                        .options
                        .iter()
                        .map(|&(key, value)| (key.into(), value.into())),
                );
            }
        }
    });
    if !about.presets.is_empty() {
        aside(
            ui,
            current.map_or("Your own mix, from the options under Advanced.", |preset| {
                preset.help
            }),
        );
    }
    specs
        .iter()
        .filter(|spec| !spec.advanced)
        .for_each(|spec| option(ui, spec, draft));
}

pub fn advanced(ui: &mut Ui, specs: &[OptionSpec], draft: &mut Draft) {
    let advanced = ui.collapsing("Advanced", |ui| {
        specs
            .iter()
            .filter(|spec| spec.advanced)
            .for_each(|spec| option(ui, spec, draft))
    });
    named(advanced.header_response, "Advanced");
}

fn option(ui: &mut Ui, spec: &OptionSpec, draft: &mut Draft) {
    // At this player count there is nothing to choose.
    if spec.choices.len() < 2 {
        return;
    }
    let mut value = draft
        .options
        .get(spec.key)
        .unwrap_or(&spec.choices[0].value)
        .clone();
    if spec
        .choices
        .iter()
        .all(|choice| ["off", "on"].contains(&choice.value.as_str()))
    {
        let mut is_on = value == "on";
        named(ui.checkbox(&mut is_on, spec.label), spec.label);
        value = if is_on { "on" } else { "off" }.into();
        ui.add_space(-10.0);
        aside(ui, spec.help);
    } else {
        let players = draft.named();
        let label = |value: &str| {
            spec.choices
                .iter()
                .find(|choice| choice.value == value)
                .map(|choice| body(&choice.label, &players))
        };
        ui.horizontal(|ui| {
            ui.label(spec.label).on_hover_text(spec.help);
            ComboBox::from_id_salt(spec.key)
                .width(150.0)
                .selected_text(label(&value).unwrap_or_default())
                .show_ui(ui, |ui| {
                    for choice in &spec.choices {
                        ui.selectable_value(
                            &mut value,
                            choice.value.clone(),
                            body(&choice.label, &players),
                        );
                    }
                });
        });
    }
    if value == spec.choices[0].value {
        draft.options.remove(spec.key);
    } else {
        draft.options.insert(spec.key.into(), value);
    }
}
