//! Turns the menus' events into commands. In `menus.html`, a button says what it does in `data-do`, and a field
//! what it sets in `name`.

use web_sys::Event;

use crate::app::input::Slot;
use crate::app::{App, Command, MenuCommand, Setting, ShareForm, WhichRun};
use crate::sim::find_game;
use crate::web::dom::Element;

pub(in crate::web) fn of_click(event: &Event, app: &App) -> Option<Command> {
    let button = Element::target_of(event).closest("[data-do]")?;
    let value = button.get("value");
    let game = || find_game(app.assignment().all_games(), &value).ok();
    // A button on the leaderboard has its place as its value.
    let which_run = value.parse().map_or(WhichRun::Present, WhichRun::Ranked);
    Some(Command::Menu(match button.get("data-do").as_str() {
        "choose" => MenuCommand::Choose(game()?),
        "game" => MenuCommand::SelectGame(game()?),
        "preset" => MenuCommand::SelectPreset(value),
        "option" => MenuCommand::SelectOption(value.parse().ok()?),
        "rules" => MenuCommand::SelectRules(value.parse().ok()?),
        "daily" => MenuCommand::OpenDaily,
        "play-daily" => MenuCommand::PlayDaily(game()?),
        "goals" => MenuCommand::OpenGoals,
        "wear" => MenuCommand::Wear(value.parse().ok()),
        "practice" => MenuCommand::OpenPractice,
        "practise" => MenuCommand::Practise(value.parse().ok()?),
        "skip-tutorial" => MenuCommand::SetTutorial(false),
        "controls" => MenuCommand::OpenControls,
        "remap" => MenuCommand::Remap(Slot::all().find(|slot| slot.name() == value)?),
        "reset-controls" => MenuCommand::ResetControls,
        "challenge" => MenuCommand::Challenge,
        "reset" => MenuCommand::ResetSetup,
        "play" => MenuCommand::Play,
        "pause" => MenuCommand::Pause,
        "resume" => MenuCommand::Resume,
        "restart" => MenuCommand::Restart,
        "take-over" => MenuCommand::TakeOver,
        "scores" => MenuCommand::ShowScores,
        "menu" => MenuCommand::Leave,
        "back" => MenuCommand::Back,
        "more" => MenuCommand::ShowPanel,
        "dismiss" => MenuCommand::DismissNotice,
        "brief" => MenuCommand::OpenBrief,
        "settings" => MenuCommand::OpenSettings,
        "share" => MenuCommand::Share(which_run),
        "copy" if value == "daily" => MenuCommand::Copy(ShareForm::Daily),
        "copy" => MenuCommand::Copy(if value == "link" { ShareForm::Link } else { ShareForm::Text }),
        "save" => MenuCommand::SaveReplay,
        "save-best" => MenuCommand::SaveBest,
        "name" => MenuCommand::Name(value.parse().ok()?),
        "watch" if value == "linked" => MenuCommand::Watch(WhichRun::Linked),
        "watch" => MenuCommand::Watch(which_run),
        "race" => MenuCommand::Race,
        "lab" => MenuCommand::ToggleLab,
        "mute" => MenuCommand::ToggleMute,
        "fullscreen" => MenuCommand::ToggleFullscreen,
        "language" => MenuCommand::NextLanguage,
        _ => return None,
    }))
}

/// For the pointer or the focus arriving on another game's card.
pub(in crate::web) fn of_pointing(event: &Event, app: &App) -> Option<Command> {
    let card = Element::target_of(event).closest(".card")?;
    let game = find_game(app.assignment().all_games(), &card.get("value")).ok()?;
    (game != app.session().demo_game()).then_some(Command::Menu(MenuCommand::PointAt(game)))
}

pub(in crate::web) fn of_input(event: &Event) -> Option<Command> {
    let field = Element::target_of(event);
    Some(Command::Set(match field.get("name").as_str() {
        "tutorial" => return Some(Command::Menu(MenuCommand::SetTutorial(field.is_checked()))),
        "name" => Setting::Name(field.value()),
        "music" => Setting::Music(field.value().parse().ok()?),
        "effects" => Setting::Effects(field.value().parse().ok()?),
        "speed" => Setting::Speed(field.value().parse().ok()?),
        "drag" => Setting::Drag(field.value().parse().ok()?),
        "stick" => Setting::Stick(field.value().parse().ok()?),
        "left_handed" => Setting::LeftHanded(field.is_checked()),
        "calm" => Setting::Calm(field.is_checked()),
        "auto_fire" => Setting::AutoFire(field.is_checked()),
        _ => return None,
    }))
}
