use crate::{
    app::{self, Launch, Screen},
    orders::Order,
    platform::Flags,
    play::Session,
    probe::{self, Pixel, Report, WayReport},
    settings::{Pace, Settings},
};
use baize_bots::{Ask, Level, merge};
use baize_rules::{Json, Save, Viewer};
use bevy::{
    app::PluginGroupBuilder,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent},
    winit::WinitPlugin,
};
use clap::Parser;
use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

pub const GAME: &str = "--game ark-of-the-covenant";

pub fn launch(data_dir: &Path, flags: &str) -> Launch {
    let start = [
        "baize",
        "--quality",
        "low",
        "--data-dir",
        data_dir.to_str().unwrap(),
    ];
    Flags::parse_from(start.into_iter().chain(flags.split_whitespace()))
        .launch()
        .unwrap()
}

pub fn without_renderer(launch: &Launch) -> PluginGroupBuilder {
    let render_creation = WgpuSettings {
        backends: None,
        ..default()
    }
    .into();
    app::engine(launch)
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .set(RenderPlugin {
            render_creation,
            ..default()
        })
}

pub struct Driver {
    pub app: App,
}

impl Driver {
    pub fn of(mut app: App) -> Self {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / 60,
        ));
        app.finish();
        app.cleanup();
        app.update();
        Self { app }
    }

    pub fn start(data_dir: &Path, flags: &str) -> Self {
        let launch = launch(data_dir, flags);
        let screens: &[Screen] = match launch.order {
            Some(Order::Visit(_)) => &[Screen::Online, Screen::Lobby, Screen::Table],
            Some(_) => &[Screen::Table],
            None => &[Screen::Menu],
        };
        let mut app = app::build(without_renderer(&launch), launch);
        app.add_plugins(probe::plugin);
        let mut driver = Self::of(app);
        driver.set_pace(Pace::Instant);
        driver.until("the first screen", |report| {
            screens.contains(&report.screen) && report.is_still
        });
        driver
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.app.world_mut().resource_mut::<Settings>().pace = pace;
    }

    pub fn report(&self) -> &Report {
        self.app.world().resource()
    }

    pub fn until_world(&mut self, what: &str, mut is_so: impl FnMut(&mut World) -> bool) {
        let started = Instant::now();
        loop {
            self.app.update();
            if is_so(self.app.world_mut()) {
                return;
            }
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "never saw {what}: {:#?}",
                self.app.world().get_resource::<Report>()
            );
        }
    }

    pub fn until(&mut self, what: &str, is_so: impl Fn(&Report) -> bool) {
        self.until_world(what, |world| is_so(world.resource()));
    }

    pub fn settle(&mut self) {
        self.app.update();
        self.until("a still table", |report| report.is_still);
    }

    pub fn until_asked(&mut self) {
        self.app.update();
        self.until("a question", |report| {
            report.is_still && (report.is_over || !report.ways.is_empty())
        });
    }

    pub fn way(&self, label: &str) -> Option<WayReport> {
        self.report()
            .ways
            .iter()
            .find(|way| way.label.contains(label))
            .cloned()
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(world)
            .unwrap()
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let entity = self.window();
        let mut window = self.app.world_mut().get_mut::<Window>(entity).unwrap();
        window.resolution.set(width, height);
        self.send(|window| bevy::window::WindowResized {
            window,
            width,
            height,
        });
        (0..3).for_each(|_| self.settle());
    }

    /// Sends an event both ways, as winit's loop does.
    pub fn send<E: Message + Clone + Into<WindowEvent>>(
        &mut self,
        event: impl FnOnce(Entity) -> E,
    ) {
        let event = event(self.window());
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message(event.into());
    }

    pub fn point(&mut self, at: Pixel) {
        self.send(|window| CursorMoved {
            window,
            position: at.into(),
            delta: None,
        });
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(|window| MouseButtonInput {
            button,
            state,
            window,
        });
    }

    fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.send(|window| KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// With no frame between its press and its release.
    pub fn send_key(&mut self, key_code: KeyCode, logical_key: Key) {
        self.key_event(key_code, logical_key.clone(), ButtonState::Pressed);
        self.key_event(key_code, logical_key, ButtonState::Released);
    }

    pub fn key(&mut self, key_code: KeyCode, logical_key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_event(key_code, logical_key.clone(), state);
            self.app.update();
        }
        self.settle();
    }

    pub fn click(&mut self, at: Pixel) {
        self.point(at);
        self.app.update();
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    pub fn press(&mut self, control: &str) {
        self.until(control, |report| {
            report.is_still && report.controls.contains_key(control)
        });
        self.click(self.report().controls[control]);
    }

    /// The whole drag arrives in one frame, as it may on a slow machine.
    pub fn drag(&mut self, from: Pixel, through: &[Pixel]) {
        self.point(from);
        self.button(MouseButton::Left, ButtonState::Pressed);
        through.iter().for_each(|&at| self.point(at));
        self.button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    /// Lays the first tile south of the start tile, where it can complete nothing.
    pub fn lay_a_tile(&mut self) {
        self.until_asked();
        let way = self.report().ways[0].clone();
        let nearest = way
            .moves
            .iter()
            .max_by(|a, b| a[0][1].total_cmp(&b[0][1]))
            .unwrap();
        self.drag(way.pieces[0], nearest);
        self.until_asked();
    }
}

pub fn autosaves(data_dir: &Path) -> Vec<(PathBuf, Save)> {
    let files = std::fs::read_dir(data_dir.join("saves"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let saves = files.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == "baize")
    });
    saves
        .map(|path| (path.clone(), baize_storage::read(&path).unwrap()))
        .collect()
}

/// What `easy` would play for the person who is asked.
pub fn easy_move(session: &Session) -> Option<Json> {
    let (game, save, seat) = (&session.game, session.save()?, session.turn.as_ref()?.seat);
    let view = game.load(&save.position).unwrap().view(Viewer::Seat(seat));
    let ask = Ask {
        seat,
        level: Level::Easy,
        effort: 1.0,
        seed: save.actions.len() as u64,
    };
    merge([game.thinker(&view).unwrap().think(&ask, 0)])
}
