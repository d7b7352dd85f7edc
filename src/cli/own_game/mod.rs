//! A game of one's own: `new` makes its crate, `finish-page` its page, and `publish` its site.

mod folder;
pub mod new;
pub mod page;
pub mod publish;
mod templates;
