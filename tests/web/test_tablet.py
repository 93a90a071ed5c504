"""A saved page on an upright tablet."""

from playwright.sync_api import expect

import letterloom


def test_a_word_search_takes_the_width_with_its_list_in_sight(visit, tmp_path):
    letterloom.save(letterloom.make_search(theme="birds", size=15, seed=1), path := tmp_path / "a.html")
    page = visit(path.as_uri(), viewport={"width": 768, "height": 1024}, has_touch=True, is_mobile=True)
    assert page.get_by_role("gridcell").first.bounding_box()["width"] >= 44
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("listitem").last).to_be_in_viewport()
