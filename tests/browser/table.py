"""Play a table's events through its page, as a player would."""

from playwright.sync_api import expect


def seat(page, setup):
    page.locator(f'[name="act"][value="{setup["act"]}"]').check()
    page.fill('[name="percee"]', str(setup["percee"]))
    page.fill('[name="date"]', setup["date"])
    for number, player in enumerate(setup["players"], 1):
        page.fill(f'[name="name{number}"]', player["name"])
        for title in ("gardien", "victime"):
            page.locator(f'[name="{title}{number}"]').set_checked(player.get(title, False))
    page.get_by_role("button", name="Commencer la partie").click()
    logged(page, 1)


def logged(page, events):
    expect(page.locator(".game")).to_have_attribute("data-events", str(events))


def enter(page, event):
    """Returns how many taps it took, numbers aside."""
    before = int(page.locator(".game").get_attribute("data-events"))
    taps = _answer(page, event) if "to" in event else _correct(page, event)
    logged(page, before + 1)
    return taps


def _correct(page, event):
    box = page.locator(f'[name="player.{event["player"]}.{event["set"]}"]')
    box.locator("..").get_by_role("button").nth(int(event["value"] > int(box.input_value()))).click()
    return 0


def _answer(page, event):
    form, values = page.locator(f'[data-question="{event["to"]}"]'), event.get("values", {})
    if list(values) == ["n"]:
        form.locator(f'[data-digit="{values["n"]}"]').click()
        return 0
    for name, value in values.items():
        if type(value) is int:
            form.locator(f'[name="{name}"]').fill(str(value))
        else:
            form.locator(f'[name="{name}"]' + f'[value="{value}"]' * isinstance(value, str)).check()
    form.locator(f'[data-tap="{event["tap"]}"]').click()
    return 1 + sum(type(value) is not int for value in values.values())
