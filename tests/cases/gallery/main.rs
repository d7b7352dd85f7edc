//! Shows one thing at a time, for tests/browser/pictures.spec.js.

use stepcade::*;

fn main() -> std::process::ExitCode {
    Arcade::empty().with::<Gallery>().run()
}

tuning! { struct Tuning {
    /// What shows.
    show: u32 = 0 in 0..=99, "";
} }

static SHEET: Sprite = Sprite::png("sheet", include_bytes!("sheet.png")).grid(4, 2).pixel_art(4);
static SMOOTH_SHEET: Sprite = Sprite::png("sheet", include_bytes!("sheet.png")).grid(4, 2);
static RED: Sprite = Sprite::svg("twin", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path fill="red" d="M0 0H8V8H0z"/></svg>"#);
static BLUE: Sprite = Sprite::svg("twin", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path fill="blue" d="M0 0H8V8H0z"/></svg>"#);
static DRAWINGS: [Sprite; 5] = [
    Sprite::svg("inkscape", include_str!("inkscape.svg")),
    Sprite::svg("words", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><text>Hi</text></svg>"#),
    Sprite::svg("blur", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path style="filter:url(#f)" d="M0 0H8V8z"/></svg>"#),
    Sprite::svg("loop", r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><use id="a" href="#a"/></svg>"##),
    Sprite::svg("cut", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><g>"#),
];

#[derive(Clone)]
struct Gallery(TileMap);

impl Game for Gallery {
    type Tuning = Tuning;
    const NAME: &str = "gallery";

    fn new(_: &Tuning, _: Start) -> Gallery {
        const LEGEND: &[(char, Tile)] = &[('#', Tile::solid(5))];
        Gallery(TileMap::read(&"############\n".repeat(12), 16.0, LEGEND).unwrap())
    }

    fn draw(&self, tuning: &Tuning, scene: &mut Scene) {
        scene.sky(Color::WHITE, Color::WHITE);
        match tuning.show {
            0 | 1 => (0..8).for_each(|frame| {
                let sheet = if tuning.show == 0 { &SHEET } else { &SMOOTH_SHEET };
                scene.sprite(sheet, vec2(8.0 + 16.0 * f64::from(frame), 64.0)).frame(frame).size(vec2(16.0, 128.0));
            }),
            2 => {
                scene.look_from(vec2(7.3, 20.6));
                scene.map(&self.0, &SMOOTH_SHEET);
            }
            3 => {
                scene.sprite(&RED, vec2(32.0, 64.0)).size(vec2(64.0, 128.0));
                scene.sprite(&BLUE, vec2(96.0, 64.0)).size(vec2(64.0, 128.0));
            }
            4 => {
                scene.write("Level {0}\n第 {0} 关", vec2(4.0, 10.0)).value(2).height(10.0).align(Align::Left);
                scene.write("跳上平台再跳下来。", vec2(124.0, 60.0)).height(10.0).align(Align::Right).wrap(45.0);
            }
            more => _ = scene.sprite(&DRAWINGS[more as usize - 5], vec2(64.0, 64.0)).size(vec2(128.0, 128.0)),
        }
    }

    fn draw_hud(&self, _: &Tuning, _: &mut Scene) {}
    fn tick(&mut self, _: Input, _: &Tuning, _: &mut Cues) {}
    fn field(_: &Tuning) -> Vec2 { vec2(128.0, 128.0) }
    fn score(&self) -> i64 { 0 }
    fn is_over(&self) -> bool { false }
    fn player(&self, _: &Tuning) -> Thing { Thing::new("nobody", Rect::default()) }
}
