"""A player who has only the page to go by, and only taps."""

import re

HOST = "lamplight.test"
ON_LOOPBACK = "--host", "127.0.0.1", "--host-name", HOST
_KEEP_SOCKETS = """
    const Real = WebSocket;
    window.WebSocket = class extends Real { constructor(url) { super(url); window.lastSocket = this; } };
"""
_OFFERED = """() => [...document.querySelectorAll("[data-choice]:not([aria-disabled]):not([aria-pressed])")]
    .map((button) => button.dataset.choice)"""
_FAULTS = """() => [
    ...[...document.querySelectorAll("button, summary, input")]
        .filter((one) => one.checkVisibility())
        .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44
            || !(one.innerText || one.ariaLabel || one.labels.length))
        .map((one) => `small or unnamed: ${one.outerHTML.slice(0, 120)}`),
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : []),
]"""


class Thumb:
    def __init__(self, browser, address):
        context = browser.new_context(viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True)
        context.add_init_script(_KEEP_SOCKETS)
        self.page, self.errors = context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("response", lambda one: one.ok or self.errors.append(f"{one.status} {one.url}"))
        self.page.on("console", lambda one: "Content Security" in one.text and self.errors.append(one.text))
        self.page.goto(address)

    def join(self, name, code=""):
        if code:
            self.page.get_by_label("The code").fill(code)
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Join").tap()

    @property
    def text(self):
        return self.page.inner_text("body")

    @property
    def faults(self):
        return self.page.evaluate(_FAULTS)

    def drop_link(self):
        self.page.evaluate("lastSocket.close()")

    def turn_to(self, page):
        self.page.locator("nav").get_by_text(page).tap()

    def uncover(self):
        if (cover := self.page.locator(".cover[aria-expanded=false]")).count():
            cover.tap()

    def tap(self, *patterns):
        """Tap the first choice on offer that fits a pattern, in their order. Returns its id."""
        offered = self.page.evaluate(_OFFERED)
        id = next((id for pattern in patterns for id in offered if re.fullmatch(pattern, id)), None)
        if id:
            button = self.page.locator(f'[data-choice="{id}"]').first
            try:
                if not button.is_visible():
                    self.page.locator("details", has=button).locator("summary").tap(timeout=1500)
                button.tap(timeout=1500)
            except Exception as error:
                if "Timeout" not in str(error):
                    raise
                return None  # Another player's move has taken it away.
        return id


def in_dossier(thumb):
    """Delivers the live card whatever its role, and votes for the first face."""
    thumb.uncover()
    wanted = ["go-on", "say", "ready", "vote", "vote/.*", "put-out/.*", "say-nothing", "pass"]
    if re.search("You hold the (Dossier|Launch Codes)! (?!Passing)", thumb.text):
        thumb.turn_to("Log")
        spymaster = re.search(r"(\w+) is the Spymaster", thumb.text)[1]
        thumb.turn_to("Play")
        # Not waited for: if its last tap has only just reached the table, the turn is over and the button gone.
        trade = thumb.page.get_by_label(f"Trade with {spymaster}")
        wanted[:0] = trade.evaluate_all("(buttons) => buttons.map((button) => button.dataset.choice)")
    return thumb.tap(*wanted)


def in_who_is_who(thumb):
    thumb.uncover()
    return thumb.tap("go-on", "swap/.*", "say", "say-nothing", "lead/.*", "send", "crew/.*", "play/.*", "discard/.*")


def in_awkward_guests(thumb):
    """Trades for a round, and then accuses at a guess."""
    thumb.uncover()
    if "the round is over" in thumb.text or "another chance" in thumb.text:
        thumb.turn_to("Solve")
        for part in ("murderer", "motive", "weapon"):
            thumb.tap(f"write/{part}/.*")
            thumb.page.wait_for_selector(f'[data-choice^="write/{part}"][aria-pressed]')
        tapped = thumb.tap("accuse")
        thumb.turn_to("Play")
        return tapped
    return thumb.tap("go-on", "ask", "subject/.*", "offer", "exchange", "bid/.*", "decline")


def in_begloomed(thumb):
    """Never moves in a fight, so the run is short."""
    answers = "confirm", "pick/.*", "boost/.*", "grab/.*", "discard/.*"
    return thumb.tap(*answers, "go-in", "fire", "end-turn", "loot", "leave")
