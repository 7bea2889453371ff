"""Firefox and WebKit, through Selenium: the hosted site, the single file, a sandbox and relays."""

import os
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from chickenyard_dev import programs
from chickenyard_dev.browser.driving import AUTOPLAY
from chickenyard_dev.browser.hosts import hosting, post, sandboxed

from .conftest import SHORT_FOOT
from .test_touched_pages import with_newlines

CHACHA = "game=chacha&pictures=6&seed=2&speed=instant"
FOOT = "game=chickenfoot&seats=human,hard&rounds=1&seed=2&speed=instant"


@contextmanager
def firefox():
    binary, geckodriver = programs.provide("firefox", "geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        yield driver


@contextmanager
def webkit():
    webdriver_path, xvfb = programs.provide("webkit", "xvfb")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(webdriver_path, env=env)
            # With no options, the driver starts its own MiniBrowser in automation mode.
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    """The tests share a browser. Each has an origin of its own, and so its own storage."""
    with request.param() as running:
        running.set_script_timeout(180)
        yield running


def wait_for(driver, *wanted):
    def reached(_):
        state = driver.find_element(By.TAG_NAME, "html").get_attribute("data-state")
        assert state != "error", driver.find_element(By.ID, "failure-text").text
        return state in wanted

    WebDriverWait(driver, 90, poll_frequency=0.1).until(reached)


def click(driver, offer):
    time.sleep(0.5)  # or it would be half of a double click
    if offer.tag_name != "g":
        offer.click()
        return
    # These drivers will not click an SVG group as an element.
    box = driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", offer)
    mouse = webdriver.ActionChains(driver, duration=0)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    mouse.w3c_actions.pointer_action.move_to_location(x, y).click()
    mouse.perform()


def play_to_the_end(driver):
    wait_for(driver, "your-move")
    before = driver.find_element(By.TAG_NAME, "html").get_attribute("data-moves")
    for _ in range(3):  # real clicks first
        click(driver, driver.find_elements(By.CSS_SELECTOR, "[data-offer]")[-1])
        wait_for(driver, "your-move", "over")
    assert driver.find_element(By.TAG_NAME, "html").get_attribute("data-moves") != before
    plan = {"moves": 10**9, "selector": "#never", "seed": 1}
    return driver.execute_async_script(f"({AUTOPLAY})(arguments[0]).then(arguments[1])", plan)


def test_the_hosted_site(driver, host):
    for address in (CHACHA, FOOT):
        driver.get(f"{host.url}?{address}")
        assert play_to_the_end(driver) == "over"
    driver.refresh()
    wait_for(driver, "over")


def test_the_single_file(driver, site, tmp_path):
    single = tmp_path / "chicken-yard.html"
    single.write_bytes(site[single.name])
    driver.get(f"{single.as_uri()}?{FOOT}")
    assert play_to_the_end(driver) == "over"


def test_the_sandboxed_frame_from_a_host_that_changes_the_page(driver, host, site):
    host.deploy(site | {"index.html": with_newlines(site["index.html"])})
    with hosting({"index.html": post(sandboxed(f"{host.url}?{FOOT}&embed=1"))}) as blog:
        driver.get(blog.url)
        driver.switch_to.frame(0)
        wait_for(driver, "menu")
        driver.find_element(By.CSS_SELECTOR, "[data-offer]").click()
        assert play_to_the_end(driver) == "over"


def test_two_devices_play_together(driver, shared_host):
    """The second device is another window, on another origin, and so it has storage of its own."""

    def offer_in(parent):
        found = WebDriverWait(driver, 90).until(
            lambda _: driver.find_elements(By.CSS_SELECTOR, f"{parent} [data-offer]")
        )
        return found[0]

    def start_playing():
        plan = {"moves": 10**9, "selector": "#never", "seed": 1}
        driver.execute_script(f"({AUTOPLAY})(arguments[0])", plan)

    with hosting({}) as other_host:
        other_host.files = shared_host.files
        driver.get(f"{shared_host.url}?{SHORT_FOOT}&seats=human,remote&speed=instant")
        click(driver, offer_in("#asking"))
        offer_in("#table:has(.inviting)")
        shown = driver.find_element(By.CSS_SELECTOR, "[data-invitation]")
        _, fragment = shown.get_attribute("data-invitation").split("#")
        start_playing()
        first = driver.current_window_handle

        driver.switch_to.new_window("window")
        driver.get(f"{other_host.url}?speed=instant#{fragment}")
        offer_in("#asking")
        start_playing()
        wait_for(driver, "over")
        moves = driver.find_element(By.TAG_NAME, "html").get_attribute("data-moves")
        driver.close()
        driver.switch_to.window(first)
        wait_for(driver, "over")
        assert driver.find_element(By.TAG_NAME, "html").get_attribute("data-moves") == moves
