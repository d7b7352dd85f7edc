use super::*;
use crate::engine::Random;

const LEGEND: &[(char, Tile)] =
    &[('#', Tile::solid(0).covered(1)), ('=', Tile::one_way(2)), ('^', Tile::open(3)), ('o', Tile::MARKER)];
const ROOM: &str = "\
..#.....
....o..#
.===...#
......^#
####.###";

fn room() -> TileMap {
    TileMap::read(ROOM, 10.0, LEGEND).unwrap()
}

fn body(x: f64, y: f64) -> Rect {
    Rect::new(x, y, 6.0, 8.0)
}

#[test]
fn a_level_is_the_same_however_an_editor_saves_it() {
    for saved in [
        format!("\u{feff}{}\r\n", ROOM.replace('\n', "\r\n")),
        format!("\n  \n{}\n\n", ROOM.replace('\n', " \t\n")),
        ROOM.replace('\n', "\r"),
        ROOM.replace("..#.....", "..#"),
    ] {
        assert_eq!(TileMap::read(&saved, 10.0, LEGEND).unwrap().signs, room().signs, "{saved:?}");
    }
}

#[test]
fn a_wrong_sign_is_named_with_its_place() {
    let refusal = |text, size| TileMap::read(text, size, LEGEND).unwrap_err().to_string();
    assert_eq!(refusal("\n##\n.＃", 10.0), "line 3: \"＃\" in column 2 is no tile; choose from . # = ^ o");
    assert!(refusal("#\t#", 10.0).starts_with("line 1: \"\\t\" in column 2"));
    for (text, size) in [(" \n", 10.0), ("#", 0.0), ("#", -1.0), ("#", f64::NAN)] {
        assert!(refusal(text, size).starts_with("a map needs"));
    }
}

#[test]
fn walls_floors_ceilings_and_the_sides_stop_a_body_of_any_speed() {
    for (from, velocity, to, is_on_ground) in [
        (body(50.0, 31.0), vec2(1e9, 0.0), body(64.0, 31.0), false),
        (body(50.0, 31.0), vec2(-1e9, 0.0), body(0.0, 31.0), false),
        (body(50.0, 0.0), vec2(1e9, 0.0), body(74.0, 0.0), false),
        (body(52.0, -500.0), vec2(0.0, 1e9), body(52.0, 32.0), true),
        (body(22.0, 32.0), vec2(0.0, -1e9), body(22.0, 10.0), false),
    ] {
        assert_eq!(room().slide(from, velocity), Slide { body: to, velocity: Vec2::ZERO, is_on_ground });
    }
    assert_eq!(room().slide(body(42.0, 32.0), vec2(0.0, 100.0)).body.y, 132.0, "a pit is open");
}

#[test]
fn a_one_way_tile_holds_only_what_falls_on_it_from_above() {
    let (map, fall) = (room(), vec2(0.0, 50.0));
    assert_eq!(map.slide(body(12.0, 0.0), fall).body.bottom(), 20.0);
    assert_eq!(map.slide(body(12.0, 13.0), fall).body.bottom(), 40.0);
    assert_eq!(map.drop_through(body(12.0, 12.0), fall).body.bottom(), 40.0);
    assert_eq!(map.slide(body(0.0, 21.0), vec2(20.0, -5.0)).body, body(20.0, 16.0));
}

#[test]
fn no_walk_ends_inside_a_wall_or_catches_on_the_floor() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let size = random.between(7.0, 40.0);
        let map = TileMap::read("#..#..\n#.....\n#.#.=#\n######", size, LEGEND).unwrap();
        let mut body = Rect::new(size * 1.1, size * 1.1, size * random.between(0.2, 0.9), size * 0.7);
        for _ in 0..200 {
            body = map.slide(body, vec2(random.between(-2.0, 2.0), random.between(-1.0, 2.0)) * size).body;
            assert!(map.find_in(body, '#').next().is_none() && body.y < 3.0 * size, "{body:?} of {size}");
        }
        let floor = TileMap::read("......\n######", size, LEGEND).unwrap();
        let mut walker = Rect { x: 0.0, y: size - body.h, ..body };
        for _ in 0..40 {
            let slide = floor.slide(walker, vec2(size / 10.0, 0.5));
            assert!(slide.is_on_ground && slide.velocity.x > 0.0, "{slide:?} of {size}");
            walker = slide.body;
        }
    }
}

#[test]
fn tiles_are_found_cleared_and_pictured() {
    let mut map = room();
    let coin = Rect::new(40.0, 10.0, 10.0, 10.0);
    assert_eq!(map.find('o').collect::<Vec<_>>(), [coin]);
    assert_eq!([34.0, 34.1].map(|x| map.find_in(body(x, 10.0), 'o').count()), [0, 1]);
    for point in [vec2(-1.0, 5.0), vec2(80.0, 49.0), coin.center()] {
        map.clear(point);
    }
    assert_eq!((map.find('o').count(), map.find('#').count()), (0, 11));
    let frames: Vec<u32> =
        room().pictures(Rect::new(35.0, 15.0, 99.0, 20.0)).map(|(_, frame)| frame).collect();
    assert_eq!(frames, [0, 2, 1, 3, 1]);
}

#[test]
fn the_camera_follows_within_the_map() {
    let seen = |x, y| room().camera(vec2(x, y), vec2(40.0, 20.0));
    assert_eq!(
        [seen(0.0, 0.0), seen(45.0, 25.0), seen(99.0, 99.0)],
        [Vec2::ZERO, vec2(25.0, 15.0), vec2(40.0, 30.0)]
    );
    assert_eq!(room().camera(vec2(70.0, 0.0), vec2(100.0, 80.0)), vec2(-10.0, -15.0));
}
