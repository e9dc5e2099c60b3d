//! The player's preferences, kept between runs.

use crate::{
    bindings::Bindings,
    free::Free,
    notices::{About, Notices},
    palette,
    platform::{self, Home},
    play::Session,
};
use baize_table::{Beat, Keys, Quality, Table, TableSystems, Volume};
use bevy::{prelude::*, render::renderer::RenderAdapterInfo, window::WindowMode};
use serde::{Deserialize, Serialize};
use wgpu_types::DeviceType;

const FORMAT: u32 = 1;
/// The least and the most of [`Settings::scale`].
pub const SCALES: [u8; 2] = [70, 200];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    Low,
    Medium,
    High,
}

impl Detail {
    fn suited_to(graphics: DeviceType, name: &str, is_touch_screen: bool) -> Self {
        const STRONG: [&str; 4] = ["Apple M", "GeForce", "RTX", "Radeon RX"];
        match graphics {
            DeviceType::Cpu => Self::Low,
            _ if is_touch_screen => Self::Medium,
            DeviceType::DiscreteGpu => Self::High,
            // A browser tells only the name.
            _ if STRONG.iter().any(|make| name.contains(make)) => Self::High,
            DeviceType::IntegratedGpu | DeviceType::VirtualGpu | DeviceType::Other => Self::Medium,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Relaxed,
    Normal,
    Quick,
    /// Nothing travels: pieces and the camera are simply there.
    Instant,
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: u32,
    pub quality: Detail,
    pub full_screen: bool,
    /// The size of the panels, in hundredths of the usual.
    pub scale: u8,
    pub pace: Pace,
    /// Applies on top of `pace` while bots play.
    pub bot_pace: Pace,
    pub reduced_motion: bool,
    pub colour_blind: bool,
    /// From 0 to 100, as are the two that it scales.
    pub volume: u8,
    pub piece_volume: u8,
    pub signal_volume: u8,
    pub hints: bool,
    pub mark_legal_places: bool,
    /// Whether a move that others may want to stop is shown for a moment first.
    pub time_to_object: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            quality: Detail::High,
            pace: Pace::Normal,
            full_screen: false,
            scale: 100,
            bot_pace: Pace::Normal,
            reduced_motion: false,
            colour_blind: false,
            volume: 70,
            piece_volume: 100,
            signal_volume: 100,
            hints: true,
            mark_legal_places: true,
            time_to_object: true,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let settings: Self =
            serde_json::from_str(&text).map_err(|error| format!("is damaged ({error})"))?;
        if settings.format > FORMAT {
            return Err("comes from a newer version of Baize".into());
        }
        if let Some(name) = settings.keys.unknown() {
            return Err(format!("names a key {name:?} that Baize does not know"));
        }
        Ok(Self {
            volume: settings.volume.min(100),
            piece_volume: settings.piece_volume.min(100),
            signal_volume: settings.signal_volume.min(100),
            scale: settings.scale.clamp(SCALES[0], SCALES[1]),
            ..settings
        })
    }

    pub fn speed(&self) -> f32 {
        match self.pace {
            Pace::Relaxed => 0.65,
            Pace::Normal => 1.0,
            Pace::Quick => 2.0,
            Pace::Instant => f32::INFINITY,
        }
    }

    /// As [`Self::speed`], for what moves across the screen.
    pub fn travel_speed(&self) -> f32 {
        if self.reduced_motion {
            f32::INFINITY
        } else {
            self.speed()
        }
    }

    pub fn bot_haste(&self) -> f32 {
        match self.bot_pace {
            Pace::Relaxed => 0.5,
            Pace::Normal => 1.0,
            Pace::Quick => 2.5,
            Pace::Instant => f32::INFINITY,
        }
    }
}

#[derive(Resource)]
struct Stored {
    home: Home,
    settings: Settings,
    /// A quality from the command line, which lasts for this run only.
    forced: Option<Detail>,
}

pub fn install(app: &mut App, home: Home, forced: Option<Detail>, is_one_picture: bool) {
    let stored = home.read_settings().unwrap_or_else(|cause| {
        let problem = format!("The usual settings are in use, because what was stored {cause}.");
        app.world_mut()
            .resource_mut::<Notices>()
            .warn(About::Settings, problem);
        None
    });
    // A single picture has all the time it needs.
    if stored.is_none() && !is_one_picture {
        app.add_systems(
            Startup,
            suit_the_machine.run_if(resource_exists::<RenderAdapterInfo>),
        );
    }
    let mut settings = stored.unwrap_or_default();
    settings.full_screen &= platform::CAN_START_FULL_SCREEN && !is_one_picture;
    app.insert_resource(Settings {
        quality: forced.unwrap_or(settings.quality),
        ..settings.clone()
    })
    .insert_resource(Stored {
        home,
        settings,
        forced,
    })
    .add_systems(
        Update,
        (apply, fill_screen, repaint, store)
            .run_if(resource_changed::<Settings>)
            .before(TableSystems::Sense),
    );
}

fn suit_the_machine(
    graphics: Res<RenderAdapterInfo>,
    mut settings: ResMut<Settings>,
    mut stored: ResMut<Stored>,
) {
    let suited = Detail::suited_to(
        graphics.device_type,
        &graphics.name,
        platform::is_touch_screen(),
    );
    stored.settings.quality = suited;
    settings.quality = stored.forced.unwrap_or(suited);
}

fn apply(
    settings: Res<Settings>,
    mut quality: ResMut<Quality>,
    mut volume: ResMut<Volume>,
    mut keys: ResMut<Keys>,
    mut beat: ResMut<Beat>,
) {
    quality.set_if_neq(match settings.quality {
        Detail::Low => Quality::Low,
        Detail::Medium => Quality::Medium,
        Detail::High => Quality::High,
    });
    let share = |own: u8| f32::from(settings.volume) * f32::from(own) / 1e4;
    *volume = Volume {
        pieces: share(settings.piece_volume),
        signals: share(settings.signal_volume),
    };
    *keys = settings.keys.for_table();
    (beat.speed, beat.is_calm) = (settings.speed(), settings.reduced_motion);
}

/// Only when the setting changes, since a browser leaves full screen by itself.
fn fill_screen(
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut was_full: Local<bool>,
) {
    if std::mem::replace(&mut *was_full, settings.full_screen) != settings.full_screen {
        window.mode = match settings.full_screen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

fn repaint(
    settings: Res<Settings>,
    (session, free): (Option<Res<Session>>, Option<Res<Free>>),
    mut table: ResMut<Table>,
) {
    palette::choose(settings.colour_blind);
    let ruled = session.as_ref().map(|session| &session.players[..]);
    let players = ruled.or(free.as_ref().map(|free| free.players()));
    if let Some(paints) = players
        .map(palette::of_seats)
        .filter(|own| own != table.palette())
    {
        table.repaint(paints);
    }
}

fn store(settings: Res<Settings>, mut stored: ResMut<Stored>, mut notices: ResMut<Notices>) {
    stored.forced = stored.forced.filter(|forced| *forced == settings.quality);
    let quality = if stored.forced.is_some() {
        stored.settings.quality
    } else {
        settings.quality
    };
    let wanted = Settings {
        quality,
        ..settings.clone()
    };
    if wanted != stored.settings {
        if let Err(problem) = stored.home.write_settings(&wanted) {
            notices.warn(
                About::Settings,
                format!("The settings will last only until Baize closes: {problem}."),
            );
        }
        stored.settings = wanted;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quality_suits_the_graphics() {
        for (graphics, name, is_touch_screen, suited) in [
            (DeviceType::Cpu, "llvmpipe", false, Detail::Low),
            (DeviceType::Cpu, "SwiftShader", true, Detail::Low),
            (
                DeviceType::IntegratedGpu,
                "Intel UHD",
                false,
                Detail::Medium,
            ),
            (DeviceType::IntegratedGpu, "Apple M2", false, Detail::High),
            (DeviceType::IntegratedGpu, "Apple M2", true, Detail::Medium),
            (DeviceType::Other, "NVIDIA GeForce", false, Detail::High),
            (DeviceType::DiscreteGpu, "Radeon", false, Detail::High),
        ] {
            assert_eq!(Detail::suited_to(graphics, name, is_touch_screen), suited);
        }
    }
}
