use crate::*;
use baize_art::plane::cross;
use baize_media::{Cutout, Face, MediaId, Outline, Typed, make};
use baize_pieces::contains;
use baize_rules::Chance;

#[test]
fn each_format_is_measured_and_printed() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let library = Library::default();
        let file = encoded(format, [48, 32], |x, _| if x < 24 { RED } else { BLUE });
        let picture = library.add_picture(file.clone()).unwrap();
        assert_eq!((picture.size, picture.id), ([48, 32], MediaId::of(&file)));
        assert!(is_near(
            colour_at(&library, Art::whole(picture.id), [0.9, 0.5]),
            BLUE
        ));
        assert_eq!((library.add(file), library.count()), (Ok(picture.id), 1));
    }
}

#[test]
fn a_photo_comes_in_the_right_way_up() {
    // Where the stored top left corner belongs, for each of EXIF's eight orientations.
    let corners = [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
    ];
    for (orientation, corner) in (1..).zip(corners) {
        let mut photo = encoded(ImageFormat::Jpeg, [64, 32], |x, y| {
            if x < 32 && y < 16 { RED } else { BLUE }
        });
        let exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        photo.splice(2..2, [&exif[..], &[orientation], &[0; 6]].concat());
        let library = Library::default();
        let picture = library.add_picture(photo).unwrap();
        assert_eq!(
            picture.size,
            if orientation > 4 { [32, 64] } else { [64, 32] }
        );
        let at = corner.map(|side: u8| 0.15 + 0.7 * f32::from(side));
        assert!(
            is_near(colour_at(&library, Art::whole(picture.id), at), RED),
            "{orientation}"
        );
    }
}

#[test]
fn cells_are_counted_row_by_row() {
    let (library, shade) = (Library::default(), |cell: u32| [cell as u8 * 20, 0, 0, 255]);
    let sheet = library
        .add_picture(png([43, 31], |x, y| shade(y * 3 / 31 * 4 + x * 4 / 43)))
        .unwrap();
    for cell in 0..12 {
        assert_eq!(
            colour_at(&library, Art::cell(sheet.id, [4, 3], cell), [0.5; 2]),
            shade(cell)
        );
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut photo = encoded(ImageFormat::Jpeg, [8, 8], |_, _| RED);
    let frame = photo
        .windows(2)
        .position(|own| own == [0xff, 0xc0])
        .unwrap();
    let mut with_height = |height: u16| {
        photo.splice(
            frame + 5..frame + 9,
            [height, 10_000].map(u16::to_be_bytes).concat(),
        );
        Library::default().add(photo.clone())
    };
    assert!(with_height(8_000).is_ok());
    assert!(
        with_height(8_001)
            .unwrap_err()
            .to_string()
            .contains("80 megapixels")
    );
}

#[test]
fn what_is_not_a_picture_is_named_and_one_that_is_missing_has_a_stand_in() {
    let library = Library::default();
    let refusal = library.add_picture(b"GIF89a".to_vec()).unwrap_err();
    assert!(refusal.to_string().contains("not a PNG, JPEG or WebP"));
    let whole = png([64, 64], |x, y| [x as u8, y as u8, (x * y) as u8, 255]);
    let cut = library.add(whole[..whole.len() / 2].to_vec()).unwrap();
    let refusal = library.print(&Art::whole(cut).key(None), 32).unwrap_err();
    assert!(refusal.to_string().contains("damaged"));

    let late = png([8, 8], |_, _| RED);
    let art = Art::whole(MediaId::of(&late));
    assert_ne!(colour_at(&library, art.clone(), [0.5, 0.2]), RED);
    library.add(late).unwrap();
    assert_eq!(colour_at(&library, art, [0.5, 0.2]), RED);
}

#[test]
fn a_token_is_cut_to_its_largest_shape_without_holes() {
    let is_in_l = |x, y| {
        (20..40).contains(&x) && (10..90).contains(&y)
            || (20..80).contains(&x) && (70..90).contains(&y)
    };
    let is_solid = |x, y| is_in_l(x, y) && (x, y) != (30, 40) || (x > 90 && y < 5);
    let library = Library::default();
    let picture = library
        .add(png(
            [100, 100],
            |x, y| if is_solid(x, y) { RED } else { [0; 4] },
        ))
        .unwrap();
    let cutout = Cutout::of(&library, picture).unwrap();
    assert_eq!(cutout.size(), [0.6, 0.8]);
    let outline = cutout.outline().corners([6.0, 8.0]);
    assert!(
        contains(&outline, [-2.0, 1.0])
            && contains(&outline, [2.0, -3.0])
            && !contains(&outline, [2.0, 3.0])
    );
    let [above, beneath] = cutout.sides();
    assert_eq!(colour_at(&library, above, [0.1, 0.1]), RED);
    assert_eq!(colour_at(&library, beneath, [0.9, 0.1]), RED);
}

#[test]
fn any_transparency_gives_a_token_whose_outline_never_crosses_itself() {
    for seed in 0..200 {
        let mut chance = Chance::new(seed);
        let ([width, height], share) = ([0; 2].map(|_| 1 + chance.below(40)), chance.below(11));
        let rgba = (0..width * height).flat_map(|_| {
            if chance.below(10) < share {
                RED
            } else {
                [0; 4]
            }
        });
        let cutout = Cutout::trace(MediaId::of(&[]), width, &Vec::from_iter(rgba));
        let token = make::token("", &cutout, [3.0, 3.0, 0.2], None);
        assert!(Library::default().model(&token.model).is_some(), "{seed}");
        let Outline::Cut(corners) = cutout.outline() else {
            unreachable!()
        };
        let side = |index: usize| {
            [index, (index + 1) % corners.len()].map(|own| corners[own].map(f32::from))
        };
        for one in 0..corners.len() {
            assert!(
                (0..one).all(|other| !cross(side(one), side(other))),
                "{seed}"
            );
        }
    }
}

#[test]
fn typed_words_are_only_ever_text() {
    let words = "</text><image href=\"/etc/passwd\"/>&\u{0}\u{ffff}";
    let typed = Typed {
        title: words.into(),
        text: words.into(),
        ..Typed::default()
    };
    for art in [
        Art::Typed(typed),
        Art::stand_in(words),
        Art::Die(vec![Art::words(words); 4]),
    ] {
        let key = art.key(Some(make::CARD));
        let svg = Face::of(&key).unwrap().drawing().0.0;
        assert!(svg.contains("&lt;") && !svg.contains("<image"));
        assert!(Library::default().print(&key, 64).is_ok());
    }
}
