"""The script line after blogs have been at it, and posts from real Hugo and real Jekyll."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from chickenyard.storage import parameters
from chickenyard_dev.browser import blogs
from chickenyard_dev.browser.driving import autoplay
from chickenyard_dev.browser.hosts import hosting, post
from chickenyard_site.tools import ROOT, BuildError

from .test_embedding import frame_of, press_play

LONG = "Ab0-_" * 1500
ADDED = 'data-cfasync="false" data-minify="1" data-type="lazy" data-no-optimize="1" defer id=x-js'


def addresses(page):
    return [urlsplit(each.get_attribute("src")) for each in page.locator("iframe").all()]


def asked(address):
    return dict(parse_qsl(address.query))


@pytest.fixture
def visit(new_page, site):
    """A post on a blog that has copies of embed.js, and no games."""
    script = site["embed.js"]
    copies = {"cache/a1.js": script, "all.js": b"var theirs = 1;\n" + script + b"\ntheirs++;"}
    with hosting({}) as blog:
        page = new_page()

        def go(markup):
            blog.deploy({"index.html": post(markup), **copies})
            blog.headers["Cache-Control"] = "no-store"
            page.goto(blog.url)
            return page

        yield go


def test_the_line_survives_what_optimisers_do(visit, host, site):
    ours = f'data-site="{host.url}" data-game="chacha" {ADDED}'
    left_behind = f'<script type="text/delayed" {ours}></script>'
    counter = '<script data-site="ABCDEF"></script>'
    for markup, frames in [
        (f'<script async src="{host.url}embed.js?ver=6" data-game="chacha" {ADDED}></script>', 1),
        (f'<script async src="cache/a1.js" {ours}></script>' * 2, 2),
        (f'<script type="module" src="cache/a1.js" {ours}></script>' * 2, 2),
        (f"<script {ours}>{site['embed.js'].decode()}</script>", 1),
        (f'<script src="all.js"></script>{left_behind}{counter}{left_behind}', 2),
        (f'{left_behind}<script src="all.js"></script><script src="all.js"></script>', 1),
    ]:
        page = visit(markup)
        found = addresses(page)
        assert [asked(each) for each in found] == [{"game": "chacha", "embed": "1"}] * frames
        assert all(each.geturl().startswith(host.url) for each in found)
        expect(frame_of(page).locator("#poster-play")).to_be_visible()


def test_a_line_with_no_attribute_gives_the_menu_even_from_the_head(new_page, host):
    line = f'<link rel=icon href=data:,><script src="{host.url}embed.js"></script><p>Words'
    with hosting({"index.html": line.encode()}) as blog:
        page = new_page()
        page.goto(blog.url)
        expect(page.locator("p + iframe")).to_have_attribute("src", f"{host.url}index.html?embed=1")


def test_a_position_goes_in_the_fragment(visit, host):
    given = f'data-poster="p{LONG}" data-game="chacha" data-save="{LONG}"'
    [address] = addresses(visit(f'<script src="{host.url}embed.js" {given}></script>'))
    assert address.fragment == f"save={LONG}&poster=p{LONG}"
    assert asked(address) == {"game": "chacha", "embed": "1"}


def near(name):
    """Some are slips and some are not."""
    for at in range(len(name) + 1):
        start, rest = name[:at], name[at:]
        yield from (start + sign + rest[cut:] for sign in ("", "-", "xx") for cut in (0, 1, 2))
        yield start + rest[:2][::-1] + rest[2:]


def test_the_line_passes_on_just_the_names_that_python_knows(visit, host):
    host.faults["index.html"] = lambda handler: handler.respond(200, {}, b"")
    given = {each for name in parameters.names() for each in near(name)} - {"", "save", "poster"}
    given |= {"lang", "long"}
    attributes = " ".join(f'data-{name}="1"' for name in given)
    [address] = addresses(visit(f'<script src="{host.url}embed.js" {attributes}></script>'))
    known = set(filter(parameters.meant_by, given))
    assert {"hand-size", "sede"} <= known < given
    assert set(asked(address)) == known | {"lang"}


@pytest.mark.parametrize("engine", blogs.ENGINES)
def test_a_built_post_passes_on_its_arguments_and_plays(engine, new_page, host):
    first = {"game": "chacha", "pictures": "6", "seed": "2", "speed": "instant"}
    odd = {"game": "chickenfoot", "seats": "human,<a> & 'b'", "sead": "1"}
    tags = [
        blogs.tag(engine, **first, theirs="1").replace('"6"', "6"),
        blogs.tag(engine, **odd, save=LONG, site=f"{host.url}index.html"),
        blogs.tag(engine, site=host.url.rstrip("/")),
        blogs.tag(engine),
    ]
    markdown = "\n\n".join(["What would *you* play?", *tags, "The **end**."])
    with blogs.published(engine, markdown, host.url) as url:
        page = new_page()
        page.goto(url)
        found = addresses(page)
        assert [asked(each) for each in found] == [
            {**each, "embed": "1"} for each in (first, odd, {}, {})
        ]
        assert {each.path for each in found} == {urlsplit(host.url).path}
        assert found[1].fragment == f"save={LONG}"
        expect(page.locator("article strong")).to_have_text("end")
        frame = frame_of(page)
        press_play(frame)
        assert autoplay(frame) == "over"


def test_a_blog_that_lacks_the_games_address_is_told(new_page):
    with pytest.raises(BuildError, match=r"Set params\.chickenyard"):
        blogs.published("hugo", blogs.tag("hugo"), "").__enter__()
    with blogs.published("jekyll", blogs.tag("jekyll"), "") as url:
        page = new_page()
        page.goto(url)
        expect(page.locator("article")).to_contain_text("Set chickenyard")


def test_the_docs_show_the_files_that_are_tested():
    docs = (ROOT / "docs" / "embedding.md").read_text("utf-8")
    files = list(blogs.BLOGS.rglob("*.html"))
    assert len(files) == len(blogs.ENGINES)
    for path in files:
        assert path.read_text("utf-8") in docs
