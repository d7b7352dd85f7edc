// This is called before every tick. It returns the buttons to hold down.
function bot(state) {
  const bird = state.player;

  // The pipes come in pairs from left to right: the upper one, then the lower one.
  const pipes = state.entities.filter((thing) => thing.kind === "pipe");
  const ahead = pipes.filter((pipe) => pipe.x + pipe.w > bird.x);

  // y grows downward. The bird should stay above this line.
  let floor = 330;
  if (ahead.length > 0) {
    const [upper, lower] = ahead;
    floor = (upper.h + lower.y) / 2;
  }
  markLine(0, floor, 420, floor);

  // It flaps in the middle of the gap, and a flap lifts it a long way. Can you do better?
  if (bird.y + bird.h > floor && bird.vy > 0) {
    console.log("flap at y =", Math.round(bird.y));
    // Only "primary" flaps. "up" and the other arrows do nothing, except in the preset remix.
    return ["primary"];
  }
  return [];
}
