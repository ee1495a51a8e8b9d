import re
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs/python.md"
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(("number", "made"), [(0, "bot.spit"), (1, "table.png")])
def test_an_example_prints_what_its_last_comment_says(number, made, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[number], {})
    assert capsys.readouterr().out == EXAMPLES[number].rpartition("# ")[2]
    assert (tmp_path / made).stat().st_size
