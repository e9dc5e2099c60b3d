//! Pieces as they will look, before they are made.

use crate::hud::{Desk, theme};
use baize_media::{Art, Library, MediaId, make};
use baize_pieces::{Bounds, Item, Key, Point, Rgb, Solid};
use bevy_egui::egui::{load::SizedTexture, *};

const BARE_WOOD: Rgb = Rgb(206, 168, 118);

/// What each place last showed, which stays until the next is drawn.
#[derive(Default)]
pub struct Preview([Option<SizedTexture>; 5]);

pub struct Easel<'a, 'w> {
    pub ui: &'a Ui,
    pub desk: &'a mut Desk<'w>,
    pub library: &'a Library,
    pub preview: &'a mut Preview,
}

impl Easel<'_, '_> {
    fn texture(&mut self, place: usize, key: &Key, side: f32) -> Option<SizedTexture> {
        let drawn = self
            .desk
            .pictures
            .get(self.ui.ctx(), self.library, key, side.round());
        let last = &mut self.preview.0[place];
        let is_kept =
            |own: &SizedTexture| self.ui.ctx().tex_manager().read().meta(own.id).is_some();
        *last = drawn.or(last.filter(is_kept));
        *last
    }

    /// The first item large, and under it the next few and the first one's back.
    pub fn items(&mut self, rect: Rect, items: &[&Item], sheet: Option<(MediaId, [u16; 2])>) {
        let Some(first) = items.first() else {
            // A grid that is half typed should not take away the sheet that it is counted from.
            return (sheet.into_iter()).for_each(|(picture, _)| self.sheet(rect, picture, [1; 2]));
        };
        let Some(back) = first.back.as_ref().filter(|_| outline(first).is_some()) else {
            let key = make::portrait(first, first.tint.unwrap_or(BARE_WOOD)).or(first.face.clone());
            return key
                .into_iter()
                .for_each(|key| _ = self.whole(rect, &key, first.tint));
        };
        let (large, small) = match rect.aspect_ratio() > 1.4 {
            true => rect.split_left_right_at_fraction(0.62),
            false => rect.split_top_bottom_at_fraction(0.7),
        };
        let mut sides = Vec::from_iter(
            items
                .iter()
                .filter_map(|&item| Some((item, item.face.as_ref()?, false))),
        );
        match sheet {
            Some((picture, grid)) => self.sheet(large.shrink(4.0), picture, grid),
            None => _ = self.side(0, large.shrink(4.0), sides.remove(0)),
        }
        sides.truncate(3);
        sides.push((first, back, true));
        let across = if small.aspect_ratio() > 1.4 {
            sides.len()
        } else {
            sides.len().min(2)
        };
        let cell = small.size() / vec2(across as f32, sides.len().div_ceil(across) as f32);
        for (index, side) in sides.into_iter().enumerate() {
            let at = small.min + cell * vec2((index % across) as f32, (index / across) as f32);
            let mut place = Rect::from_min_size(at, cell).shrink(4.0);
            place.max.y -= 14.0;
            let drawn = self.side(index + 1, place, side);
            if side.2 {
                let font = FontId::proportional(12.0);
                self.ui.painter().text(
                    drawn.center_bottom(),
                    Align2::CENTER_TOP,
                    "Back",
                    font,
                    theme::FAINT,
                );
            }
        }
    }

    fn whole(&mut self, rect: Rect, key: &Key, tint: Option<Rgb>) -> Option<Rect> {
        let texture = self.texture(0, key, rect.size().max_elem())?;
        let rect = fitted(rect, texture.size);
        let Rgb(red, green, blue) = tint.unwrap_or(Rgb(255, 255, 255));
        Image::new(texture)
            .tint(Color32::from_rgb(red, green, blue))
            .paint_at(self.ui, rect);
        Some(rect)
    }

    fn sheet(&mut self, rect: Rect, picture: MediaId, [across, down]: [u16; 2]) {
        let Some(rect) = self.whole(rect, &Art::whole(picture).key(None), None) else {
            return;
        };
        let cuts = |cells: u16| (0..=cells).map(move |cut| f32::from(cut) / f32::from(cells));
        for stroke in [
            Stroke::new(2.5, theme::DARK),
            Stroke::new(1.0, theme::ACCENT),
        ] {
            let painter = self.ui.painter();
            cuts(across).for_each(|share| {
                _ = painter.vline(lerp(rect.x_range(), share), rect.y_range(), stroke)
            });
            cuts(down).for_each(|share| {
                _ = painter.hline(rect.x_range(), lerp(rect.y_range(), share), stroke)
            });
        }
    }

    /// Cut to the piece's outline.
    fn side(
        &mut self,
        place: usize,
        rect: Rect,
        (item, key, is_back): (&Item, &Key, bool),
    ) -> Rect {
        let corners = outline(item).unwrap_or_default();
        let bounds = Bounds::around(corners.iter().copied()).unwrap_or(Bounds::centred([1.0; 2]));
        let rect = fitted(rect, bounds.size().into());
        if let Some(texture) = self.texture(place, key, rect.size().max_elem()) {
            let mut mesh = Mesh::with_texture(texture.id);
            earcut::Earcut::new().earcut(corners.iter().copied(), &[], &mut mesh.indices);
            mesh.vertices.extend(corners.iter().map(|&[x, y]| {
                let share = vec2(x - bounds.min[0], bounds.max[1] - y) / Vec2::from(bounds.size());
                let uv = pos2(if is_back { 1.0 - share.x } else { share.x }, share.y);
                epaint::Vertex {
                    pos: rect.min + uv.to_vec2() * rect.size(),
                    uv,
                    color: Color32::WHITE,
                }
            }));
            self.ui.painter().add(mesh);
        }
        rect
    }
}

fn fitted(within: Rect, size: Vec2) -> Rect {
    Rect::from_center_size(within.center(), size * (within.size() / size).min_elem())
}

/// Of its printed part, if that is flat.
fn outline(item: &Item) -> Option<Vec<Point>> {
    let model = Library::default()
        .model(&item.model)
        .filter(|_| item.family != "model")?;
    match model.parts.into_iter().next_back()?.solid {
        Solid::Slab { outline, .. } | Solid::Standee { outline, .. } => Some(outline),
        _ => None,
    }
}
