//! Writes the files that docs/performance.md measures imports with: `big_files DIR`.

use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};
use std::{fs, io::Write, path::Path};

const LINKS: &str = "https://pictures.invalid";

fn sheets(sheet: usize) -> Value {
    json!({ (sheet + 1).to_string(): {
        "FaceURL": format!("{LINKS}/sheet{sheet}.jpg"), "BackURL": format!("{LINKS}/back.png"),
        "NumWidth": 10, "NumHeight": 7, "BackIsHidden": true, "UniqueBack": false, "Type": 0,
    }})
}

/// With the fields that Tabletop Simulator writes for everything.
fn object(name: &str, [x, z]: [f32; 2], scale: f32, own: Value) -> Value {
    let mut object = json!({
        "GUID": "abc123", "Name": name, "Nickname": "", "Description": "", "GMNotes": "",
        "Transform": {
            "posX": x, "posY": 1.03, "posZ": z, "rotX": 1.2e-5, "rotY": 180.01, "rotZ": -3.4e-6,
            "scaleX": scale, "scaleY": scale, "scaleZ": scale,
        },
        "ColorDiffuse": {"r": 0.713235, "g": 0.313235, "b": 0.213235}, "Locked": false,
        "LayoutGroupSortIndex": 0, "Value": 0, "Grid": true, "Snap": true, "IgnoreFoW": false,
        "MeasureMovement": false, "DragSelectable": true, "Autoraise": true, "Sticky": true,
        "Tooltip": true, "GridProjection": false, "HideWhenFaceDown": true, "Hands": true,
        "LuaScript": "", "LuaScriptState": "", "XmlUI": "",
    });
    let fields = own.as_object().into_iter().flatten();
    fields.for_each(|(key, value)| object[key] = value.clone());
    object
}

/// Of every 150 pieces, 14 are cards that lie face up, 26 are cubes, and 110 are in a deck.
fn table(pieces: usize) -> Value {
    let (groups, mut objects) = (pieces / 150, Vec::new());
    let across = ((groups * 41) as f32 * 2.2).sqrt().ceil() as usize;
    // Many pieces are made smaller, so that they still lie side by side.
    let fit = (36.0 / across as f32).min(1.0);
    let object =
        |name, at: [f32; 2], scale: f32, own| object(name, at.map(|v| v * fit), scale * fit, own);
    let id = |number: usize| 100 * (number % 4 + 1) + number / 4 % 70;
    let card = |number: usize, at| {
        let own = json!({"CardID": id(number), "CustomDeck": sheets(number % 4)});
        object("Card", at, 1.0, own)
    };
    for group in 0..groups {
        for member in 0..41 {
            let place = group * 41 + member;
            let at = [(place % across) as f32 * 2.6, (place / across) as f32 * 3.4];
            let at = [at[0] - across as f32 * 1.3, at[1] - across as f32 * 0.77];
            objects.push(match member {
                0..14 => card(group * 14 + member, at),
                14..40 => object("BlockSquare", at, 0.6, json!({})),
                _ => {
                    let numbers = (0..110).map(|index| group + 4 * index);
                    let cards = Vec::from_iter(numbers.clone().map(|own| card(own, at)));
                    let ids = Vec::from_iter(numbers.map(id));
                    let own = json!({"DeckIDs": ids, "CustomDeck": sheets(group % 4), "ContainedObjects": cards});
                    object("Deck", at, 1.0, own)
                }
            });
        }
    }
    json!({"SaveName": "Figures", "Table": "Table_RPG", "ObjectStates": objects})
}

/// Each cell has a colour of its own, and grain enough to be as large as a scan.
fn sheet(number: u32) -> RgbImage {
    RgbImage::from_fn(4096, 4096, |x, y| {
        let cell = x * 10 / 4096 + 10 * (y * 7 / 4096) + 70 * number;
        let grain = ((x / 2 * 7919) ^ (y / 2 * 104_729)).wrapping_mul(2_654_435_761) >> 27;
        Rgb([37, 59, 83].map(|step| (cell * step % 200 + grain) as u8))
    })
}

