"""A walk through every screen and dialog, in any language."""

from collections.abc import Iterator

from playwright.sync_api import Page

import chickenyard
from chickenyard.core.languages import Language
from chickenyard.core.messages import Text, say
from chickenyard.games.chickenfoot.ui.pad.words import words as pad_words
from chickenyard.screens.parents import PASSWORD
from chickenyard.screens.together.words import words as together_words
from chickenyard.screens.words import words
from chickenyard.storage import links, saves

from .driving import autoplay, settle, wait_for

NAME = "Zoë"  # of the first player


class Tour:
    """Each step yields its name while it is on the screen."""

    def __init__(self, page: Page, site: str, language: Language) -> None:
        self.page, self.site, self.language = page, site, language

    def __iter__(self) -> Iterator[str]:
        games = (self._race, self._dominoes, self._others, self._together, self._pad)
        for part in (self._menu, *games, self._kept):
            yield from part()

    def _menu(self) -> Iterator[str]:
        self._go("")
        self.page.get_by_text(self._said(words("menu.offline"))).wait_for()
        yield "menu"
        self._press(words("settings"))
        self.page.locator("dialog#settings").wait_for()
        yield "settings"
        self._press(words("menu.about"))
        self.page.locator("dialog#about").wait_for()
        yield "about"
        self._go("")
        self._more()
        yield "card-more"
        self._press(words("lessons"))
        self.page.locator("dialog#lessons").wait_for()
        yield "card-lessons"
        self._go("")
        self._press(words("parents"))
        self.page.locator("dialog input").wait_for()
        yield "gate"
        self.page.keyboard.type(PASSWORD)
        self.page.locator("dialog select").first.wait_for()
        yield from self._then_close("parents")

    def _race(self) -> Iterator[str]:
        self._set_up(0)
        yield "race-setup"
        for part in ("chicken", "player"):
            self.page.locator(f".nest .{part}").last.click()
            self.page.locator(f".nest .{part}[aria-pressed=true]").wait_for()
            yield f"choosing-{part}"
        self._start()
        autoplay(self.page, moves=3)
        yield "race"
        yield from self._dialogs(race_lessons=words("lessons"))
        autoplay(self.page)
        yield "race-won"
        self._press(words("replay"))
        yield "replay"

    def _dominoes(self) -> Iterator[str]:
        self._go("")
        self._set_up(2)
        yield "setup"
        self.page.locator("#to-rules").click()
        self.page.locator("#option-rounds").select_option("2")
        self._press(words("sets.keep"))
        self.page.locator("#set-name").wait_for()
        yield "house-rules"
        self._press(words("link.share"))
        self.page.locator("dialog#share").wait_for()
        yield from self._then_close("rules-link")
        self.page.locator("dialog#house-rules").wait_for()
        self._start()
        yield "dominoes-early"
        autoplay(self.page, moves=14)
        self._press(words("table.hint"))
        self.page.locator("#toast p").wait_for()
        yield "hint"
        yield from self._dialogs(more=words("table.more"), lessons=words("lessons"))
        for name in ("scores", "log"):
            self._press(words("table.more"))
            self._press(words(name))
            self.page.locator("dialog:not(#extras)").wait_for()
            yield from self._then_close(name)
        yield from self._share()
        autoplay(self.page, until="[data-sheet]")
        yield "round-over"
        self._press(words("review"))
        self.page.get_by_text(self._said(words("review.fair"))).wait_for()
        yield from self._then_close("review")
        autoplay(self.page)
        yield "dominoes-won"

    def _share(self) -> Iterator[str]:
        self._press(words("table.more"))
        self._press(words("link.share"))
        for way in ("link", "file", "embed"):
            name = words(f"share.{way}")
            self._press(name)
            self.page.get_by_role("button", name=self._said(name), pressed=True).wait_for()
            yield f"share-{way}"
        self.page.locator("dialog .head button").click()

    def _others(self) -> Iterator[str]:
        self._go("game=chickenfoot&seats=human,human,human&seed=1")
        settle(self.page)
        yield "curtain"
        self._go("game=chickenfoot&daily=2026-12-26")
        settle(self.page)
        yield "daily"
        autoplay(self.page)
        yield from self._dialogs(daily_result=words("daily.result"))
        self._go("puzzle=1", links.write(saves.GameRecord(_position_with_a_choice())))
        settle(self.page)
        yield "puzzle"
        autoplay(self.page, until="[data-judging]")
        yield "puzzle-judged"
        self._go("game=chacha&embed=1")
        wait_for(self.page, "menu")
        yield "poster"
        self._go("", "#save=eNo")
        wait_for(self.page, "error")
        yield "failure"

    def _together(self) -> Iterator[str]:
        self._go("game=chickenfoot&seats=human,remote,remote&seed=1")
        settle(self.page)
        yield "asking"
        self._press(together_words("yes.invite"))
        self.page.locator("[data-invitation]").first.wait_for()
        yield "inviting"
        self._press(together_words("invite.on"))
        self.page.locator(".inviting").wait_for(state="detached")
        yield "together"
        for name, way in {
            "invitation": "invitation",
            "send-move": "send",
            "leave": "leave",
        }.items():
            self._press(words("table.more"))
            self._press(together_words("players"))
            self.page.locator("dialog#players").wait_for()
            if name == "invitation":
                yield "players"
            self._press(together_words(way))
            self.page.locator(f"dialog#{name} :is(textarea, .foot)").first.wait_for()
            yield name
            self.page.reload()

    def _pad(self) -> Iterator[str]:
        self._go("")
        self._more()
        self.page.locator("[data-pad]").click()
        settle(self.page)
        self.page.locator("#form input").first.fill(NAME)
        self._press(pad_words("people.done"))
        self.page.locator("#form input").first.wait_for(state="detached")
        self.page.keyboard.type("12\n")
        settle(self.page)
        yield "pad"
        for tab in ("tiles", "sheet", "people"):
            name = pad_words(f"tab.{tab}")
            self._press(name)
            self.page.get_by_role("button", name=self._said(name), pressed=True).wait_for()
            yield f"pad-{tab}"

    def _kept(self) -> Iterator[str]:
        self._go("")
        self.page.get_by_text(self._said(words("menu.offline"))).wait_for()
        yield "menu-begun"
        self._press(words("menu.saved"))
        self.page.locator("#saved-list li").first.wait_for()
        yield "saved"
        self._press(words("record"))
        self.page.locator("dialog#record").wait_for()
        yield "record"

    def _go(self, query: str, fragment: str = "") -> None:
        self.page.goto("about:blank")
        self.page.goto(f"{self.site}?lang={self.language.code}&speed=instant&{query}{fragment}")

    def _said(self, phrase: Text) -> str:
        return say(phrase, self.language)

    def _press(self, name: Text) -> None:
        self.page.get_by_role("button", name=self._said(name), exact=True).last.click()

    def _set_up(self, card: int) -> None:
        self.page.locator(".card").nth(card).locator(".card-tools button").first.click()
        self.page.locator(".nest input").first.fill(NAME)

    def _more(self) -> None:
        self.page.locator(".card-tools button").last.click()
        self.page.locator("dialog#card-more").wait_for()

    def _start(self) -> None:
        self.page.locator("dialog .foot .primary").click()
        wait_for(self.page, "your-move")

    def _dialogs(self, **buttons: Text) -> Iterator[str]:
        for name, button in buttons.items():
            self._press(button)
            self.page.locator("dialog").wait_for()
            yield from self._then_close(name.replace("_", "-"))

    def _then_close(self, name: str) -> Iterator[str]:
        yield name
        self.page.locator("dialog .head button").click()


def _position_with_a_choice() -> chickenyard.Game[chickenyard.View]:
    game = chickenyard.new("chickenfoot", players=2, seed=1)
    while len(game.moves) < 10 or len(game.legal_moves()) < 4:
        game.play(game.legal_moves()[0])
    return game
