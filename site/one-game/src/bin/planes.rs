fn main() -> std::process::ExitCode {
    one_game::run::<stepcade::games::Planes>()
}
