// This is called before every tick. It returns the buttons to hold down.
function bot(state) {
  const craft = state.player;
  const middle = craft.x + craft.w / 2;
  const buttons = ["primary"];

  // Only enemies have health. y grows downward, so a smaller y is further ahead.
  const enemies = state.entities.filter((it) => "health" in it && it.y < craft.y - 150);
  if (enemies.length === 0) {
    return buttons;
  }

  // It flies under the lowest enemy, and never looks at a bullet. Can you do better?
  const target = enemies.reduce((lowest, enemy) => (enemy.y > lowest.y ? enemy : lowest));
  markBox(target.x, target.y, target.w, target.h, "red");
  const distance = target.x + target.w / 2 - middle;
  if (distance < -8) {
    buttons.push("left");
  } else if (distance > 8) {
    buttons.push("right");
  } else {
    console.log("under a", target.kind);
  }
  return buttons;
}
