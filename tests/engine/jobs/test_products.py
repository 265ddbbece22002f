from contextlib import closing

import pytest

from rig.food_facts import BEANS, FoodFacts
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.products import Products
from seesay_engine.recognisers.hand.belongings import Belongings


@pytest.fixture
def server():
    with closing(FoodFacts()) as started:
        yield started


@pytest.fixture
def products(server, tmp_path):
    return Products(Belongings(tmp_path / "things.sqlite"), server.url)


def test_a_product_is_asked_for_once_and_only_by_its_number(server, products):
    for _ in range(2):
        assert products.look_up(BEANS.zfill(14)).text == "Harbour Baked beans, 415 g"
        assert products.look_up("00000012345670") is None
    (path, headers), (short, _) = server.asked
    assert path.startswith(f"/api/v3/product/{BEANS}?fields=product_name_en")
    assert short.startswith("/api/v3/product/12345670?")
    assert headers["User-Agent"].startswith("Seesay/")


def test_a_distributor_gives_its_contact_address(server, products, monkeypatch):
    monkeypatch.setenv("SEESAY_PRODUCTS_CONTACT", "help@example.org")
    products.look_up(BEANS.zfill(14))
    assert server.asked[0][1]["User-Agent"].endswith(" (help@example.org)")


def test_the_limit_of_fifteen_a_minute_is_kept(server, products):
    for number in range(15):
        products.look_up(f"{number:014}")
    with pytest.raises(SeesayError, match="in a minute"):
        products.look_up(BEANS.zfill(14))
    assert len(server.asked) == 15


def test_a_redirection_is_not_followed(server, products):
    server.reply = (302, b"")
    assert products.look_up(BEANS.zfill(14)) is None
    assert len(server.asked) == 1


@pytest.mark.parametrize(
    "reply",
    [(503, b""), (500, b""), (200, b"<html>"), (200, b"[1]"), (200, b" " * 300_000)],
    ids=range(5),
)
def test_a_failure_is_said_and_not_remembered(server, products, reply):
    server.reply = reply
    with pytest.raises(SeesayError, match="Open Food Facts"):
        products.look_up(BEANS.zfill(14))
    server.reply = None
    assert products.look_up(BEANS.zfill(14))
