import runpy
import sys
import traceback

import pytest

from host_tools.packing import building
from host_tools.packing.lean import lean_trees
from host_tools.packing.trees import written
from host_tools.plumbing.errors import Failure


def lean(sources):
    return {path: written(tree)[0].encode() for path, tree in lean_trees(sources).items()}


CONST = "from micropython import const\n"
M = CONST + "SIX = const(6)\nLESS = const(-2)\n_OWN = const(1 << 4)\nBOTH = const(SIX | _OWN)\n"
M += "def f():\n    return _OWN\n"
ONE = CONST + "ONE = const(1)\n"

# Each is p/main.py, beside p/m.py above and any other files given.
FOLDED = {
    "alias": "from p.m import SIX as S, BOTH\nprint(S, BOTH)",
    "module": "import p.m\nimport p.m as q\nfrom p import m as r\nprint(p.m.SIX, q.SIX, r.BOTH)",
    "relative": "from .m import SIX\nfrom . import m\nprint(SIX, m.LESS)",
    "re-export": ("from p import SIX\nprint(SIX)", {"p/__init__.py": "from .m import SIX"}),
    "re-exported module": ("from p.n import m\nprint(m.SIX)", {"p/n.py": "from p import m\nX = m.SIX"}),
    "expression": CONST + "from p import m\nA = const(m.SIX * 2)\nB = const(~A | 1)\nprint(A, B)",
    "other spellings": "import micropython as u\nfrom p.m import SIX\nA: int = u.const(SIX)\nprint(A)",
    "precedence": "from p.m import LESS, SIX\nprint(LESS ** 2, 1 - LESS, LESS.bit_length(), SIX.real)",
    "in a function": "def f(a=1):\n    from p.m import SIX\n    return [SIX for _ in 'a']\nprint(f())",
    "keyword": "from p.m import SIX\nprint(dict(SIX=SIX), f'{SIX:>{SIX}}')",
    "parameter": "from p.m import SIX\ndef f(SIX=SIX + 1):\n    return lambda: SIX\nprint(f()(), SIX)",
    "local": CONST + "A = const(1)\nB = const(A + 1)\ndef f():\n    A = 5\n    return A\nprint(f(), A, B)",
    "annotation": "from p.m import f\ndef g(*a: f) -> f:\n    c: f\n    d: f = 1\n    return d\nprint(g())",
    "checker": "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from p.m import SIX\nelif 1:\n    print(1)\n"
    "if not TYPE_CHECKING:\n    print(2)\nif TYPE_CHECKING:\n    SIX = 1\nelse:\n    print(3)",
}
KEPT = {
    "lambda": "from p.m import SIX\nprint(SIX, (lambda SIX: SIX)(2))",
    "loop": "from p.m import SIX\ndef f():\n    return [SIX for SIX in (1, 2)], SIX\nprint(f())",
    "class": "from p.m import SIX\nclass C:\n    SIX = SIX + 1\nprint(C.SIX, SIX)",
    "except": "from p.m import SIX\ndef f():\n    try:\n        1 / 0\n    except Exception as SIX:\n"
    "        print(SIX)\nf()",
    "global": "from p.m import SIX\ndef f():\n    global SIX\n    SIX += 1\nf()\nprint(SIX)",
    "shadowed module": "from p import m\nclass C: SIX = 0\ndef f(m):\n    return m.SIX\nprint(m.SIX, f(C))",
    "either": "if 0:\n    from p.m import SIX as A\nelse:\n    from p.m import LESS as A\nprint(A)",
    "conditional": CONST + "if 1:\n    A = const(1)\nelse:\n    A = const(2)\nprint(A)",
    "not numbers": CONST + "from p.m import SIX\nA = const('a')\nB = const((SIX, 1.5))\nprint(A, B)",
    "another const": "def const(a):\n    return a + 1\nA = const(1)\nprint(A)",
    "loaded by name": "print(__import__('p.m').m.SIX, getattr(__import__('p.m').m, 'LESS'))",
    "passed around": "from p import m\nprint([getattr(m, name) for name in ('SIX', 'LESS')])",
    "globals": "from p.m import SIX\nprint(globals()['S' + 'IX'])",
    "re-exported function": ("from p.n import f\nprint(f())", {"p/n.py": "from p.m import f\nx: f = 1"}),
    "effect": ("from p import n\nimport p.o", {"p/n.py": "print(1)", "p/o.py": "print(2)"}),
    "loaded early": "import sys\nfrom p import m\nprint('p.m' in sys.modules)",
    "constant and effect": ("from p.n import ONE\nprint(ONE)", {"p/n.py": ONE + "x = print('n')"}),
    "effect further off": (
        "from p import m, n\nprint(n.ONE, m.seen)",
        {"p/n.py": ONE + "from p import o", "p/o.py": "from p import m\nm.seen = 1"},
    ),
    "unfinished": "def f(a):\n    if a:\n        return a\n    raise NotImplementedError\nprint(f(1))",
    "private": "class C:\n    def _f(self, a):\n        return a\nprint(getattr(C(), '_f')(**{'a': 1}))",
    "strings": "a = 1\nprint(ascii(('''x\n\n  y\x0c\u2028''', f'''{a}\n\n'\"\n''', b'''\n\n''')))",
    "one line": "a, b = 1, 2; a, b = b, a\nif a: print(a, b)\nclass C: 'Words.'",
}


def printed(files, folder, capsys):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(source)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        try:
            runpy.run_module("p.main")
        finally:
            for name in [name for name in sys.modules if name.partition(".")[0] == "p"]:
                del sys.modules[name]
    return capsys.readouterr().out


def program(main, others=None):
    files = {"p/__init__.py": "", "p/m.py": M, "p/main.py": main} | (others or {})
    return {name: source.encode() for name, source in files.items()}


@pytest.mark.parametrize("name", FOLDED | KEPT)
def test_a_trimmed_program_prints_what_its_source_does(name, tmp_path, capsys):
    case = (FOLDED | KEPT)[name]
    files = program(case) if isinstance(case, str) else program(*case)
    trimmed = lean(files)
    assert printed(trimmed, tmp_path / "trimmed", capsys) == printed(files, tmp_path / "source", capsys) != ""
    if name in FOLDED:
        assert b"SIX" not in trimmed["p/m.py"] and b"import" not in trimmed["p/main.py"]


@pytest.mark.parametrize(
    "source",
    [
        "pass\ndef (",
        "pass\nfrom spit.m import *",
        "pass\nfrom ... import m",
        "from spit import m\nm.SIX = 7",
        "from spit import m\ndel m.SIX",
        CONST + "A = const(1 // 0)",
    ],
)
def test_what_cannot_be_trimmed_is_refused_by_file_and_line(source):
    with pytest.raises(Failure, match=r"spit/app.py does not compile: line 2: \w"):
        building.trimmed({"spit/m.py": M.encode(), "spit/app.py": source.encode()})


def test_a_traceback_keeps_its_lines_and_names():
    source = '"""Words."""\nfrom p.m import (\n    SIX,\n)\n@(lambda f: f)\n'
    source += "def _f(x: int) -> int:\n    return (\n        x\n    ) / (SIX - 6)\n\n\n_f(1)\n"
    with pytest.raises(ZeroDivisionError) as caught:
        exec(lean(program(source))["p/main.py"], {})
    frames = traceback.extract_tb(caught.tb)[1:]
    assert [(frame.lineno, frame.name) for frame in frames] == [(12, "<module>"), (7, "_f")]
