"""File hosts with the habits of real ones. A habit is given a request, and says whether it has answered."""

import re
import time

from host_tools.web import server, site

SLOW_SECONDS = 3.5


class Handler(server.Handler):
    def do_GET(self):
        self.address, mark, query = self.path.partition("?")
        self.query = mark + query
        if not any(habit(self) for habit in self.server.habits):
            super().do_GET()

    @property
    def content(self):
        return self.server.site.get(self.address[1:])

    def answer(self, status, content=b"", length=None, **headers):
        self.send_response(status)
        for name, value in {"Content_Length": length or len(content), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(content)
        return True

    def redirect(self, address):
        return self.answer(302, Location=address + self.query)

    def hang_up(self):
        self.close_connection = True
        return True


def build_of(files):
    return site.BUILD.match(next(iter(files))).group()


def rebuilt(files, build):
    old = build_of(files)
    return {
        name.replace(old, build): data.replace(old.encode(), build.encode()) for name, data in files.items()
    }


def down(request):
    return request.hang_up()


def failing(request):
    return request.answer(503, b"Back soon", Content_Type="text/html")


def redirects_to_the_page(request):
    return request.address.endswith("/") and request.redirect(request.address + "index.html")


def redirects_to_the_folder(request):
    return request.address.endswith("/index.html") and request.redirect(request.address[:-10])


def serves_without_a_slash(request):
    if request.address.endswith("spit"):
        request.path = request.address + "/"


def strips_the_slash(request):
    folder = re.sub(r"/(index\.html)?$", "", request.address)
    return request.redirect(folder) if folder != request.address else serves_without_a_slash(request)


def strips_the_type(request):
    if request.address.endswith(".html"):
        return request.redirect(request.address[:-5])
    if request.address.endswith("/index"):
        request.path = request.address + ".html"
    return False


def has_no_folders(request):
    return request.address.endswith("/") and request.answer(403)


def knows_few_types(request):
    return not request.address.endswith(("/", ".html", ".js", ".png", ".txt")) and request.answer(404)


def answers_everything(request):
    """With its own home page, as a host of one-page apps does."""
    name = request.path.partition("?")[0][1:]
    known = name + "index.html" * name.endswith("/") in request.server.site
    return not known and request.answer(200, b"<h1>My site</h1>", Content_Type="text/html")


def changes_line_ends(request):
    kind = server.TYPES.get("." + request.address.rpartition(".")[2], "")
    text = kind.startswith("text") and request.content
    return text and request.answer(200, text.replace(b"\n", b"\r\n"), Content_Type=kind)


def slow_with_the_page(request):
    if request.address.endswith(("/", ".html")):
        time.sleep(SLOW_SECONDS)


def only(ending, habit):
    return lambda request: request.address.endswith(ending) and habit(request)


def _half(request):
    content, kind = request.content, server.TYPES["." + request.address.rpartition(".")[2]]
    request.answer(200, content[: len(content) // 2], len(content), Content_Type=kind)
    return content[len(content) // 2 :]


def cuts(request):
    _half(request)
    return request.hang_up()


def stalls_until(event):
    def habit(request):
        rest = _half(request)
        event.wait(60)
        request.wfile.write(rest)
        return True

    return habit


def lacks(request):
    return request.answer(404)


def sends(alter, kind="text/plain"):
    """Something that the browser is told it may keep for a year."""
    return lambda request: request.answer(
        200, alter(request.content), Content_Type=kind, Cache_Control="max-age=31536000"
    )
