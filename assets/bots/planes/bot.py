# This is called before every tick. It returns the buttons to hold down.
def bot(state):
    craft = state["player"]
    middle = craft["x"] + craft["w"] / 2
    buttons = ["primary"]

    # Only enemies have health. y grows downward, so a smaller y is further ahead.
    enemies = [thing for thing in state["entities"] if "health" in thing]
    enemies = [enemy for enemy in enemies if enemy["y"] < craft["y"] - 150]
    if not enemies:
        return buttons

    # It flies under the lowest enemy, and never looks at a bullet. Can you do better?
    target = max(enemies, key=lambda enemy: enemy["y"])
    mark_box(target["x"], target["y"], target["w"], target["h"], "red")
    distance = target["x"] + target["w"] / 2 - middle
    if distance < -8:
        buttons.append("left")
    elif distance > 8:
        buttons.append("right")
    else:
        print("under a", target["kind"])
    return buttons
