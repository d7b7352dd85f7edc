//! What the site's own pages ask of the module, apart from playing.

mod catalogue;
mod languages;
mod verify;
