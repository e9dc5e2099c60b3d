//! Loads the fonts, sounds and textures behind the loading screen.

use crate::app::Screen;
use baize_art::fonts;
use baize_table::{Beat, TableAssets, embed};
use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};
use bevy_asset_loader::prelude::*;

#[derive(Asset, TypePath)]
pub struct FontFile(pub Vec<u8>);

#[derive(AssetCollection, Resource)]
pub struct Fonts {
    #[asset(path = "embedded://fonts/text.ttf")]
    pub text: Handle<FontFile>,
    #[asset(path = "embedded://fonts/bold.ttf")]
    pub bold: Handle<FontFile>,
    #[asset(path = "embedded://fonts/title.otf")]
    pub title: Handle<FontFile>,
    #[asset(path = "embedded://fonts/icons.ttf")]
    pub icons: Handle<FontFile>,
}

pub fn plugin(app: &mut App) {
    embed(app, "fonts/text.ttf", fonts::TEXT);
    embed(app, "fonts/bold.ttf", fonts::TEXT_BOLD);
    embed(app, "fonts/title.otf", fonts::TITLE);
    embed(
        app,
        "fonts/icons.ttf",
        egui_phosphor::Variant::Regular.font_bytes(),
    );
    app.init_asset::<FontFile>()
        .register_asset_loader(FontLoader)
        .add_loading_state(
            LoadingState::new(Screen::Loading)
                .continue_to_state(Screen::Menu)
                .on_failure_continue_to_state(Screen::LoadingFailed)
                .load_collection::<Fonts>()
                .load_collection::<TableAssets>(),
        )
        .add_systems(
            Update,
            (|mut beat: ResMut<Beat>| beat.keep_awake())
                .run_if(in_state(Screen::Loading).or_else(state_changed::<Screen>)),
        );
}

#[derive(TypePath)]
struct FontLoader;

impl AssetLoader for FontLoader {
    type Asset = FontFile;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> std::io::Result<FontFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(FontFile(bytes))
    }

    fn extensions(&self) -> &[&str] {
        &["ttf", "otf"]
    }
}
