# This is called before every tick. It returns the buttons to hold down.
def bot(state):
    bird = state["player"]

    # The pipes come in pairs from left to right: the upper one, then the lower one.
    pipes = [thing for thing in state["entities"] if thing["kind"] == "pipe"]
    ahead = [pipe for pipe in pipes if pipe["x"] + pipe["w"] > bird["x"]]

    # y grows downward. The bird should stay above this line.
    floor = 330
    if ahead:
        upper, lower = ahead[0], ahead[1]
        floor = (upper["h"] + lower["y"]) / 2
    mark_line(0, floor, 420, floor)

    # It flaps in the middle of the gap, and a flap lifts it a long way. Can you do better?
    if bird["y"] + bird["h"] > floor and bird["vy"] > 0:
        print("flap at y =", round(bird["y"]))
        # Only "primary" flaps. "up" and the other arrows do nothing, except in the preset remix.
        return ["primary"]
    return []
