//! Everything drawn over the table, with egui.

mod account;
mod boxes;
mod callouts;
mod card_index;
mod closeup;
mod components;
mod countdown;
mod cover;
mod dashboard;
mod dialogs;
mod enlarged;
mod fields;
mod form;
mod help;
mod keys;
mod labels;
mod log;
mod menu;
mod notices;
mod offer;
mod online;
mod pictures;
mod players;
mod preferences;
mod sandbox;
mod seat_buttons;
mod setup;
mod sheet;
mod theme;
mod top_bar;
mod tray;
mod tts;
mod view_buttons;
mod widgets;

pub use setup::Draft;
pub use top_bar::headline;
pub use widgets::controls_on_screen;

use crate::{
    app::Screen,
    free::Free,
    loading::Fonts,
    notices::Notices,
    online::{Room, Rooms},
    opening::Orders,
    platform::Wake,
    play::{Choice, Command, Floaters, Highlights, Session},
    saves::Saves,
    settings::Settings,
};
use baize_table::{Beat, CameraMove, Covers, Hand, Lens, Rig, Table, TableSystems};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, egui,
};
use dialogs::Dialog;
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

/// What the panels round a game use besides.
#[derive(SystemParam)]
struct Play<'w> {
    session: ResMut<'w, Session>,
    choice: ResMut<'w, Choice>,
    highlights: ResMut<'w, Highlights>,
    floaters: Res<'w, Floaters>,
    table: Res<'w, Table>,
    hand: Res<'w, Hand>,
    lens: Res<'w, Lens>,
    rig: Res<'w, Rig>,
    commands: MessageWriter<'w, Command>,
    camera: MessageWriter<'w, CameraMove>,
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
    search: card_index::Search,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HudSystems;

pub fn plugin(app: &mut App) {
    let has_fonts = |theme: Res<theme::Installed>| theme.is_ready();
    let screens = (
        menu::show.run_if(in_state(Screen::Menu)),
        setup::show.run_if(in_state(Screen::Setup)),
        game.run_if(in_state(Screen::Table).and_then(resource_exists::<Session>)),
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
        .add_plugins(components::plugin)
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

fn begin(
    mut contexts: EguiContexts,
    mut covers: ResMut<Covers>,
    mut panels: ResMut<Panels>,
    screen: Res<State<Screen>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    widgets::forget_controls(ctx);
    // Events carry no time, so a slow frame would turn a click into a long press and lose it.
    // Only a finger has a use for those.
    let longest_click = if ctx.input(|input| input.has_touch_screen()) {
        egui::InputOptions::default().max_click_duration
    } else {
        f64::INFINITY
    };
    ctx.options_mut(|options| options.input_options.max_click_duration = longest_click);
    covers.free = None;
    if screen.is_changed() {
        *panels = Panels {
            log_is_open: panels.log_is_open,
            ..default()
        };
    }
    Ok(())
}

fn game(
    mut contexts: EguiContexts,
    mut desk: Desk,
    mut play: Play,
    mut covers: ResMut<Covers>,
) -> Result {
    let ctx = &contexts.ctx_mut()?.clone();
    play.highlights.pointed.clear();
    play.choice.pointed = None;
    keys::read(ctx, &mut desk, &mut play);
    labels::show(ctx, &mut desk, &play);
    // Each panel takes its room from the part of the screen that is still free.
    let mut free = ctx.content_rect();
    top_bar::show(ctx, &mut free, &mut desk, &mut play);
    countdown::run(ctx, free.top(), &mut desk, &mut play);
    players::show(ctx, &mut free, &mut desk, &mut play);
    let awaited = play.session.awaited_elsewhere();
    online::show(ctx, &mut free, &mut desk, awaited);
    let mut beside_players = free;
    if form::is_cramped(ctx) && play.session.lone_human().is_none() {
        // The buttons to peek with are there.
        beside_players.min.y += theme::target(ctx) + theme::GAP;
    }
    let pointed = log::show(ctx, &mut free, &mut desk, log::Story::of(&play.session));
    play.highlights.pointed.extend(pointed);
    let layout = play.table.layout();
    let whole = layout.home.map(|_| layout.focus);
    view_buttons::show(ctx, &mut free, &mut play.camera, &desk.settings.keys, whole);
    view_buttons::way_back(ctx, free, &mut play);
    closeup::show(ctx, &mut desk, &mut play);
    tray::show(ctx, &mut free, &mut desk, &mut play);
    callouts::show(ctx, &mut free, &mut play);
    offer::show(ctx, beside_players, &mut play);
    account::show(ctx, free, &mut desk, &play);
    cover::show(ctx, free, &mut play);
    cover::show_reading(ctx, free, &mut desk, &mut play);
    covers.is_cramped = form::is_cramped(ctx);
    dialogs::show(ctx, &mut desk, &mut play);
    covers.free = Some(in_window(ctx, free.shrink(theme::GAP)));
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
