"""A real WordPress, from Debian's package, with a database of its own."""

import csv
import getpass
import json
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest
import requests

from seesay_engine.alt_text.wordpress import WordPress
from seesay_engine.errors import SeesayError
from tests.engine.alt_text.sites import button

pytestmark = pytest.mark.slow

TEXT = 'Zoë\'s "猫" & 50% [x]'
POST = (
    '<!-- wp:image {"sizeSlug":"large"} -->\n<figure class="wp-block-image">'
    '<img src="%s" alt="IMG_2041"/></figure>\n<!-- /wp:image -->\n<p>A back\\slash &amp; é</p>'
)
CONFIG = """<?php
define('DB_NAME', 'site'); define('DB_USER', 'root'); define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:%s'); define('DB_CHARSET', 'utf8mb4'); $table_prefix = 'wp_';
define('WP_HOME', '%s'); define('WP_SITEURL', WP_HOME); define('WP_ENVIRONMENT_TYPE', 'local');
define('DISABLE_WP_CRON', true);
// It must make no request and send no mail.
$GLOBALS['wp_filter']['pre_http_request'][1][] =
    ['function' => fn() => new WP_Error('off', 'off'), 'accepted_args' => 0];
function wp_mail() { return true; }
// A kind of post that answers 401, as Jetpack's do.
$GLOBALS['wp_filter']['init'][1][] = ['accepted_args' => 0, 'function' => function () {
    class Orders extends WP_REST_Posts_Controller {
        function get_items_permissions_check($request) { return false; }
    }
    register_post_type('feedback', ['show_in_rest' => true, 'rest_controller_class' => 'Orders']);
}];
require_once ABSPATH . 'wp-settings.php';
"""
INSTALL = """
define('WP_INSTALLING', true);
require 'wp-load.php'; require 'wp-admin/includes/upgrade.php';
wp_install('Quay', 'ann', 'ann@a.example', false);
for ($n = 0; $n < 60; $n++) {
    wp_insert_post(['post_title' => "Note $n", 'post_status' => 'publish']);
}
$bob = wp_insert_user(['user_login' => 'bob', 'user_pass' => 'x', 'role' => 'author']);
foreach ([1, $bob] as $user) {
    echo WP_Application_Passwords::create_new_application_password($user, ['name' => 'a'])[0], ' ';
}
"""


@contextmanager
def running(command, is_ready):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while not is_ready():
                assert server.poll() is None, f"{command[0]} did not start"
                time.sleep(0.1)
            yield
        finally:
            server.terminate()


