"""Just enough SVG for the build guide. An attribute's underscores are written as hyphens."""

from html import escape

INK, FAINT, PAPER = "#1c1c1c", "#6a6a6a", "#ffffff"


def sheet(title: str, view: tuple[int, int, int, int], unit: str, parts: list[str]) -> str:
    """A whole file, on its own white sheet so that it reads on a dark page too."""
    body = "\n".join(["", _tag("title", title), box(*view, PAPER), *parts, ""])
    size = {"width": f"{view[2]}{unit}", "height": f"{view[3]}{unit}", "viewBox": " ".join(map(str, view))}
    return _tag("svg", body, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", **size) + "\n"


def _tag(name: str, body: str = "", /, **attributes: object) -> str:
    values = {
        key: round(value, 2) if isinstance(value, float) else value for key, value in attributes.items()
    }
    written = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in values.items())
    return f"<{name}{written}>{body}</{name}>" if body else f"<{name}{written}/>"


def text(x: float, y: float, words: str, size: float, colour: str = INK, **more: object) -> str:
    return _tag("text", escape(words, quote=False), x=x, y=y, font_size=size, fill=colour, **more)


def label(x: float, y: float, words: str, size: float, colour: str = INK, **more: object) -> str:
    return text(x, y, words, size, colour, text_anchor="middle", **more)


def box(x: float, y: float, w: float, h: float, fill: str, stroke: str = "none", **more: object) -> str:
    return _tag("rect", x=x, y=y, width=w, height=h, fill=fill, stroke=stroke, **more)


def dot(x: float, y: float, radius: float, fill: str, **more: object) -> str:
    return _tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def line(path: str, colour: str = INK, width: float = 2, **more: object) -> str:
    return _tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **more)


def turned(degrees: int, x: float, y: float, body: str) -> str:
    return _tag("g", body, transform=f"rotate({degrees} {x} {y})")
