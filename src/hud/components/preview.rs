//! Every component as it will look, with those that have changed first.

use super::Chosen;
use crate::hud::{pictures::Pictures, theme, widgets::*};
use baize_catalog::AnyGame;
use baize_pieces::Key;
use baize_rules::{Problem, Setup};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

const CELL: f32 = 136.0;
const CAPTION: f32 = 20.0;
/// Drawings are compared a few at a time, so that no frame waits for hundreds.
const COMPARED_A_FRAME: usize = 24;

pub struct Preview {
    setup: Setup,
    games: Result<Games, Problem>,
}

struct Games {
    built_in: AnyGame,
    own: AnyGame,
    faces: Vec<(String, Key)>,
    /// For as many of the faces as have been compared.
    are_changed: Vec<bool>,
    enlarged: Option<usize>,
}

impl Games {
    fn new(chosen: &Chosen, setup: &Setup) -> Result<Self, Problem> {
        let own = chosen.corrections.open(setup.clone())?;
        let printed = own.printed().iter();
        let faces = printed.filter_map(|own| Some((own.name.clone(), own.face.clone()?)));
        Ok(Self {
            built_in: baize_catalog::open(setup)?,
            faces: faces.collect(),
            own,
            are_changed: Vec::new(),
            enlarged: None,
        })
    }

    fn built_in_face(&self, name: &str) -> Option<&Key> {
        let mut printed = self.built_in.printed().iter();
        printed.find(|own| own.name == name)?.face.as_ref()
    }

    fn compare(&mut self) {
        let has_tables = !self.own.setup().tables.is_empty();
        let is_changed = |(name, face): &(String, Key)| {
            let old = || self.built_in.artist().draw(self.built_in_face(name)?);
            self.own.scan(face).is_some() || (has_tables && old() != self.own.artist().draw(face))
        };
        let next = self.faces[self.are_changed.len()..].iter();
        let count = if has_tables {
            COMPARED_A_FRAME
        } else {
            next.len()
        };
        let next: Vec<bool> = next.take(count).map(is_changed).collect();
        self.are_changed.extend(next);
    }
}

pub fn show(ui: &mut Ui, chosen: &mut Chosen, pictures: &mut Pictures, setup: Setup) {
    let preview = match chosen.preview.take() {
        Some(preview) if preview.setup == setup => preview,
        _ => Preview {
            games: Games::new(chosen, &setup),
            setup,
        },
    };
    match &mut chosen.preview.insert(preview).games {
        Err(problem) => _ = ui.colored_label(theme::WRONG, problem.to_string()),
        Ok(games) => {
            games.compare();
            if games.are_changed.len() < games.faces.len() {
                ui.ctx().request_repaint();
                aside(ui, "Looking for what has changed…");
            } else if let Some(index) = games.enlarged {
                enlarged(ui, games, index, pictures);
            } else {
                grid(ui, games, pictures);
            }
        }
    }
}

fn grid(ui: &mut Ui, games: &mut Games, pictures: &mut Pictures) {
    let mut order: Vec<usize> = (0..games.faces.len()).collect();
    order.sort_by_key(|&index| !games.are_changed[index]);
    let (count, players) = (order.len(), games.own.setup().players);
    let changed = match games.are_changed.iter().filter(|&&own| own).count() {
        0 => String::new(),
        1 => " One has changed, and comes first.".into(),
        changed => format!(" {changed} have changed, and come first."),
    };
    aside(
        ui,
        format!("{count} faces for a game of {players}, each with the name for its scan.{changed}"),
    );
    ui.spacing_mut().item_spacing = Vec2::splat(6.0);
    let room = ui.available_width() - 10.0;
    let columns = (room / (CELL + 6.0)).max(2.0).floor();
    let width = (room / columns - 6.0).floor();
    let rows: Vec<_> = order.chunks(columns as usize).collect();
    let area = ScrollArea::vertical().auto_shrink(false);
    area.show_rows(ui, width + CAPTION, rows.len(), |ui, shown| {
        for row in &rows[shown] {
            ui.horizontal(|ui| (row.iter()).for_each(|&at| cell(ui, games, at, width, pictures)));
        }
    });
}

fn cell(ui: &mut Ui, games: &mut Games, index: usize, width: f32, pictures: &mut Pictures) {
    let (name, face) = &games.faces[index];
    let (place, response) = ui.allocate_exact_size(vec2(width, width + CAPTION), Sense::click());
    let (edge, ink) = match (games.are_changed[index], response.hovered()) {
        (true, _) => (Stroke::new(2.0, theme::ACCENT), theme::ACCENT),
        (_, true) => (Stroke::new(1.0, theme::FAINT), theme::INK),
        _ => (Stroke::new(1.0, theme::RULE), theme::FAINT),
    };
    let painter = ui.painter_at(place);
    painter.rect_stroke(place, 4, edge, StrokeKind::Inside);
    let (foot, font) = (place.center_bottom(), FontId::proportional(11.0));
    painter.text(
        foot - vec2(0.0, 5.0),
        Align2::CENTER_BOTTOM,
        name,
        font,
        ink,
    );
    let square = Rect::from_min_size(place.min, Vec2::splat(width)).shrink(7.0);
    pictures.paint(ui, &games.own, face, square, Color32::WHITE);
    if named(response, name).clicked() {
        games.enlarged = Some(index);
    }
}

/// A changed face is shown beside ours.
fn enlarged(ui: &mut Ui, games: &mut Games, index: usize, pictures: &mut Pictures) {
    let (name, face) = &games.faces[index];
    let is_closed = ui.horizontal(|ui| {
        let back = button(ui, icon::ARROW_LEFT, "All the components");
        ui.label(name);
        back.clicked()
    });
    let whole = ui.available_rect_before_wrap();
    let mut show = |title: &str, game: &AnyGame, face: &Key, place: Rect| {
        let room = place.with_min_y(place.top() + CAPTION).shrink(4.0);
        let side = Vec2::splat(room.size().min_elem().floor());
        let square = Align2::CENTER_TOP.align_size_within_rect(side, room);
        let (at, font) = (place.center_top(), theme::bold(14.0));
        (ui.painter()).text(at, Align2::CENTER_TOP, title, font, theme::FAINT);
        pictures.paint(ui, game, face, square, Color32::WHITE);
    };
    match games
        .built_in_face(name)
        .filter(|_| games.are_changed[index])
    {
        Some(old) => {
            let (first, second) = match whole.width() > whole.height() {
                true => whole.split_left_right_at_fraction(0.5),
                false => whole.split_top_bottom_at_fraction(0.5),
            };
            show("Yours", &games.own, face, first);
            show("Built in", &games.built_in, old, second);
        }
        None => show("", &games.own, face, whole),
    }
    if is_closed.inner {
        games.enlarged = None;
    }
}
