"""Serves a built site from memory, so that no other file can be asked for."""

import contextlib
import hashlib
import ipaddress
import socket
import socketserver
import sys
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath

import psutil

# The site has only types that every host knows. They are not from `mimetypes`, which believes Windows.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port
    request_queue_size = 64

    def __init__(self, site: dict[str, bytes], address: str, port: int) -> None:
        super().__init__((address, port), Handler)
        self.site, self.port = site, self.server_address[1]
        self.sent: list[str] = []

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exc_info()[1], ConnectionError):  # as when a tab is closed
            super().handle_error(request, client_address)  # type: ignore[arg-type]

    @contextlib.contextmanager
    def in_the_background(self) -> Iterator[str]:
        """Serves from a thread until the block ends, and gives its address."""
        with self:
            threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
            try:
                yield f"http://127.0.0.1:{self.port}/"
            finally:
                self.shutdown()


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"  # or a browser ignores the ETag

    def do_GET(self) -> None:
        name = self.path.partition("?")[0]
        name = (name + "index.html" * name.endswith("/")).removeprefix("/")
        if (content := self.server.site.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        tag = f'"{hashlib.sha256(content).hexdigest()[:16]}"'
        fresh = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if fresh else HTTPStatus.OK)
        self.send_header("Content-Type", TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("ETag", tag)
        self.end_headers()
        if not fresh and self.command == "GET":
            self.server.sent.append(name)
            self.wfile.write(content)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing."""


def network_addresses() -> list[str]:
    """This computer's addresses that another device might reach, with a home network's first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), address.startswith("172."))
    )
