//! Draws the game, from back to front. Nothing here changes it.

use stepcade::{Align, Color, Game, Rect, Scene, TileMap, Vec2, vec2};

use crate::hero::Hero;
use crate::level::{COIN, EARTH, FLAG, LEVELS, SIGNPOST};
use crate::{LIVES, Platformer, media};

pub fn draw(game: &Platformer, scene: &mut Scene) {
    let (hero, map, time) = (&game.hero, &game.level.map, scene.time());
    // A frame falls between two ticks, so what moves is drawn a little behind where it is.
    let lag = if game.is_over() { Vec2::ZERO } else { hero.velocity * scene.lag() };
    let camera = map.camera(hero.focus - vec2(lag.x, 0.0), scene.field());
    scene.look_from(camera);

    let [top, bottom] = media::SKIES[game.level.index % media::SKIES.len()];
    scene.sky(top, bottom);
    // What is far away scrolls slowly.
    scene.band(&media::CLOUDS, map.bounds().bottom() - 220.0, camera.x * 0.1 + time * 0.1);
    scene.band(&media::HILLS, map.bounds().bottom(), camera.x * 0.3).tint(bottom.alpha(0.25));
    draw_underground(map, media::FOREST.mix(bottom, 0.25), scene);
    scene.map(map, &media::TILES);

    for (sign, animation) in [(COIN, media::SPIN), (FLAG, media::FLUTTER)] {
        for square in map.find(sign) {
            scene.sprite(&media::THINGS, square.center()).frame(animation.frame(time));
        }
    }
    for slime in &game.level.slimes {
        let stamp = scene.sprite(&media::THINGS, center_of_picture(slime.body));
        stamp.frame(media::CRAWL.frame(time)).flip_x(slime.direction > 0.0);
    }
    let stamp = scene.sprite(&media::FOX, center_of_picture(hero.body) - lag);
    stamp.frame(frame_of(hero, time)).flip_x(hero.faces_left);
}

pub fn draw_hud(game: &Platformer, scene: &mut Scene) {
    let width = scene.field().x;
    for life in 0..LIVES {
        let frame = if life < game.lives { media::FULL_HEART } else { media::EMPTY_HEART };
        scene.sprite(&media::THINGS, vec2(26.0 + 28.0 * f64::from(life), 26.0)).frame(frame);
    }
    let level = scene.write("hud.level", vec2(14.0, 66.0)).value(game.level.index + 1).value(LEVELS.len());
    level.height(18.0).align(Align::Left);
    // The arcade's buttons have the corner.
    scene.write("{0}", vec2(width - 60.0, 66.0)).value(game.score).color(Color::SUN).align(Align::Right);

    let is_reading = game.level.map.find_in(game.hero.body.grown(40.0, 64.0), SIGNPOST).next().is_some();
    if is_reading && !game.is_over() {
        let (_, words) = LEVELS[game.level.index];
        scene.write(words, vec2(width / 2.0, scene.field().y * 0.29)).height(20.0).wrap(340.0);
    }
}

/// An upright phone shows what lies under the map, where the thumbs are.
fn draw_underground(map: &TileMap, color_of_pits: Color, scene: &mut Scene) {
    let last_row = Rect::new(0.0, map.bounds().bottom() - 1.0, map.bounds().w, 1.0);
    let depth = scene.field().y;
    scene.rect(Rect { h: depth, ..last_row }, color_of_pits);
    for square in map.find_in(last_row, EARTH) {
        scene.tiles(&media::TILES, Rect { h: depth, ..square }, Vec2::ZERO).frame(1);
    }
}

/// A picture is 32 pixels high, and stands on the same ground as its body.
fn center_of_picture(body: Rect) -> Vec2 {
    vec2(body.center().x, body.bottom() - 16.0)
}

fn frame_of(hero: &Hero, time: f64) -> u32 {
    if !hero.is_on_ground() {
        if hero.velocity.y < 0.0 { media::RISING } else { media::FALLING }
    } else if hero.velocity.x.abs() > 0.5 {
        media::RUN.frame(time)
    } else {
        media::STAND.frame(time)
    }
}
