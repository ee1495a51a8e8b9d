"""The libraries that the page runs."""

from dataclasses import dataclass

from host_tools.plumbing import cache, npm

CACHE = cache.FOLDER / "web"


@dataclass(frozen=True)
class Package(npm.Package):
    notice: str
    files: dict[str, str]  # what the site calls each. A plain file host may not know what .mjs is


PACKAGES = (
    Package(
        "@micropython/micropython-webassembly-pyscript",
        "1.27.0",
        "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
        "MicroPython. Copyright (c) 2013-2025 Damien P. George.",
        {"micropython.mjs": "micropython.js", "micropython.wasm": "micropython.wasm"},
    ),
    Package(
        "xz-decompress",
        "0.2.3",
        "O8v6HG8T0PrKBcpyWA13GkSYWFvncwzuzcLx5A7++l3HsE3atmoetXjIxrZ/JV/nbvSZ7WS4+3XvREZuVn+rEA==",
        "By Tim Perry, from xzwasm (c) Steve Sanderson, with walloc (c) 2020 Igalia, S.L.",
        {"dist/package/xz-decompress.min.js": "xz.js"},
    ),
)
# xz-decompress puts itself in `this`, which a module lacks.
_AS_A_MODULE = b"""const root = {};
(function () {
%b
}).call(root);
export const { XzReadableStream } = root['xz-decompress'];
"""


def files() -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for package in PACKAGES:
        packed = npm.files(package, CACHE)
        found |= {name: packed[path] for path, name in package.files.items()}
    return found | {"xz.js": _AS_A_MODULE % found["xz.js"]}
