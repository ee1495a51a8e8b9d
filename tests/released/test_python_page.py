import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/python.md"
(EXAMPLE,) = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


def test_the_example_prints_what_its_last_comment_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLE, {})
    assert capsys.readouterr().out == EXAMPLE.rpartition("# ")[2]
    assert (tmp_path / "bot.spit").stat().st_size
