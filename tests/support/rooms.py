"""Getting into and around a room through its pages, as a person does."""

from playwright.sync_api import expect


def expect_phase(page, phase):
    expect(page.locator("body")).to_have_attribute("data-phase", phase)


def expect_link(page, state):
    expect(page.locator("body")).to_have_attribute("data-link", state)


def press(page, key):
    """Presses the room's button with that message id, in the sheet on top if one is open."""
    sheets = page.locator("dialog")
    (sheets.last if sheets.count() else page).locator(f'[data-key="{key}"]:visible').click()


def choose(page, key):
    """Chooses an item of the room's menu."""
    page.click("#menu-toggle")
    press(page, key)


def confirm(page):
    page.locator("dialog .dialog-actions .primary").click()


def make_room(page, url, game="aien", name="主"):
    """From the home page to the lobby. Returns the room's code."""
    page.goto(url)
    page.click(f"[data-game={game}][data-start=friends]")
    page.fill("dialog [name=nickname]", name)
    page.click("dialog .primary")
    expect_phase(page, "lobby")
    return page.url.rpartition("/")[2]


def join(page, url, code, name):
    page.goto(f"{url}/r/{code}")
    expect_phase(page, "join")
    page.fill("#door-name", name)
    page.click("#door-enter")
    expect_link(page, "online")
    return page


def open_chat(page):
    if not page.is_visible("#chat-text"):
        page.click("#chat-toggle")


def chat(page, text):
    open_chat(page)
    page.fill("#chat-text", text)
    page.press("#chat-text", "Enter")


class Wire:
    """A page's sockets, which can go dead without closing, as on a phone that has slept."""

    def __init__(self, page, *, deaf_at_first=False):
        self.sockets = []
        self._deaf_at_first = deaf_at_first
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, near):
        far, passes = near.connect_to_server(), {"up": True}
        passes["down"] = bool(self.sockets) or not self._deaf_at_first
        near.on_message(lambda message: passes["up"] and far.send(message))
        far.on_message(lambda message: passes["down"] and near.send(message))
        near.on_close(lambda *_: passes["up"] and far.close())
        self.sockets.append(passes)

    def cut(self, *, up=True):
        """The current socket loses what comes down it, and with `up` what goes up it too."""
        self.sockets[-1].update(down=False, up=not up)
