//! Everything about the table that is only seen or heard.

mod assets;
mod faces;
mod light;
mod looks;
mod marks;
mod plain;
mod room;
mod shade;
mod sketch;
mod sound;
mod swim;
mod thrift;

pub use assets::{PatternLoader, TableAssets, embed};
pub use faces::Faces;
pub use light::Quality;
pub use looks::Ghost;
pub use marks::{Ink, Marked, Marks, Underlay};
pub use sound::{Cue, Volume};

use crate::{Beat, TableSystems};
use bevy::{
    prelude::*,
    render::{
        Render, RenderApp,
        render_resource::{PipelineCache, PipelineDescriptor},
    },
};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Whether the picture is complete yet.
#[derive(Resource, Clone, Default)]
pub struct Scenery {
    compiling: Arc<AtomicBool>,
}

impl Scenery {
    /// Anything whose shader is still being compiled is left out of the picture.
    pub fn is_compiling(&self) -> bool {
        self.compiling.load(Ordering::Relaxed)
    }
}

pub fn plugin(app: &mut App) {
    let scenery = Scenery::default();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(scenery.clone())
            .add_systems(Render, watch_pipelines);
    }
    app.insert_resource(scenery)
        .add_systems(Update, wait_for_pipelines.in_set(TableSystems::Draw))
        .add_plugins((
            assets::plugin,
            faces::plugin,
            light::plugin,
            looks::plugin,
            marks::plugin,
            plain::plugin,
            room::plugin,
            shade::plugin,
            sound::plugin,
            swim::plugin,
            thrift::plugin,
        ));
}

fn watch_pipelines(pipelines: Res<PipelineCache>, scenery: Res<Scenery>) {
    // On WebGL2, Bevy queues a compute pipeline that has no shader, and it waits for ever.
    let draws = |id| {
        let descriptor = pipelines.pipelines().nth(id).map(|own| &own.descriptor);
        matches!(
            descriptor,
            Some(PipelineDescriptor::RenderPipelineDescriptor(_))
        )
    };
    let is_compiling = pipelines.waiting_pipelines().any(draws);
    scenery.compiling.store(is_compiling, Ordering::Relaxed);
}

fn wait_for_pipelines(scenery: Res<Scenery>, mut beat: ResMut<Beat>) {
    if scenery.is_compiling() {
        beat.keep_awake();
    }
}
