use super::TableAssets;
use crate::{TableSystems, body::wobble};
use baize_pieces::Stuff;
use bevy::prelude::*;

/// Something to be heard. The table sends the first two itself.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Lift,
    Land(Stuff),
    Score,
    Refuse,
    YourTurn,
    Finish,
}

/// Each from 0 to 1.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Volume {
    /// Of pieces that are lifted and put down.
    pub pieces: f32,
    /// Of the chimes for a turn, a score and a refusal.
    pub signals: f32,
}

impl Volume {
    fn of(self, cue: Cue) -> f32 {
        match cue {
            Cue::Lift | Cue::Land(_) => self.pieces,
            _ => self.signals,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Volume {
        pieces: 0.7,
        signals: 0.7,
    })
    .add_message::<Cue>()
    .add_systems(Update, play.in_set(TableSystems::Draw));
}

fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    (assets, volume): (If<Res<TableAssets>>, Res<Volume>),
    unheard: Query<Entity, (With<AudioPlayer>, Without<AudioSink>)>,
    mut played: Local<u32>,
) {
    // With no sound device nothing ever starts, and so nothing would ever be cleared away.
    unheard
        .iter()
        .for_each(|entity| commands.entity(entity).try_despawn());
    let mut heard = Vec::new();
    for &cue in cues.read().filter(|cue| volume.of(**cue) > 0.0) {
        if heard.contains(&cue) {
            continue;
        }
        heard.push(cue);
        let source = match cue {
            Cue::Lift => &assets.lift,
            Cue::Land(Stuff::Cardboard) => &assets.pat,
            Cue::Land(Stuff::Wood) => &assets.click,
            Cue::Land(Stuff::Metal) => &assets.ring,
            Cue::Score => &assets.score,
            Cue::Refuse => &assets.refuse,
            Cue::YourTurn => &assets.turn,
            Cue::Finish => &assets.finish,
        };
        *played += 1;
        // No two knocks are quite alike.
        let speed = if matches!(cue, Cue::Land(_)) {
            1.0 + 0.07 * wobble(*played)
        } else {
            1.0
        };
        let loudness = bevy::audio::Volume::Linear(volume.of(cue).powi(2));
        commands.spawn((
            AudioPlayer::new(source.clone()),
            PlaybackSettings::DESPAWN
                .with_volume(loudness)
                .with_speed(speed),
        ));
    }
}
