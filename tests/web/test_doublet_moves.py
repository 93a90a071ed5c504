"""A doublet whose rows differ in length, in the browser."""

from playwright.sync_api import expect

import letterloom


def test_a_saved_doublet_takes_every_move_and_ticks_the_letters_that_match_the_goal(tmp_path, visit):
    letterloom.save(letterloom.make_doublet(start="seed", end="tree", moves="all"), tmp_path / "a.html")
    assert (tmp_path / "a.html").stat().st_size < 300_000
    page = visit((tmp_path / "a.html").as_uri())
    page.get_by_label("Next word").click()
    for word in ("see", "tee", "teen", "ten", "net", "nest"):
        page.keyboard.insert_text(word)
        page.keyboard.press("Enter")
    rows = page.get_by_label("Your ladder").locator("li")
    expect(rows).to_have_count(7)
    expect(rows.nth(3).locator(".matches")).to_have_text(["T", "E"])
    expect(rows.nth(3)).to_contain_text("matching the goal at letter 1, 3")
