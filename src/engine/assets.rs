//! Short ways to compile in the files under your crate's `assets/` folder.
//!
//! ```
//! use stepcade::assets::{presets, sound, sprite};
//! use stepcade::{Sound, Sprite};
//!
//! static BIRD: Sprite = sprite!("flappy/bird").frames(8);
//! static FLAP: Sound = sound!("flappy/flap");
//! const PRESETS: &[(&str, &str)] = presets!("flappy": "arcade", "classic");
//! assert_eq!(PRESETS[1].0, "classic");
//! ```

// A macro can only be exported from the top of a crate. These are hidden there and given their names here, so
// that `use stepcade::*` does not bring in a `sprite!` that clashes with a game's own.

/// `sprite!("flappy/bird")` is the [`Sprite`](crate::Sprite) in `assets/sprites/flappy/bird.svg`.
#[doc(hidden)]
#[macro_export]
macro_rules! __sprite {
    ($name:literal) => {
        $crate::Sprite::svg(
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sprites/", $name, ".svg")),
        )
    };
}

/// `sound!("flappy/flap")` is the [`Sound`](crate::Sound) in `assets/sounds/flappy/flap.sound`.
#[doc(hidden)]
#[macro_export]
macro_rules! __sound {
    ($name:literal) => {
        $crate::Sound::new(
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sounds/", $name, ".sound")),
        )
    };
}

/// `presets!("flappy": "arcade")` lists `assets/tuning/flappy/arcade.properties` for
/// [`Game::PRESETS`](crate::Game::PRESETS). With `"easy" on "arcade"`, that file has only what differs from the other.
#[doc(hidden)]
#[macro_export]
macro_rules! __presets {
    ($game:literal: $($name:literal $(on $base:literal)?),+) => {
        &[$((
            $name,
            concat!(
                $(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tuning/", $game, "/", $base, ".properties")), "\n",)?
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tuning/", $game, "/", $name, ".properties")),
            ),
        )),+]
    };
}

/// `content!("planes/rules-1": "enemies", "stages")` joins those `.properties` files of `assets/content/planes/rules-1`
/// into one text for [`Game::CONTENT`](crate::Game::CONTENT).
#[doc(hidden)]
#[macro_export]
macro_rules! __content {
    ($folder:literal: $($name:literal),+) => {
        concat!($(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/content/", $folder, "/", $name, ".properties")),
            "\n",
        )+)
    };
}

#[doc(inline)]
pub use {__content as content, __presets as presets};
#[cfg(not(feature = "served"))]
#[doc(inline)]
pub use {__sound as sound, __sprite as sprite};

// What all games share is compiled in everywhere, so that a score can be read even if a game's files are missing.
pub(crate) use {__sound as shared_sound, __sprite as shared_sprite};

#[cfg(feature = "served")]
pub(crate) use served::{sound, sprite};

/// On this project's site the built-in games' files are fetched: see `served.rs`.
#[cfg(feature = "served")]
mod served {
    macro_rules! sprite {
        ($name:literal) => {
            $crate::Sprite::svg(
                $name,
                include_str!(concat!(env!("OUT_DIR"), "/assets/sprites/", $name, ".svg")),
            )
            .served()
        };
    }
    macro_rules! sound {
        ($name:literal) => {
            $crate::Sound::served($name)
        };
    }
    pub(crate) use {sound, sprite};
}
