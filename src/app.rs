//! Puts the app together.

use crate::{
    free, hud, loading, notices, online,
    orders::{self, Order, Orders},
    platform::{self, Home},
    play, saves,
    settings::{self, Detail},
};
use baize_table::TablePlugin;
use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResolution,
    winit::{UpdateMode, WinitSettings},
};
use std::time::Duration;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    #[default]
    Loading,
    LoadingFailed,
    Menu,
    Setup,
    /// Joining or making a room.
    Online,
    /// In a room, or on the way in, with no table yet.
    Lobby,
    Table,
}

/// How the app was asked to start.
pub struct Launch {
    pub order: Option<Order>,
    pub quality: Option<Detail>,
    pub size: UVec2,
    pub home: Home,
    /// What to be called online, if not the same as last time.
    pub name: Option<String>,
    pub is_one_picture: bool,
}

/// Bevy's own plugins, as the app wants them.
pub fn engine(launch: &Launch) -> PluginGroupBuilder {
    let window = Window {
        title: "Baize".into(),
        resolution: WindowResolution::new(launch.size.x, launch.size.y),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(platform::window(window)),
            ..default()
        })
        // A frame that waits for its shaders is cheaper than many that are drawn without them.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: launch.is_one_picture,
            ..default()
        })
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .set(LogPlugin {
            level: Level::WARN,
            filter: "wgpu=error,winit=error,bevy_render=error,bevy_pbr=error,bevy_egui=error"
                .into(),
            ..default()
        })
}

pub fn build(engine: PluginGroupBuilder, launch: Launch) -> App {
    let mut app = App::new();
    // Frames are drawn for input, and for whatever asks the table's beat for one.
    let on_demand = UpdateMode::reactive_low_power(Duration::MAX);
    app.add_plugins((
        engine,
        TablePlugin {
            print_pattern: platform::print_pattern,
        },
    ))
    .insert_resource(WinitSettings {
        focused_mode: on_demand,
        unfocused_mode: on_demand,
    })
    .insert_resource(Orders(launch.order.into_iter().collect()))
    .insert_resource(launch.home.clone())
    .init_state::<Screen>()
    .add_plugins((
        crate::intake::plugin,
        loading::plugin,
        notices::plugin,
        orders::plugin,
        play::plugin,
        free::plugin,
        crate::tts::plugin,
        hud::plugin,
        platform::plugin,
    ));
    if !launch.is_one_picture {
        crate::crash::install(&mut app, &launch.home);
    }
    saves::install(&mut app, launch.home.shelf());
    online::install(&mut app, launch.home.clone(), launch.name);
    settings::install(&mut app, launch.home, launch.quality, launch.is_one_picture);
    // The systems are so small that handing them between threads took longer than running them.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app
}
