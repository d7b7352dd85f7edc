//! The bot that plays behind the menu. It tries moves on copies of the game, and takes the quickest that is safe.

use stepcade::{Button, Buttons, Cues, Game, Hands, Input};

use crate::{Platformer, Tuning};

const RUN: Buttons = Buttons::NONE.with(Button::Right);
const JUMP: Buttons = RUN.with(Button::Primary);
const BACK: Buttons = Buttons::NONE.with(Button::Left);
const MOVES: [Buttons; 4] = [RUN, JUMP, Buttons::NONE, BACK];
const MOVES_AHEAD: u32 = 3;
/// A move lasts this long, and then until the fox is on the ground again.
const LEAST_TICKS: u32 = 8;
const MOST_TICKS: u32 = 120;
const COST_OF_A_LIFE: i64 = 10_000;

pub fn choose(game: &Platformer, tuning: &Tuning, hands: &Hands) -> Buttons {
    if game.is_over() || !game.hero.is_on_ground() {
        return in_the_air(game, hands.holds(Button::Primary));
    }
    let possible = MOVES.into_iter().filter(|&buttons| buttons != JUMP || hands.can_press(Button::Primary));
    // Of equally good moves, `min_by_key` takes the first.
    possible.min_by_key(|&buttons| delay(game, buttons, MOVES_AHEAD, tuning)).unwrap_or(RUN)
}

/// It lets go at the top of a jump, to be ready for the next.
fn in_the_air(game: &Platformer, is_jumping: bool) -> Buttons {
    RUN.with_if(Button::Primary, is_jumping && game.hero.velocity.y < 0.0)
}

/// How many pixels a move and the best moves after it fall behind running at full speed.
fn delay(game: &Platformer, buttons: Buttons, moves_left: u32, tuning: &Tuning) -> i64 {
    let (mut copy, mut input, mut ticks) = (game.clone(), Input::press(buttons), 0);
    while ticks < MOST_TICKS && (ticks < LEAST_TICKS || !copy.hero.is_on_ground()) {
        copy.tick(input, tuning, &mut Cues::default());
        ticks += 1;
        if copy.lives < game.lives {
            return COST_OF_A_LIFE * i64::from(moves_left);
        }
        if copy.has_won || copy.level.index > game.level.index {
            return 0;
        }
        if !copy.hero.is_on_ground() {
            input = Input::hold(in_the_air(&copy, input.held(Button::Primary)));
        }
    }
    let behind = game.hero.body.x + tuning.run_speed * f64::from(ticks) - copy.hero.body.x;
    let later =
        MOVES.into_iter().filter(|_| moves_left > 1).map(|next| delay(&copy, next, moves_left - 1, tuning));
    behind as i64 + later.min().unwrap_or(0)
}