def answers(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def wordpress(tmp_path_factory):
    """Its address, and the application passwords of ann, its owner, and bob, an author."""
    folder = tmp_path_factory.mktemp("wp")
    root = shutil.copytree("/usr/share/wordpress", folder / "site", ignore_dangling_symlinks=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address, plug = f"http://127.0.0.1:{port}", folder / "db.sock"
    (root / "wp-config.php").write_text(CONFIG % (plug, address))
    (folder / "db" / "site").mkdir(parents=True)
    database = [
        *("mariadbd", "--no-defaults", "--skip-networking", "--skip-grant-tables"),
        *(f"--datadir={folder / 'db'}", f"--socket={plug}", f"--user={getpass.getuser()}"),
    ]
    with ExitStack() as stack:
        stack.enter_context(running(database, plug.exists))
        password = subprocess.check_output(["php", "-r", INSTALL], cwd=root, text=True)
        server = ["php", "-d", "opcache.enable_cli=1", "-S", f"127.0.0.1:{port}", "-t", root]
        stack.enter_context(running(server, lambda: answers(port)))
        yield address, *password.split()


def as_owner(wordpress, method, route, **options):
    route = f"{wordpress[0]}/?rest_route=/wp/v2/{route}&context=edit"
    reply = requests.request(method, route, auth=("ann", wordpress[1]), **options)
    assert reply.ok, reply.text
    return reply.json()


def test_a_site_is_checked_mended_by_a_plan_and_restored(
    wordpress, alt, home, tmp_path, monkeypatch
):
    address, password, _ = wordpress
    api = partial(as_owner, wordpress)

    media = api("POST", "media", files={"file": ("b.png", button("Buy tickets"), "image/png")})
    before = POST % media["source_url"]
    posts = [
        api("POST", "posts", json={"content": before, "status": status})["id"]
        for status in ("publish", "draft")
    ]

    def stored():
        texts = (api("GET", f"posts/{post}")["content"]["raw"] for post in posts)
        return [api("GET", f"media/{media['id']}")["alt_text"], *texts]

    status, told = alt("check", "--json", "--wordpress", address)
    found = [json.loads(line) for line in told.splitlines() if line.startswith("{")]
    assert (status, [(one["rule"], one["suggestion"]) for one in found]) == (
        1,
        [("missing-alt", "Buy tickets"), ("file-name", "Buy tickets")],
    )
    assert "private, so they were not checked: feedback" in told
    signed_in = ("--wordpress", "--user", "ann", address)
    monkeypatch.setenv("SEESAY_WORDPRESS_PASSWORD", "wrong")
    assert "WordPress refused" in alt("check", *signed_in)[1]
    monkeypatch.setenv("SEESAY_WORDPRESS_PASSWORD", password)
    told += alt("fix", "--plan", plan := tmp_path / "plan.csv", *signed_in)[1]
    assert stored() == ["", before, before]
    heading, *rows = csv.reader(plan.read_text("utf-8-sig").splitlines())
    with plan.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([heading, *(["yes", TEXT, *row[2:]] for row in rows)])
    status, said = alt("fix", "--apply", plan, *signed_in)
    after = before.replace("IMG_2041", "Zoë's &quot;猫&quot; &amp; 50% &#91;x&#93;")
    assert (status, stored()) == (0, [TEXT, after, after])
    assert alt("check", *signed_in)[0] == 0
    api("POST", f"posts/{posts[1]}", json={"content": "Edited since"})
    told += said + alt("undo", *signed_in)[1]
    assert stored() == ["", before, "Edited since"]
    assert "edited after the fix" in told
    files = [plan, *home.glob("*.*"), *home.glob("cache/*.*")]
    assert password.encode() not in told.encode() + b"".join(file.read_bytes() for file in files)


def test_an_author_loses_nothing_and_decorative_is_remembered(
    wordpress, alt, tmp_path, monkeypatch, samples
):
    address, owners, authors = wordpress
    api = partial(as_owner, wordpress)
    photo = {"file": ("c.jpg", (samples / "cat.jpg").read_bytes(), "image/jpeg")}
    media = api("POST", "media", files=photo, data={"author": 2})
    plain = POST % media["source_url"]
    contents = [plain, f'{plain}<iframe src="/map"></iframe>', f"{plain}<script>go()</script>"]
    made = ({"content": content, "status": "publish", "author": 2} for content in contents)
    posts = [api("POST", "posts", json=post)["id"] for post in made]

    def stored():
        return [api("GET", f"posts/{post}")["content"]["raw"] for post in posts]

    def run(user, *arguments):
        monkeypatch.setenv("SEESAY_WORDPRESS_PASSWORD", authors if user == "bob" else owners)
        return alt(*arguments, "--wordpress", "--user", user, address)

    def mend(user, answer):
        (plan := tmp_path / "plan.csv").unlink(missing_ok=True)
        run(user, "fix", "--plan", plan)
        heading, *rows = csv.reader(plan.read_text("utf-8-sig").splitlines())
        ours = ([answer, TEXT, *row[2:]] for row in rows if row[2] == media["source_url"])
        with plan.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([heading, *ours])
        return run(user, "fix", "--apply", plan)

    status, told = mend("bob", "yes")
    assert (status, "strip iframe" in told, "strip script" in told) == (1, True, True)
    assert ("Zoë" in stored()[0], stored()[1:]) == (True, contents[1:])
    assert not api("GET", "posts&status=draft,trash&author=2")
    assert run("bob", "undo")[0] == 0
    assert "IMG_2041" in stored()[0]
    assert mend("ann", "decorative")[0] == 0
    assert media["source_url"] not in run("ann", "check")[1]
    status, told = run("bob", "undo")
    assert (status, "strip iframe" in told, "<iframe" in stored()[1]) == (1, True, True)
    assert run("ann", "undo")[0] == 0
    assert stored()[1:] == contents[1:]
    assert run("ann", "check")[1].count(media["source_url"]) == 4


def test_a_password_is_not_sent_in_the_clear():
    with pytest.raises(SeesayError, match="https://"):
        WordPress("http://a.example", ("ann", "secret"))
