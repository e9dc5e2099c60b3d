//! The room's textures and the sounds. They are built into the program.

use crate::PatternPrinter;
use baize_art::Print;
use baize_pieces::Svg;
use bevy::{
    asset::{
        AssetLoader, LoadContext, RenderAssetUsages,
        io::{Reader, embedded::EmbeddedAssetRegistry},
    },
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_asset_loader::prelude::AssetCollection;
use std::path::Path;

/// Add this to a loading state. The room appears, and sounds play, once it has loaded.
#[derive(AssetCollection, Resource)]
pub struct TableAssets {
    #[asset(path = "embedded://textures/wood.svg")]
    pub(super) wood: Handle<Image>,
    #[asset(path = "embedded://textures/cloth.svg")]
    pub(super) cloth: Handle<Image>,
    #[asset(path = "embedded://sounds/lift.wav")]
    pub(super) lift: Handle<AudioSource>,
    #[asset(path = "embedded://sounds/cardboard.wav")]
    pub(super) pat: Handle<AudioSource>,
    #[asset(path = "embedded://sounds/wood.wav")]
    pub(super) click: Handle<AudioSource>,
    #[asset(path = "embedded://sounds/metal.wav")]
    pub(super) ring: Handle<AudioSource>,
    #[asset(path = "embedded://sounds/score.wav")]
    pub(super) score: Handle<AudioSource>,
    #[asset(path = "embedded://sounds/refuse.wav")]
    pub(super) refuse: Handle<AudioSource>,
    #[asset(path = "embedded://sounds/turn.wav")]
    pub(super) turn: Handle<AudioSource>,
    #[asset(path = "embedded://sounds/finish.wav")]
    pub(super) finish: Handle<AudioSource>,
}

/// Offers some bytes to the asset server as `embedded://PATH`.
pub fn embed(app: &mut App, path: &str, bytes: &'static [u8]) {
    app.world()
        .resource::<EmbeddedAssetRegistry>()
        .insert_asset(path.into(), Path::new(path), bytes);
}

pub fn plugin(app: &mut App) {
    macro_rules! embed_all {
        ($($path:literal),*) => { $(embed(app, $path, include_bytes!(concat!("../../../../assets/", $path)));)* };
    }
    embed_all!(
        "textures/wood.svg",
        "textures/cloth.svg",
        "sounds/lift.wav",
        "sounds/cardboard.wav",
        "sounds/wood.wav",
        "sounds/metal.wav",
        "sounds/score.wav",
        "sounds/refuse.wav",
        "sounds/turn.wav",
        "sounds/finish.wav"
    );
}

/// A texture that does not shimmer. With an `anisotropy` above 1 it stays sharp at a slant too.
pub fn texture(print: Print, edges: ImageAddressMode, anisotropy: u16) -> Image {
    let size = Extent3d {
        width: print.width,
        height: print.height,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );

    (image.texture_descriptor.mip_level_count, image.data) = (print.levels, Some(print.rgba));
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: edges,
        address_mode_v: edges,
        anisotropy_clamp: anisotropy,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

/// Loads a drawing as a texture that repeats.
#[derive(TypePath)]
pub struct PatternLoader(pub PatternPrinter);

impl AssetLoader for PatternLoader {
    type Asset = Image;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Image> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        // Grain runs the length of a rail, while nap repeats within a hand's breadth.
        let side = if context.path().path().ends_with("wood.svg") {
            1024
        } else {
            512
        };
        let print = self.0(Svg(String::from_utf8(bytes)?), side)
            .await
            .ok_or("it cannot be drawn")?;
        // These cover most of the screen and have no detail to lose, so they are filtered cheaply.
        Ok(texture(print, ImageAddressMode::Repeat, 1))
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}
