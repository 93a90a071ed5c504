"""What a player does on a page, and is told."""

from playwright.sync_api import expect

WON = "You found every word!"


def ends(page, words):
    expect(page.get_by_role("region", name="Result")).to_contain_text(words)


def enter(page, *words):
    for word in words:
        page.keyboard.type(word + "\n")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, words):
    expect(page.locator(".status")).to_contain_text(words)


def by_finger(page, start, end):
    screen = page.context.new_cdp_session(page)
    for kind, points in (("Start", [centre(page, start)]), ("Move", [centre(page, end)]), ("End", [])):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def cell(page, at):
    return page.get_by_role("row").nth(at[0]).get_by_role("gridcell").nth(at[1])


def centre(page, at):
    box = cell(page, at).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
