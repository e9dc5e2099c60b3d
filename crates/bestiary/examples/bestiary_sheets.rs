//! Writes a contact sheet without names as a PPM picture, and prints its key.
//!
//! `bestiary_sheets FILE scenes|animals|figures [FIRST COUNT COLUMNS WIDTH]`

use baize_art::{Canvas, Picture, portrait, space};
use baize_bestiary::{BOX, Species};
use baize_pieces::{Point3, Rgb, Solid};
use std::error::Error;

const PAPER: [u8; 3] = [226, 220, 200];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, kind, numbers @ ..] = &arguments[..] else {
        return Err("give a file, and scenes, animals or figures".into());
    };
    let number = |index: usize, usual| numbers.get(index).map_or(Ok(usual), |word| word.parse());
    let chosen = Species::all()
        .iter()
        .skip(number(0, 0)?)
        .take(number(1, usize::MAX)?);
    let (columns, width) = (number(2, 16)?.max(1), number(3, 92)?.max(4) / 4 * 4);
    let (height, stride) = (width * 3 / 4, columns * (width + 2));
    let mut sheet = vec![PAPER; stride * chosen.len().div_ceil(columns) * (height + 2)];
    for (index, species) in chosen.enumerate() {
        let (row, column) = (index / columns, index % columns);
        let pixels = match kind.as_str() {
            "scenes" => flat(species, Species::scene, width)?,
            "animals" => flat(species, Species::draw, width)?,
            "figures" => round(species, width, height),
            _ => return Err(format!("{kind} is not scenes, animals or figures").into()),
        };
        for (y, line) in pixels.chunks(width).enumerate() {
            let start = (row * (height + 2) + y + 1) * stride + column * (width + 2) + 1;
            sheet[start..start + width].copy_from_slice(line);
        }
        println!("row {}, column {}: {}", row + 1, column + 1, species.name());
    }
    let header = format!("P6 {stride} {} 255\n", sheet.len() / stride);
    Ok(std::fs::write(
        file,
        [header.as_bytes(), sheet.as_flattened()].concat(),
    )?)
}

fn flat(
    species: &Species,
    draw: fn(&Species, &mut Canvas),
    width: usize,
) -> Result<Vec<[u8; 3]>, Box<dyn Error>> {
    let mut canvas = Canvas::centred(BOX);
    draw(species, &mut canvas);
    let picture = Picture::render(&canvas.finish().0, width as u32)?;
    let on_paper = |pixel: &[u8]| {
        let cover = f32::from(pixel[3]) / 255.0;
        [0, 1, 2].map(|i| (f32::from(pixel[i]) * cover + f32::from(PAPER[i]) * (1.0 - cover)) as u8)
    };
    Ok(picture.rgba.chunks(4).map(on_paper).collect())
}

/// A figure from 60 degrees above the table, through a depth buffer, at one scale for all.
fn round(species: &Species, width: usize, height: usize) -> Vec<[u8; 3]> {
    let (view, scale) = (portrait::angle(10.0, 60.0), width as f32 / 2.5);
    let figure = species.figure();
    let heights = figure.extremes().into_iter().map(|at| view.apply(at)[1]);
    let middle =
        (heights.clone().fold(f32::MAX, f32::min) + heights.fold(f32::MIN, f32::max)) / 2.0;
    let mut pixels = vec![([150, 176, 120], f32::MIN); width * height];
    for part in figure.parts {
        let Solid::Mesh(triangles) = part.solid else {
            continue;
        };
        for corners in triangles {
            let [a, b, c] = corners.map(|vertex| {
                let [x, y, z] = view.apply(vertex.at);
                [
                    width as f32 / 2.0 + x * scale,
                    height as f32 / 2.0 - (y - middle) * scale,
                    z,
                ]
            });
            let span = |axis: usize, most: usize| {
                let [a, b, c] = [a, b, c].map(|at| at[axis] as usize);
                a.min(b).min(c)..most.min(a.max(b).max(c) + 1)
            };
            for (x, y) in span(0, width).flat_map(|x| span(1, height).map(move |y| (x, y))) {
                let from = |at: Point3| space::sub(at, [x as f32 + 0.5, y as f32 + 0.5, 0.0]);
                let weights =
                    [(b, c), (c, a), (a, b)].map(|(p, q)| space::cross(from(q), from(p))[2]);
                let depth = space::dot(weights, [a[2], b[2], c[2]]) / weights.iter().sum::<f32>();
                if weights.iter().all(|&weight| weight >= 0.0) && depth > pixels[y * width + x].1 {
                    let normal = (0..3).fold([0.0; 3], |sum, i| {
                        space::step(sum, corners[i].normal, weights[i])
                    });
                    let Rgb(red, green, blue) =
                        portrait::lit(corners[0].colour, view.apply(space::unit(normal)));
                    pixels[y * width + x] = ([red, green, blue], depth);
                }
            }
        }
    }
    pixels.into_iter().map(|pixel| pixel.0).collect()
}
