"""`--serve`: a site, to this machine alone."""

from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

HOST = "127.0.0.1"
PORT = 8642  # always the same one if it is free, since a browser keeps saves by the port
# Not from `mimetypes`, which on Windows may call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}


def server_for(site: Mapping[str, bytes], port: int = PORT) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
            # Another site could point a name of its own at this machine, and read the game.
            if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
            elif (data := site.get(name)) is None:
                self.send_error(HTTPStatus.NOT_FOUND)
            else:
                self.send_response(HTTPStatus.OK)
                suffix = PurePosixPath(name).suffix
                self.send_header("Content-Type", TYPES.get(suffix, "application/octet-stream"))
                self.send_header("Content-Length", str(len(data)))
                self.end_headers()
                with suppress(ConnectionError):  # the tab was closed
                    self.wfile.write(data)

        def log_message(self, *_: object) -> None:
            pass

    with suppress(OSError):
        return ThreadingHTTPServer((HOST, port), Handler)
    return ThreadingHTTPServer((HOST, 0), Handler)
