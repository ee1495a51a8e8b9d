"""Rewrites the figures in the docs."""

from host_tools.workshop.drawings import ROOT, card, pages, table

for path, content in pages().items():
    path.write_text(content, encoding="utf-8", newline="\n")
record = (ROOT / "tests/window/readme.spit").read_text("utf-8")
table.draw(record).save(ROOT / "docs/table.png", optimize=True)
card.draw().save(ROOT / "docs/rules-card.png", optimize=True)
