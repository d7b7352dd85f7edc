// This is called before every tick. It returns the buttons to hold down.
function bot(state) {
  const hero = state.player;
  const feet = hero.y + hero.h;
  const distanceTo = (thing) => Math.abs(thing.x - hero.x);

  // Only enemies have health. It goes for the nearest, and never dodges. Can you do better?
  const enemies = state.entities.filter((thing) => "health" in thing && distanceTo(thing) < 300);
  const buttons = [];
  let way = 1;
  if (enemies.length > 0) {
    const target = enemies.reduce((nearest, enemy) => (distanceTo(enemy) < distanceTo(nearest) ? enemy : nearest));
    markBox(target.x, target.y, target.w, target.h, "red");
    way = target.x > hero.x ? 1 : -1;
    if (distanceTo(target) < 70) {
      buttons.push("+secondary");
    }
  }
  buttons.push(way > 0 ? "right" : "left");

  // It jumps where there is no level ground ahead. A jump goes higher while its button is held.
  const ahead = hero.x + hero.w / 2 + way * 30;
  markPoint(ahead, feet);
  const grounds = state.entities.filter((thing) => thing.kind === "ground");
  const isLevel = grounds.some((it) => it.x <= ahead && ahead < it.x + it.w && it.y >= feet);
  if (hero.standing && !isLevel) {
    console.log("jump at x =", Math.round(hero.x));
    buttons.push("+primary");
  } else if (hero.vy < 0) {
    buttons.push("primary");
  }
  return buttons;
}
