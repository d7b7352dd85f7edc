//! Colours, pictures and sounds. A mod names a built-in one, or holds a file as a `data:` URL, so that a link or a
//! replay needs nothing beside it and fetches nothing.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Cell, Field, Form, Kind};
use crate::engine::keep::{keep, keep_text};
use crate::engine::text::nearest;
use crate::engine::{Checksum, Color, Error, Sound, Sprite};

const LONGEST_SIDE: u32 = 1024;

/// What a mod calls a built-in picture or sound: `fighter` for `planes/fighter`.
pub(crate) fn short_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

pub(super) fn read_color(key: &str, written: &str) -> Result<Cell, Error> {
    let digits = written.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
    let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    rgb.map(|rgb| Cell::Color(Color::hex(rgb)))
        .ok_or_else(|| Error::new("error.mod_color", &[&key, &written]))
}

pub(super) fn read_picture(key: &str, written: &str, choices: &[&'static Sprite]) -> Result<Cell, Error> {
    let Some(file) = file_in(written) else {
        let names: Vec<_> = choices.iter().map(|sprite| sprite.name).collect();
        return index_of(key, written, &names).map(|index| Cell::Picture(choices[index]));
    };
    let sides = file.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").and_then(|rest| rest.get(..8));
    let fits = |side: &[u8; 4]| (1..=LONGEST_SIDE).contains(&u32::from_be_bytes(*side));
    let has_its_end = file.windows(4).any(|chunk_name| chunk_name == b"IEND");
    if !has_its_end || !sides.is_some_and(|sides| sides.as_chunks().0.iter().all(fits)) {
        return Err(Error::new("error.mod_png", &[&key, &LONGEST_SIDE]));
    }
    let (name, file) = keep_file(file);
    Ok(Cell::Picture(keep(name.as_bytes(), || Sprite::png(name, file))))
}

pub(super) fn read_sound(key: &str, written: &str, choices: &[&'static Sound]) -> Result<Cell, Error> {
    let Some(file) = file_in(written) else {
        let names: Vec<_> = choices.iter().map(|sound| sound.name()).collect();
        return index_of(key, written, &names).map(|index| Cell::Sound(choices[index]));
    };
    // A compressed file of the allowed size could unpack into hours of sound.
    if !file.starts_with(b"RIFF") || file.get(8..12) != Some(b"WAVE") {
        return Err(Error::new("error.mod_wav", &[&key]));
    }
    let (name, file) = keep_file(file);
    Ok(Cell::Sound(keep(name.as_bytes(), || Sound::file(name, file))))
}

/// The bytes of a `data:` URL; none if they are damaged.
fn file_in(written: &str) -> Option<Vec<u8>> {
    let base64 = written.strip_prefix("data:")?.split_once(',').unwrap_or_default().1;
    Some(STANDARD.decode(base64).unwrap_or_default())
}

/// Gives the file a name that follows from its bytes.
fn keep_file(file: Vec<u8>) -> (&'static str, &'static [u8]) {
    let name = keep_text(&format!("mod/{:x}", Checksum::new().bytes(&file).finish()));
    (name, keep::<Vec<u8>>(name.as_bytes(), || file))
}

fn index_of(key: &str, written: &str, names: &[&str]) -> Result<usize, Error> {
    let mut short_names = names.iter().map(|name| short_name(name));
    let nearest = nearest(written, &mut short_names.clone());
    let index = short_names.position(|name| name.eq_ignore_ascii_case(written));
    index.ok_or_else(|| Error::new("error.mod_media", &[&key, &written, &nearest]))
}

impl Field for Color {
    type Limits = ();

    fn form((): ()) -> Form {
        Form(Kind::Color)
    }

    fn from_cell(cell: &Cell) -> Color {
        if let Cell::Color(color) = cell { *color } else { Color::CLEAR }
    }
}

impl Field for &'static Sprite {
    type Limits = &'static [&'static Sprite];

    fn form(choices: Self::Limits) -> Form {
        Form(Kind::Picture(choices))
    }

    fn from_cell(cell: &Cell) -> &'static Sprite {
        let Cell::Picture(sprite) = cell else { unreachable!() };
        sprite
    }
}

impl Field for &'static Sound {
    type Limits = &'static [&'static Sound];

    fn form(choices: Self::Limits) -> Form {
        Form(Kind::Sound(choices))
    }

    fn from_cell(cell: &Cell) -> &'static Sound {
        let Cell::Sound(sound) = cell else { unreachable!() };
        sound
    }
}
