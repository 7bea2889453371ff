"""Every screen in every language, and choosing one."""

import json
import re

import pytest
from playwright.sync_api import expect

from chickenyard.core.languages import ENGLISH, LANGUAGES, Language
from chickenyard.core.messages import fields_of
from chickenyard_dev.browser.driving import autoplay, from_more, moves, settle, wait_for
from chickenyard_dev.browser.hosts import hosting
from chickenyard_dev.browser.storage import stored_games
from chickenyard_dev.browser.tour import NAME, Tour
from chickenyard_dev.catalogues import catalogues
from chickenyard_site import translations
from chickenyard_site.assemble import assemble

from .modules import site_with
from .touching import SHARED, SMALL_PHONE

TITLES = {"en": "Chicken Yard", "de": "Hühnerhof", "es": "El Gallinero", "fr": "La Basse-cour"}

# No letter of it is ASCII, each is about as wide as its original, and every vowel is doubled.
LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéîøñìïåíæãóþôíšìúýæûÿžÁÞÇÐÉÞÖÑÌÏÅÍÆÃÓÞÔÞŠÝÚÝÆÛÝŽ",
)

READ_THE_SCREEN = """() => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const texts = [], overflows = [], tiny = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    const holder = element.closest(".verbatim") ? element.parentElement : element;
    if (!data.trim() || element.closest("textarea")) continue;
    if (!isShown(element.closest("select") ?? holder)) continue;
    texts.push({ text: data, isMarked: Boolean(element.closest("[translate=no], svg")) });
    if (element.closest(".unseen, svg, option")) continue;
    if (parseFloat(getComputedStyle(element).fontSize) < 12) tiny.push(data);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    for (let around = holder; around; around = around.parentElement) {
      const style = getComputedStyle(around), box = around.getBoundingClientRect();
      if (style.textOverflow === "ellipsis" || around.matches(".body:has(table), #sheet")) break;
      if (["inline", "contents"].includes(style.display)) continue;
      const isWider = text.left < box.left - 2 || text.right > box.right + 2;
      const isTaller = around.matches("button") && text.bottom > box.bottom + 3;
      if (isWider || isTaller) overflows.push(data);
    }
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const select of top.querySelectorAll(".field > select")) {
    pen.font = getComputedStyle(select).font;
    const label = select.selectedOptions[0].text;
    const isCut = pen.measureText(label).width > select.clientWidth - 24;
    if (isCut && select.offsetWidth < select.parentElement.clientWidth) overflows.push(label);
  }
  const spoken = [...top.querySelectorAll("*")].filter(isShown).flatMap((element) =>
    ["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""));
  const menu = document.querySelector("#menu");
  if (menu && menu.scrollHeight > menu.clientHeight) overflows.push("the menu");
  return { texts, tiny, overflows: [...new Set(overflows)], spoken: [document.title, ...spoken] };
}"""


def lengthened(wording):
    return "".join(
        re.sub("[aeiou]", r"\g<0>\g<0>", text).translate(LETTERS) + (f"{{{name}}}" if name else "")
        for text, name, _, _ in fields_of(wording)
    )


def pseudo_language():
    entries = {
        catalogue.name: {
            name: [*map(lengthened, [entry] if isinstance(entry, str) else entry)]
            for name, entry in catalogue.english.items()
        }
        for english in catalogues().values()
        for catalogue in english
    }
    return Language("qps", entries, ENGLISH.plurals)


@pytest.mark.slow
@pytest.mark.own_profile
def test_no_text_bypasses_the_catalogues_or_overflows_when_it_is_longer(new_page, monkeypatch):
    pseudo = pseudo_language()
    monkeypatch.setattr(translations, "compiled", lambda: [pseudo])
    monkeypatch.setitem(LANGUAGES, pseudo.code, pseudo)
    not_ours = rf"{NAME}|PNG|SVG|English|Deutsch|Español|Français|Dec|[AP]M"
    page, bypassing, overflowing = new_page(SMALL_PHONE), {}, {}
    page.clock.set_fixed_time("2026-12-26T10:00:00")
    with hosting(assemble(is_draft=True)) as host:
        for step in Tour(page, host.url, pseudo):
            screen = page.evaluate(READ_THE_SCREEN)
            texts = [*(each["text"] for each in screen["texts"]), *screen["spoken"]]
            assert any("é" in text for text in texts), step
            english = (text for text in texts if re.search("[a-zA-Z]", re.sub(not_ours, "", text)))
            bypassing |= dict.fromkeys(english, step)
            overflowing |= dict.fromkeys(screen["overflows"], step)
    assert bypassing == {}
    assert overflowing == {}


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_both_games_are_played_out_and_every_screen_fits_a_small_phone(new_page, host, code):
    page, overflowing, unmarked, marked = new_page(SMALL_PHONE), {}, {}, 0
    for step in Tour(page, host.url, LANGUAGES[code]):
        assert page.get_attribute("html", "lang") == code
        if step.endswith("-won"):
            assert settle(page) == "over"
        screen = page.evaluate(READ_THE_SCREEN)
        overflowing |= dict.fromkeys(screen["overflows"], step)
        assert screen["tiny"] == [], step
        names = [
            each for each in screen["texts"] if re.search(rf"{NAME}|\b\d+-\d+\b", each["text"])
        ]
        unmarked |= {each["text"]: step for each in names if not each["isMarked"]}
        marked += len(names)
    assert overflowing == {}
    assert unmarked == {}
    assert marked > 30


