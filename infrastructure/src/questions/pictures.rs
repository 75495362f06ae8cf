//! Pictures are drawn anew, so that nothing of their files is kept but the pixels.

use std::collections::{BTreeMap, HashSet};
use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbImage};
use tapete_protocol::FileFault;

const MAX_PIXELS: u64 = 4096 * 4096;
const MAX_SIDE: u32 = 1280;
const MAX_BYTES: usize = 512 << 10;
/// Up to here a drawing keeps its sharp edges.
const MAX_PNG_BYTES: usize = 192 << 10;
const JPEG_QUALITY: u8 = 82;
/// What the pictures of one file may add up to, at first and for each of their bytes: a blank one takes next to no room.
const PIXELS_IN_A_FILE: u64 = 2 * MAX_PIXELS;
const PIXELS_A_BYTE: u64 = 32;

pub(super) fn redraw(bytes: &[u8]) -> Result<Vec<u8>, FileFault> {
    redraw_within(bytes, &mut { MAX_PIXELS })
}

fn redraw_within(bytes: &[u8], pixels_left: &mut u64) -> Result<Vec<u8>, FileFault> {
    let too_large = || FileFault::new("picture_too_large", "a picture has at most 16 megapixels");
    let bad = |error: ImageError| match error {
        ImageError::Limits(_) => too_large(),
        _ => FileFault::new("bad_picture", "this is not a sound JPEG or PNG"),
    };
    let mut reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|it| bad(it.into()))?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 4);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(bad)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PIXELS.min(*pixels_left) || decoder.total_bytes() > MAX_PIXELS * 4 {
        return Err(too_large());
    }
    *pixels_left -= pixels;
    let orientation = decoder.orientation().map_err(bad)?;
    let (mut picture, mut side) = (DynamicImage::from_decoder(decoder).map_err(bad)?, MAX_SIDE);
    loop {
        if picture.width().max(picture.height()) > side {
            picture = picture.thumbnail(side, side);
        }
        let mut upright = picture.clone();
        upright.apply_orientation(orientation);
        let encoded = encode(&on_white(upright), bytes.starts_with(b"\x89PNG")).map_err(bad)?;
        if encoded.len() <= MAX_BYTES {
            return Ok(encoded);
        }
        side = side * 3 / 4;
    }
}

/// Dark lines on nothing would vanish on a dark page.
fn on_white(picture: DynamicImage) -> RgbImage {
    let clear = picture.into_rgba8();
    RgbImage::from_fn(clear.width(), clear.height(), |x, y| {
        let [red, green, blue, alpha] = clear.get_pixel(x, y).0.map(u32::from);
        [red, green, blue].map(|it| (255 - (255 - it) * alpha / 255) as u8).into()
    })
}

fn encode(picture: &RgbImage, is_drawing: bool) -> Result<Vec<u8>, ImageError> {
    let mut bytes = Vec::new();
    if is_drawing {
        picture.write_with_encoder(PngEncoder::new(&mut bytes))?;
    }
    if !is_drawing || bytes.len() > MAX_PNG_BYTES {
        bytes.clear();
        picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    }
    Ok(bytes)
}

/// The pictures of one file.
pub(super) struct Album {
    pictures: BTreeMap<String, Vec<u8>>,
    unreadable: HashSet<String>,
    pixels_left: u64,
}

impl Default for Album {
    fn default() -> Self {
        Self { pictures: BTreeMap::new(), unreadable: HashSet::new(), pixels_left: PIXELS_IN_A_FILE }
    }
}

impl Album {
    /// Says whether a question can have it. One that the file does not carry is looked for in the store later.
    pub(super) fn add(&mut self, id: &str, base64: Option<String>) -> bool {
        if let Some(mut base64) = base64.filter(|_| !self.pictures.contains_key(id)) {
            base64.retain(|c| !c.is_ascii_whitespace());
            let bytes = BASE64_STANDARD.decode(base64).unwrap_or_default();
            self.pixels_left += bytes.len() as u64 * PIXELS_A_BYTE;
            match redraw_within(&bytes, &mut self.pixels_left) {
                Ok(picture) => drop(self.pictures.insert(id.into(), picture)),
                Err(_) => drop(self.unreadable.insert(id.into())),
            }
        }
        !self.unreadable.contains(id)
    }

    pub(super) fn into_pictures(self) -> BTreeMap<String, Vec<u8>> {
        self.pictures
    }
}
