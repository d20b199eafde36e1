from playwright.sync_api import expect


def test_the_api_page_tries_a_call_with_a_token(page, site_under_test):
    player = site_under_test.guest().player
    page.goto("/api/v1/docs/")
    expect(page.get_by_text("/ws/v1/games/{id}/")).to_be_visible()

    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".auth-container input").fill(player["token"])
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close", exact=True).last.click()

    page.get_by_text("Get another token").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text(player["id"])