fn linking_to(kind: &str, within: &str, field: &str, file: &str) -> Vec<u8> {
    let object = json!({"Name": kind, within: {field: format!("{LINKS}/{file}")}});
    json!({"ObjectStates": [object]}).to_string().into()
}

/// Each is as large as it can be, with its fault as late as it can be.
fn past_the_limits(folder: &Path) -> std::io::Result<()> {
    let write = |name: &str, bytes: &[u8]| fs::write(folder.join(name), bytes);
    let padded = |objects: String| {
        let pad = "[1],".repeat(((64 << 20) - objects.len()) / 4 - 20);
        format!(r#"{{"Pad": [{pad}0], "ObjectStates": [{objects}]}}"#).into_bytes()
    };
    write(
        "too-large.json",
        &[padded("{}".into()), vec![b' '; 100]].concat(),
    )?;
    let pieces = table(20_100)["ObjectStates"].to_string();
    write("too-many.json", &padded(pieces[1..pieces.len() - 1].into()))?;
    let deep = r#"{"ContainedObjects": ["#.repeat(33) + "{}" + &"]}".repeat(33);
    write("too-deep.json", &padded(deep))?;
    let points = format!(
        r#"{{"AttachedSnapPoints": [{}0]}}"#,
        "0,".repeat(33_000_000)
    );
    write("too-detailed.json", &padded(points))?;
    write(
        "picture.json",
        &linking_to("Custom_Tile", "CustomImage", "ImageURL", "huge.png"),
    )?;
    let picture = image::GrayImage::new(9_000, 9_000);
    picture
        .save(folder.join("huge.png"))
        .map_err(std::io::Error::other)?;
    write(
        "model.json",
        &linking_to("Custom_Model", "CustomMesh", "MeshURL", "huge.obj"),
    )?;
    let corners = "v 0.123456 0.123456 0.123456\n".repeat(2_000_000);
    write(
        "huge.obj",
        (corners + &"f 1 2 3\n".repeat(500_001)).as_bytes(),
    )?;
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.join("bomb.baize"))?);
    zip.start_file("save.json", zip::write::SimpleFileOptions::default())?;
    zip.start_file("filler", zip::write::SimpleFileOptions::default())?;
    (0..513).try_for_each(|_| zip.write_all(&vec![0; 1 << 20]))?;
    zip.finish()?;
    // This one is nearly as large as it unpacks.
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.join("heavy.zip"))?);
    let packed = zip::write::SimpleFileOptions::default();
    zip.start_file("save.json", packed)?;
    zip.start_file("filler", packed)?;
    (0..113).try_for_each(|_| zip.write_all(&vec![0; 1 << 20]))?;
    zip.start_file(
        "ballast",
        packed.compression_method(zip::CompressionMethod::Stored),
    )?;
    (0..400).try_for_each(|_| zip.write_all(&vec![0; 1 << 20]))?;
    zip.finish()?;
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args()
        .nth(1)
        .ok_or("Name a folder to write in.")?;
    let (folder, pictures) = (Path::new(&folder), Path::new(&folder).join("pictures"));
    fs::create_dir_all(&pictures)?;
    for pieces in [150, 1_500, 15_000] {
        let text = serde_json::to_string_pretty(&table(pieces))?;
        fs::write(folder.join(format!("{pieces}.json")), text)?;
    }
    for number in 0..4 {
        sheet(number).save_with_format(
            pictures.join(format!("sheet{number}.jpg")),
            ImageFormat::Jpeg,
        )?;
    }
    RgbImage::from_pixel(410, 585, Rgb([40, 60, 120])).save(pictures.join("back.png"))?;
    Ok(past_the_limits(folder)?)
}
