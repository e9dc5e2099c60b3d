//! A game's pictures for the panels, drawn off the frame at the size that they are shown.

use crate::platform::Prints;
use baize_art::Print;
use baize_pieces::Key;
use bevy::{
    platform::collections::HashMap,
    prelude::Resource,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::egui::{emath::GuiRounding, *};

/// Pictures are dropped, those unused longest first, when there are more than this.
const KEPT: usize = 160;

enum Progress {
    Drawing(Task<Option<Print>>),
    Done(Option<TextureHandle>),
}

#[derive(Resource, Default)]
pub struct Pictures {
    known: HashMap<(u64, Key, u32), (Progress, u64)>,
    /// This frame's, which are still to be painted.
    icons: Vec<(TextureId, Painter, Rect, Color32)>,
}

impl Pictures {
    /// `side` is the longer side, in points. Nothing comes back until the picture is drawn.
    pub fn get(
        &mut self,
        ctx: &Context,
        game: &(impl Prints + ?Sized),
        key: &Key,
        side: f32,
    ) -> Option<load::SizedTexture> {
        let pixels = (side * ctx.pixels_per_point()).round() as u32;
        let (progress, used) = self
            .known
            .entry((game.source(), key.clone(), pixels))
            .or_insert_with(|| {
                let task = AsyncComputeTaskPool::get().spawn(game.print(key.clone(), pixels));
                (Progress::Drawing(task), 0)
            });
        *used = ctx.cumulative_pass_nr();
        let Progress::Done(Some(texture)) = progress else {
            return None;
        };
        Some(load::SizedTexture::new(
            texture.id(),
            texture.size_vec2() * side / pixels as f32,
        ))
    }

    /// Takes up the same room whether or not the picture is ready.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &impl Prints,
        key: &Key,
        size: Vec2,
        tint: Color32,
    ) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        self.paint(ui, game, key, rect, tint);
        response
    }

    /// In the middle of a place, once it is ready.
    pub fn paint(&mut self, ui: &Ui, game: &impl Prints, key: &Key, rect: Rect, tint: Color32) {
        let size = rect.size();
        if let Some(texture) = ui
            .is_rect_visible(rect)
            .then(|| self.get(ui.ctx(), game, key, size.max_elem()))
            .flatten()
        {
            Image::new(texture)
                .tint(tint)
                .corner_radius(size.min_elem() / 40.0)
                .paint_at(ui, Rect::from_center_size(rect.center(), texture.size));
        }
    }

    /// As [`Self::paint`], for one that nothing covers. Those alike are painted together at the end
    /// of the frame, since each change between pictures and text costs a draw call.
    pub fn icon(&mut self, ui: &Ui, game: &impl Prints, key: &Key, rect: Rect, tint: Color32) {
        if let Some(texture) = self.get(ui.ctx(), game, key, rect.size().max_elem()) {
            let rect = Rect::from_center_size(rect.center(), texture.size);
            let rect = rect.round_to_pixels(ui.pixels_per_point());
            (self.icons).push((texture.id, ui.painter().clone(), rect, tint));
        }
    }

    /// Has some pictures drawn again when they are next shown.
    pub fn forget(&mut self, is_stale: impl Fn(&Key) -> bool) {
        self.known.retain(|(_, key, _), _| !is_stale(key));
    }

    /// Paints the icons, takes in finished pictures, and says whether the screen should be drawn again.
    pub fn collect(&mut self, ctx: &Context) -> bool {
        self.icons.sort_by_key(|icon| icon.0);
        for (texture, painter, rect, tint) in self.icons.drain(..) {
            painter.image(
                texture,
                rect,
                Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
                tint,
            );
        }
        let mut is_changing = false;
        for ((_, key, _), (progress, _)) in &mut self.known {
            let Progress::Drawing(task) = progress else {
                continue;
            };
            is_changing = true;
            if let Some(picture) = check_ready(task) {
                *progress = Progress::Done(picture.map(|picture| {
                    let image = ColorImage::from_rgba_unmultiplied(
                        [picture.width as usize, picture.height as usize],
                        picture.top_level(),
                    );
                    ctx.load_texture(key.as_str(), image, TextureOptions::LINEAR)
                }));
            }
        }
        let oldest = self.known.values().map(|(_, used)| *used).min();
        if self.known.len() > KEPT && oldest < Some(ctx.cumulative_pass_nr()) {
            self.known.retain(|_, (_, used)| Some(*used) != oldest);
        }
        is_changing
    }
}
