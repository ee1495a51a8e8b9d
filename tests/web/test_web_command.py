"""`spit web`, with a small site in place of the real one."""

import base64
import dataclasses
import hashlib
import http.client
import io
import re
import shutil
import subprocess
import tarfile
import threading
from pathlib import Path

import pytest
import segno
from click.testing import CliRunner
from fontTools.ttLib import TTFont

from host_tools import languages
from host_tools.art.theme import PLAIN
from host_tools.commands import web
from host_tools.commands.cli import main
from host_tools.plumbing.errors import Failure
from host_tools.web import runtime, server, site, typeface
from host_tools.web.page_words import WORDS


def small(build="spit-00000000000a"):
    return {f"{build}/main.js": b"//", **dict.fromkeys(site.AT_THE_TOP, build.encode())}


def spit_web(monkeypatch, *words, build="spit-00000000000a"):
    monkeypatch.setattr(site, "files", lambda theme: small(build))
    return CliRunner().invoke(main, ["web", *map(str, words)])


def get(port, path):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.getheader("Content-Type"), response.read()


def test_it_serves_this_computer_alone_and_opens_the_page(monkeypatch):
    opened, seen, was_opened = [], [], threading.Event()
    monkeypatch.setattr(web.webbrowser, "open", lambda address: (opened.append(address), was_opened.set()))

    def serve_forever(self):
        seen.append(self.server_address[0])
        assert was_opened.wait(10)
        raise KeyboardInterrupt

    monkeypatch.setattr(server.Server, "serve_forever", serve_forever)
    done = spit_web(monkeypatch, "--port", 0)
    assert (done.exit_code, seen) == (0, ["127.0.0.1"])
    assert opened == re.findall(r"http://\S+", done.output)


def test_host_prints_each_address_and_its_qr_code_for_a_tablet(monkeypatch):
    asked, real = [], server.Server
    monkeypatch.setattr(real, "serve_forever", lambda self: None)
    monkeypatch.setattr(server, "Server", lambda _, at, port: (asked.append(at), real({}, "127.0.0.1", 0))[1])
    monkeypatch.setattr(server, "network_addresses", lambda: ["192.0.2.7", "192.0.2.8"])
    output = spit_web(monkeypatch, "--host", "--no-open").output
    invitations = re.findall(r"open (\S+) or scan this:\n([ ▀▄█\n]+)", output)
    assert [address.split(":")[1] for address, _ in invitations] == ["//192.0.2.8", "//192.0.2.7"]
    for address, drawn in invitations:
        lines = drawn.strip("\n").splitlines()
        dark = [[mark not in lit for mark in line] for line in lines for lit in ("▀█", "▄█")]
        assert dark[:-1] == [list(row) for row in segno.make_qr(address).matrix_iter(border=4)]
    assert asked == ["0.0.0.0"]


def test_the_server_has_only_the_site_and_a_busy_port_is_named(monkeypatch):
    serving = server.Server(small(), "127.0.0.1", 0)
    with serving.in_the_background():
        assert get(serving.port, "/?seed=1") == (200, "text/html; charset=utf-8", b"spit-00000000000a")
        assert get(serving.port, "/spit-00000000000a/main.js")[1] == "text/javascript"
        assert get(serving.port, "/../pyproject.toml")[0] == 404
        done = spit_web(monkeypatch, "--port", serving.port)
    assert done.exit_code == 1 and f"port {serving.port}" in done.output


def test_out_replaces_an_earlier_build_and_nothing_else(monkeypatch, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    for build in "spit-00000000000a", "spit-00000000000b", "spit-00000000000b":
        assert spit_web(monkeypatch, "--out", tmp_path, build=build).exit_code == 0
        assert {path.name for path in tmp_path.iterdir()} == {"CNAME", build, *site.AT_THE_TOP}
    (tmp_path / "index.html").write_text("my home page")
    done = spit_web(monkeypatch, "--out", tmp_path)
    assert done.exit_code == 1 and "is not Spit's" in done.output
    assert (tmp_path / "index.html").read_text() == "my home page"
    assert spit_web(monkeypatch, "--out", tmp_path / "CNAME").exit_code == 1
    assert spit_web(monkeypatch, "--out", tmp_path, "--host").exit_code == 2


def expect(monkeypatch, sha512):
    packages = [dataclasses.replace(package, sha512=sha512) for package in runtime.PACKAGES]
    monkeypatch.setattr(runtime, "PACKAGES", packages)


@pytest.fixture
def npm(monkeypatch, tmp_path):
    """Stands in for npm, and lists what it was asked for."""
    packed, asked = io.BytesIO(), []
    with tarfile.open(fileobj=packed, mode="w:gz") as package:
        for name in (name for each in runtime.PACKAGES for name in each.files):
            package.addfile(tarfile.TarInfo(f"package/{name}"))

    def run(command, cwd, **_):
        asked.append(command[-1])
        Path(cwd, "fetched.tgz").write_bytes(packed.getvalue())
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(runtime, "CACHE", tmp_path)
    expect(monkeypatch, base64.b64encode(hashlib.sha512(packed.getvalue()).digest()))
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(subprocess, "run", run)
    return asked


def test_the_runtime_is_fetched_once_unless_its_copy_is_damaged(npm, tmp_path):
    assert set(runtime.files()) == set(runtime.files()) == {"micropython.js", "micropython.wasm", "xz.js"}
    assert npm == [f"{package.name}@{package.version}" for package in runtime.PACKAGES]
    next(tmp_path.glob("*.tgz")).write_bytes(b"torn")
    assert runtime.files() and len(npm) == 3


def test_a_runtime_with_the_wrong_checksum_is_not_kept(npm, monkeypatch, tmp_path):
    expect(monkeypatch, "AAAA")
    with pytest.raises(Failure, match="wrong checksum"):
        runtime.files()
    assert not list(tmp_path.iterdir())
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(Failure, match="takes npm"):
        runtime.files()


def test_the_typeface_has_every_letter_of_the_page_and_is_the_same_in_each_build():
    said = [
        text for code in languages.codes() for text in map(PLAIN.in_language(code).wording(), WORDS.values())
    ]
    letters = set(languages.plainly("".join([*said, *map(languages.own_name, languages.codes())]))) - set(
        "{}"
    )
    for pen in typeface.PENS.values():
        font = typeface.font(pen)
        assert letters <= set(map(chr, TTFont(io.BytesIO(font)).getBestCmap())) and font == typeface.font(pen)
