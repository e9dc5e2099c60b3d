//! Everything drawn over the table, with egui.

mod bar;
mod components;
mod form;
mod game;
mod guide;
mod help;
mod log;
mod menu;
mod notices;
mod online;
mod pictures;
mod preferences;
mod sandbox;
mod screen_reader;
mod setup;
mod theme;
mod tooltip;
mod tts;
mod view_buttons;
mod widgets;

pub use game::headline;
pub use setup::Draft;
pub use widgets::{controls_on_screen, focused_control};

use crate::{
    app::Screen,
    free::Free,
    loading::Fonts,
    notices::Notices,
    online::{Room, Rooms},
    orders::Orders,
    platform::Wake,
    play::Session,
    saves::Saves,
    settings::Settings,
};
use baize_table::{Beat, Covers, TableSystems};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, egui,
};
use pictures::Pictures;

/// What any screen may use.
#[derive(SystemParam)]
struct Desk<'w> {
    orders: ResMut<'w, Orders>,
    notices: ResMut<'w, Notices>,
    saves: ResMut<'w, Saves>,
    settings: ResMut<'w, Settings>,
    pictures: ResMut<'w, Pictures>,
    panels: ResMut<'w, Panels>,
    draft: ResMut<'w, setup::Draft>,
    rooms: ResMut<'w, Rooms>,
    room: Option<ResMut<'w, Room>>,
    online: ResMut<'w, online::Panels>,
    home: Res<'w, crate::platform::Home>,
    wake: Wake<'w>,
}

/// A page that opens over a screen.
#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Menu,
    Settings,
    /// Open at a topic.
    Help(usize),
    Galleries,
    CardIndex,
    Log,
    Sheet,
    Record,
    Sandbox(sandbox::Page),
}

/// Which panels are open.
#[derive(Resource, Default)]
struct Panels {
    dialog: Option<Dialog>,
    log_is_open: bool,
    moves_are_open: bool,
    /// The score sheet opens by itself once for each ending.
    sheet_was_shown: bool,
    /// A piece was in hand when the panels were last drawn, so Escape is for putting it back.
    was_holding: bool,
    /// Seconds of a countdown that have passed.
    waited: f32,
    /// Which of the people at a phone its seat buttons are for.
    person: usize,
    /// They go to whoever is newly asked.
    last_asked: Option<baize_pieces::Seat>,
    /// Which game's box is at the front of the menu.
    front_box: usize,
    /// The line of the log that opened it.
    closed_account: Option<usize>,
    /// The step of a guide whose words have been put away.
    folded_step: Option<usize>,
    search: game::card_index::Search,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HudSystems;

pub fn plugin(app: &mut App) {
    let has_fonts = |theme: Res<theme::Installed>| theme.is_ready();
    let screens = (
        menu::show.run_if(in_state(Screen::Menu)),
        setup::show.run_if(in_state(Screen::Setup)),
        game::show.run_if(in_state(Screen::Table).and_then(resource_exists::<Session>)),
        sandbox::show.run_if(in_state(Screen::Table).and_then(resource_exists::<Free>)),
        online::doorstep.run_if(in_state(Screen::Online)),
        online::lobby.run_if(in_state(Screen::Lobby)),
        online::hands.run_if(in_state(Screen::Table)),
        tts::show_first_steps,
        notices::show,
    );
    app.add_plugins(EguiPlugin::default())
        .add_systems(
            PreUpdate,
            drop_repeated_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            Update,
            (
                sandbox::redraw_arrivals.run_if(resource_exists::<Free>),
                online::share_scans.run_if(resource_exists::<Session>),
            )
                .after(TableSystems::Sense)
                .before(TableSystems::Decide),
        )
        .add_plugins((components::plugin, screen_reader::plugin))
        .init_resource::<Pictures>()
        .init_resource::<Panels>()
        .init_resource::<sandbox::Open>()
        .init_resource::<setup::Draft>()
        .init_resource::<online::Panels>()
        .init_resource::<theme::Installed>()
        .add_systems(
            EguiPrimaryContextPass,
            (
                theme::install.run_if(resource_exists::<Fonts>),
                time_presses,
                begin,
                menu::loading.run_if(not(has_fonts)),
                screens.chain().run_if(has_fonts),
                finish,
            )
                .chain()
                .in_set(HudSystems),
        );
}

/// bevy_egui reports the modifier keys as an event in every frame, and any event asks for another.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

/// Events carry no time, so a few slow frames must not turn a tap into a long press and lose it.
/// Only a finger has a use for those.
fn time_presses(
    mut contexts: EguiContexts,
    mut beat: ResMut<Beat>,
    mut frames_held: Local<u32>,
) -> Result {
    const FEWEST_FRAMES: u32 = 10;
    let ctx = contexts.ctx_mut()?;
    if ctx.input(|input| input.any_touches() && input.pointer.any_down()) {
        *frames_held += 1;
        beat.keep_awake();
    } else {
        *frames_held = 0;
    }
    let longest_click = match *frames_held >= FEWEST_FRAMES {
        true => egui::InputOptions::default().max_click_duration,
        false => f64::INFINITY,
    };
    ctx.options_mut(|options| options.input_options.max_click_duration = longest_click);
    Ok(())
}

fn begin(
    mut contexts: EguiContexts,
    mut covers: ResMut<Covers>,
    mut panels: ResMut<Panels>,
    screen: Res<State<Screen>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    widgets::forget_controls(ctx);
    covers.free = None;
    if screen.is_changed() {
        *panels = Panels {
            log_is_open: panels.log_is_open,
            ..default()
        };
    }
    Ok(())
}

/// From egui's points, which the interface's scale stretches, to the window's logical pixels.
fn in_window(ctx: &egui::Context, rect: egui::Rect) -> Rect {
    let rect = rect * ctx.zoom_factor();
    Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

/// Tells the table what the panels cover.
fn finish(
    mut contexts: EguiContexts,
    mut covers: ResMut<Covers>,
    mut beat: ResMut<Beat>,
    mut desk: Desk,
    screen: Res<State<Screen>>,
    mut last_free: Local<Option<Rect>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let is_modal = desk.panels.dialog.is_some()
        || **screen != Screen::Table
        || ctx.memory(|memory| memory.top_modal_layer().is_some());
    let panels = ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        let solid = layers
            .filter(|layer| matches!(layer.order, egui::Order::Middle | egui::Order::Foreground));
        solid
            .filter_map(|layer| memory.area_rect(layer.id))
            .collect::<Vec<_>>()
    });
    covers.panels = panels
        .into_iter()
        .chain(is_modal.then(|| ctx.content_rect()))
        .map(|rect| in_window(ctx, rect))
        .collect();
    covers.keyboard = is_modal || ctx.text_edit_focused();
    let is_drawing = desk.pictures.collect(ctx);
    let has_input = ctx.input(|input| !input.events.is_empty());
    let has_moved = std::mem::replace(&mut *last_free, covers.free) != covers.free;
    if has_input || has_moved || is_drawing || ctx.has_requested_repaint() {
        beat.keep_awake();
    }
    Ok(())
}
