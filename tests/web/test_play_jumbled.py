from playing import ends, enter, press, says
from playwright.sync_api import expect

import letterloom


def grip(page, row):
    return page.get_by_role("button", name=f"Move row {row}")


def middle(element):
    box = element.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def lies(page, words):
    expect(page.locator(".jumble .tiles .spoken")).to_have_text(words)


def test_rungs_move_by_finger_tap_and_key_and_stay_moved(play, phone):
    page, puzzle = play("jumbled-ladder", phone, rungs=6)
    first, a, b, c, d, last = (puzzle["rungs"][rung]["word"] for rung in puzzle["shown"])
    page.get_by_label("Row 1, 4 letters").click()
    enter(page, "zzzz")
    says(page, "ZZZZ is not in the ladder.")
    screen, places = page.context.new_cdp_session(page), [middle(grip(page, row)) for row in (1, 3)]
    for kind, points in (("Start", places[:1]), ("Move", places[1:]), ("End", [])):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    says(page, "now on row 3")
    page.get_by_label("Row 1, 4 letters").click()
    enter(page, b, c, a)
    lies(page, [first, b, c, a, last])
    grip(page, 3).tap()
    grip(page, 1).tap()
    lies(page, [first, a, b, c, last])
    grip(page, 1).focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowDown")
    expect(grip(page, 2)).to_be_focused()
    page.reload()
    lies(page, [first, b, a, c, last])
    press(page, "Hint: row 4")
    press(page, "Reveal: row 4")
    lies(page, [first, b, a, c, d, last])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_saved_page_is_won_by_dragging(visit, tmp_path):
    puzzle = letterloom.make_jumbled_ladder(seed=2, moves="all")
    letterloom.save(puzzle, tmp_path / "p.html")
    page, order = visit((tmp_path / "p.html").as_uri()), list(puzzle.shown)
    page.get_by_label("Row 1, ").first.click()
    for rung in order[1:-1]:
        page.keyboard.type(puzzle.rungs[rung].word)
    says(page, "Now put the rungs in order.")
    for rung in range(1, len(order) - 1):
        if (row := order.index(rung)) != rung:
            grip(page, row).drag_to(grip(page, rung))
            order.insert(rung, order.pop(row))
    ends(page, "You put the ladder in order!")
    expect(page.locator(".joined")).to_have_count(len(order) - 1)
