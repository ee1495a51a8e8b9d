"""Rewrites the build guide's figures."""

from host_tools.drawings import pages

for path, content in pages().items():
    path.write_text(content, encoding="utf-8", newline="\n")
