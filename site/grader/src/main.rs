//! The built-in games with the feature `grader`, which reads zips and rosters.

fn main() -> std::process::ExitCode {
    stepcade::Arcade::new().run()
}
