//! Messages about files and storage. Each stays until it is dismissed or no longer true.

use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum About {
    Autosave,
    Settings,
    File,
    Play,
    Room,
    Crash,
}

pub struct Notice {
    pub about: About,
    pub text: String,
    pub is_bad: bool,
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn warn(&mut self, about: About, text: impl ToString) {
        self.dismiss(about);
        self.0.push(Notice {
            about,
            text: text.to_string(),
            is_bad: true,
        });
    }

    pub fn tell(&mut self, about: About, text: impl ToString) {
        self.dismiss(about);
        self.0.push(Notice {
            about,
            text: text.to_string(),
            is_bad: false,
        });
    }

    pub fn dismiss(&mut self, about: About) {
        self.0.retain(|notice| notice.about != about);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}
