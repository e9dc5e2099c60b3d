//! At low quality a plain shader stands in for Bevy's, all of whose branches a software renderer pays for.

use super::Quality;
use crate::{Beat, TableSystems};
use bevy::{prelude::*, shader::ShaderRef};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, exchange.in_set(TableSystems::Draw));
}

fn exchange(
    (quality, server): (Res<Quality>, Res<AssetServer>),
    mut shaders: ResMut<Assets<Shader>>,
    mut beat: ResMut<Beat>,
    mut place: Local<Option<Handle<Shader>>>,
    mut set_aside: Local<Option<Shader>>,
) {
    let ShaderRef::Path(path) = StandardMaterial::fragment_shader() else {
        return;
    };
    let place = place.get_or_insert_with(|| server.load(path));
    if (*quality == Quality::Low) == set_aside.is_some() {
        return;
    }
    let Some(mut shader) = shaders.get_mut(&*place) else {
        return;
    };
    match set_aside.take() {
        Some(usual) => *shader = usual,
        None => {
            let plain = Shader::from_wgsl(include_str!("plain.wgsl"), "plain.wgsl");
            *set_aside = Some(std::mem::replace(&mut *shader, plain));
        }
    }
    beat.keep_awake();
}