@pytest.mark.parametrize(
    ("browser_speaks", "query", "code"),
    [
        (["de-AT"], "", "de"),
        (["nl", "fr-CA", "en"], "", "fr"),
        (["it", "fil"], "", "en"),
        (["de"], "?lang=es", "es"),
        (["en"], "?speed=fast&amp;lang=FR-ca", "fr"),
        (["en"], "?speed=fast%26lang%3Dde", "de"),
        (["es"], "?lang=tlh&slang=de", "es"),
    ],
)
def test_the_first_word_shown_is_in_the_chosen_language(
    new_page, host, complaints, browser_speaks, query, code
):
    page = new_page()
    page.route("**/runtime/*", lambda route: route.abort())
    page.add_init_script(f"""
      Object.defineProperty(navigator, "languages", {{ value: {json.dumps(browser_speaks)} }});
      window.seen = "";
      const note = () => (seen += document.body ? document.title + document.body.innerText : "");
      new MutationObserver(note).observe(document, {{ subtree: true, childList: true }});""")
    page.goto(host.url + query)
    expect(page.locator("#failure h1")).to_be_visible()
    assert page.get_attribute("html", "lang") == code
    seen = page.evaluate("seen")
    assert [each for each in TITLES if TITLES[each] in seen] == [code]
    assert ("Opening the gate" in seen) == ("That did not work" in seen) == (code == "en")
    manifest = page.request.get(host.url + page.get_attribute("[rel=manifest]", "href"))
    assert manifest.json()["name"] == page.title() == TITLES[code]
    page.close()
    complaints.clear()


def test_a_change_takes_effect_in_the_middle_of_a_game_and_is_remembered(new_page, host):
    page = new_page()
    page.goto(f"{host.url}?{SHARED}&speed=instant&lang=en")
    autoplay(page, moves=6)
    autoplay(page, until="#hand .piece")
    page.locator("#hand .piece").first.wait_for()
    (before,) = stored_games(page)
    from_more(page, "Settings")
    expect(page.locator("#language option")).to_have_text(
        ["English", "Deutsch", "Español", "Français"]
    )
    page.locator("#language").focus()
    page.keyboard.press("ArrowDown")
    expect(page.locator("dialog h2")).to_have_text("Einstellungen")
    expect(page.locator("#facts")).to_contain_text("Vorrat")
    expect(page.locator("#language")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#hand .piece").first).to_be_visible()
    assert [(each["id"], each["save"]) for each in stored_games(page)] == [
        (before["id"], before["save"])
    ]
    page.reload()
    assert autoplay(page, moves=9) == "your-move"
    assert page.title() == "Hühnerfuß: Hühnerhof"
    page.goto(host.url)
    page.get_by_role("button", name="Gespeichert", exact=True).click()
    expect(page.locator("#saved-list")).to_contain_text("Rot, Blau und Gelb")
    expect(page.locator("#saved-list")).to_contain_text(re.compile(r"Bei Zug \d+, \d\d\.\d\d\.20"))


def test_a_change_while_bots_play_loses_no_move(new_page, host):
    page = new_page()
    page.goto(f"{host.url}?game=chickenfoot&seats=easy,easy&seed=1&rounds=1&speed=fast")
    page.locator("#view .domino").nth(1).wait_for()
    page.evaluate("""() => {
      const root = document.documentElement;
      window.shown = [Number(root.dataset.moves)];
      new MutationObserver(() => shown.push(Number(root.dataset.moves)))
        .observe(root, { attributeFilter: ["data-moves"] });
    }""")
    from_more(page, "Settings")
    page.locator("#language").select_option("es")
    expect(page.locator("#facts")).to_contain_text("Pozo")
    page.keyboard.press("Escape")
    page.locator("#view .domino").nth(moves(page) + 2).wait_for()
    shown = page.evaluate("shown")
    assert shown == list(range(shown[0], shown[-1] + 1))
    expect(page.locator("#last-move")).to_contain_text(re.compile("pone|roba|pasa"))


def test_every_language_is_there_offline_and_in_the_single_file(menu, site, host, tmp_path):
    single = tmp_path / "chicken-yard.html"
    single.write_bytes(site[single.name])
    host.deploy({})
    menu.context.set_offline(True)
    for address in (host.url, single.as_uri()):
        for code, prompt in {"de": "finde", "es": "busca", "fr": "trouve"}.items():
            menu.goto(f"{address}?game=chacha&seed={ord(code[0])}&speed=instant&lang={code}")
            expect(menu.locator("#prompt")).to_contain_text(prompt)


def test_a_bloggers_line_may_name_a_language(blog, host):
    page = blog(f'<script src="{host.url}embed.js" data-game="chacha" data-lang="fr"></script>')
    expect(page.locator("iframe")).to_have_attribute("title", "La Basse-cour")
    frame = page.frame_locator("iframe")
    expect(frame.locator("#poster")).to_contain_text(re.compile(r"\d,\d\sMo"))
    frame.get_by_role("button", name="Jouer").click()
    expect(frame.locator("#prompt")).to_contain_text("trouve")


def test_the_licences_page_leads_back_in_the_readers_language(new_page, host):
    page = new_page(locale="es-MX")
    page.goto(host.url)
    wait_for(page, "menu")
    page.get_by_role("button", name="Ajustes").click()
    page.get_by_role("button", name="Acerca de").click()
    page.get_by_role("link", name="Licencias").click()
    expect(page.get_by_role("link")).to_have_text(["Volver a El Gallinero"])


def test_a_regional_catalogue_is_chosen_for_its_region_and_stands_in_for_its_language(new_page):
    page = new_page()
    with hosting(site_with("app/language.js")) as host:
        page.goto(host.url)
        page.evaluate("window.TITLES = { en: '', de: '', 'pt-BR': '' }")
        tags = ["pt-BR", "pt_br", "pt-PT", "pt", "de-AT", "nl"]
        chosen = page.evaluate("(tags) => tags.map(module.spoken)", tags)
    assert chosen == ["pt-BR", "pt-BR", "pt-BR", "pt-BR", "de", None]
