use std::io::Cursor;

use image::{GenericImageView, ImageFormat, RgbImage, RgbaImage};

use crate::questions::pictures::redraw;

/// With nothing on it.
pub(super) fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::new(width, height).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_photograph_is_turned_upright_and_loses_what_its_file_said() {
    let mut jpeg = Cursor::new(Vec::new());
    RgbImage::new(32, 16).write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    // One tag: orientation 6, a quarter turn.
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0my home";
    let (start, rest) = jpeg.get_ref().split_at(2);
    let drawn =
        redraw(&[start, &[0xFF, 0xE1, 0, exif.len() as u8 + 2], exif, rest, b"my home"].concat()).unwrap();
    assert_eq!(image::load_from_memory(&drawn).unwrap().dimensions(), (16, 32));
    assert!(!drawn.windows(4).any(|it| it == b"Exif" || it == b"home"));
}

#[test]
fn a_picture_is_bounded_and_has_a_white_ground() {
    let drawn = image::load_from_memory(&redraw(&png(2560, 20)).unwrap()).unwrap();
    assert_eq!((drawn.dimensions(), drawn.get_pixel(0, 0).0), ((1280, 10), [255; 4]));

    let mut huge = png(1, 1);
    huge[16..24].copy_from_slice(&[5_000_u32.to_be_bytes(); 2].concat());
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    let refused =
        [&huge[..], &png(9, 9)[..50], b"<svg onload='alert(1)'/>"].map(|it| redraw(it).unwrap_err().reason);
    assert_eq!(refused, ["picture_too_large", "bad_picture", "bad_picture"]);
}
