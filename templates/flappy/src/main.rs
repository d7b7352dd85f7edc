//! Your own copy of Flappy. Its rules are in `flappy/mod.rs`, and its pictures, sounds and words in `assets/`.

mod flappy;

fn main() -> std::process::ExitCode {
    stepcade::Arcade::empty().with::<flappy::Flappy>().run()
}
