# This is called before every tick. It returns the buttons to hold down.
def bot(state):
    hero = state["player"]
    feet = hero["y"] + hero["h"]

    # Only enemies have health. It goes for the nearest, and never dodges. Can you do better?
    enemies = [thing for thing in state["entities"] if "health" in thing]
    enemies = [enemy for enemy in enemies if abs(enemy["x"] - hero["x"]) < 300]
    way, buttons = 1, []
    if enemies:
        target = min(enemies, key=lambda enemy: abs(enemy["x"] - hero["x"]))
        mark_box(target["x"], target["y"], target["w"], target["h"], "red")
        way = 1 if target["x"] > hero["x"] else -1
        if abs(target["x"] - hero["x"]) < 70:
            buttons.append("+secondary")
    buttons.append("right" if way > 0 else "left")

    # It jumps where there is no level ground ahead. A jump goes higher while its button is held.
    ahead = hero["x"] + hero["w"] / 2 + way * 30
    mark_point(ahead, feet)
    grounds = [thing for thing in state["entities"] if thing["kind"] == "ground"]
    is_level = any(it["x"] <= ahead < it["x"] + it["w"] and it["y"] >= feet for it in grounds)
    if hero["standing"] and not is_level:
        print("jump at x =", round(hero["x"]))
        buttons.append("+primary")
    elif hero["vy"] < 0:
        buttons.append("primary")
    return buttons
