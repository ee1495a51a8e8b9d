"""Small programs that must print the same when linked, and others that the linker must refuse."""

import contextlib
import importlib.metadata
import io
import re
from types import SimpleNamespace

import pytest

from host_tools.packing import building, payload
from host_tools.packing.linking import circuitpython
from host_tools.plumbing.errors import Failure
from host_tools.simulator.importer import Importer

MEMORY = (payload.FIRMWARE / "memory.py").read_text()
LOAD = "from spit.memory import load\n"
LIB = """
count = 5
def f():
    return "lib", count
def len(thing):
    return "not the builtin"
class Base:
    legs = 4
    def __init__(self, first):
        self.first_thing = first
    def speak(self):
        return self.noise()
    def noise(self):
        raise NotImplementedError
    def never_called(self):
        return load("unwanted")
"""
COUNTER = """
class Counter:
    seen = 0
    def max(self, n):
        self.seen = n
    def __len__(self):
        return self.counted
    @property
    def counted(self):
        self.seen += 1
        return self.seen
c = Counter()
"""

# Each is spit/app.py, beside spit/lib.py above and any other modules given.
ALIKE = {
    "clashing functions": "from spit import lib\ncount = 1\ndef f():\n    return count\nprint(f(), lib.f())",
    "a builtin's name": "from spit import lib\nprint(len('abc'), lib.len('abc'))",
    "a local hides nothing": "from spit import lib\ndef g(count):\n    f = 2\n    return lib.f(), f, count\n"
    "print(g(1), [lib.count for count in 'a'], (lambda f: lib.f())(0))",
    "a keyword": "from spit import lib\ndef g(count, b=1):\n    return lib.count, count\nprint(g(count=2))",
    "a lambda's parameter": "size = 3\ndef g():\n    return (lambda size: size)(1), size\nprint(g())",
    "closures": "def g(a):\n    n = 0\n    def h(b):\n        nonlocal n\n        n += a * b\n    h(2)\n"
    "    return n, h.__call__(1)\nprint(g(3))",
    "global": "total = 0\ndef add():\n    global total\n    total += 1\nadd()\nprint(total)",
    "class scope": "legs = 2\nclass C:\n    legs = legs + 1\n    twice = [legs for _ in range(legs)]\n"
    "    def mine(self):\n        return legs, self.legs\n    also = mine\nprint(C.twice, C().also())",
    "inheritance": "from spit.lib import Base\nclass Dog(Base):\n    def __init__(self):\n"
    "        super().__init__(1)\n    def noise(self):\n        return self.legs, self.first_thing\n"
    "print(Dog().speak())",
    "property": "class C:\n    @property\n    def size_of(self):\n        return 1\nprint(C().size_of)",
    "except": "try:\n    1 / 0\nexcept ZeroDivisionError as fault:\n    print(fault)",
    "an exception's name": "class Oops(Exception):\n    pass\nprint(repr(Oops(1)))",
    "getattr": "class C:\n    only_by_text = 1\nprint(getattr(C(), 'only_by_text'))",
    "computed on self": "class B:\n    def get(self, n):\n        return getattr(self, 'pin_' + n)\n"
    "class C(B):\n    pin_one = 1\nprint(C().get('one'))",
    "namedtuple": "from collections import namedtuple\nP = namedtuple('P', 'across down_by')\n"
    "class C:\n    across = 2\nprint(P(0, 1).across, C.across)",
    "a built-in's attribute": "import struct\nclass C:\n    pack = 1\nprint(C.pack, struct.pack('B', 1))",
    "effects in order": (
        "from spit.b import one\nfrom spit.lib import f\nprint(f())\nx: one",
        {"a": "print('a')", "b": "import spit.a\nprint('b')\none = 1"},
    ),
    "load": (
        LOAD + "kept = load('a')\nprint(load('b').Thing().n, kept.Thing().n, kept.f())",
        {"a": "from spit.lib import f\nclass Thing:\n    n = 1", "b": "class Thing:\n    n = 2"},
    ),
    "stored and computed names": (
        LOAD + "door = 'parts.a'\nprint(door, load(door).n, [load('parts.' + x).n for x in 'ab'])",
        {"parts/__init__": "", "parts/a": "n = 1", "parts/b": "from spit.parts.a import n as m\nn = m + 1"},
    ),
    "a new game whose parts offer one name": (
        LOAD
        + "import spit.games.new\n"
        + "for part in 'games.new.referee', 'games.new.view':\n    print(load(part).f())",
        {
            "games/__init__": "",
            "games/new/__init__": "",
            "games/new/referee": "def f():\n    return 1",
            "games/new/view": "from spit.games.new import referee\ndef f():\n    return referee.f() + 1",
        },
    ),
    "its name": "print(__name__)",
    "a keyword that is also an attribute": "class C:\n    def __init__(self, legs_on=1):\n"
    "        self.legs_on = legs_on\nprint(C(legs_on=2).legs_on)",
    "keywords gathered": "def g(**given):\n    return given\nclass C: sides = 1\nprint(g(sides=C.sides))",
    "a method named max": COUNTER + "unused = c.max(5)\nprint(c.seen)",
    "a function named max": "def max(n):\n    print(n)\nunused = max(5)",
    "an import named max": ("from spit.a import say as max\nunused = max(5)", {"a": "def say(n): print(n)"}),
    "a constant from a module that calls its own max": (
        "from spit.a import ONE\nprint(ONE)",
        {"a": "from micropython import const\nONE = const(1)\ndef max(n): print(n)\nunused = max(5)"},
    ),
    "an unused property": COUNTER + "unused = c.counted\nprint(c.seen)",
    "an unused length": COUNTER + "same = c\nunused = len(same)\nprint(c.seen)",
    "an unused member": COUNTER + "class D:\n    unused = c.counted\nprint(c.seen)",
    "an unused default": COUNTER + "def unused(a=c.counted):\n    pass\nprint(c.seen)",
    "an unused tuple of an iterator": "row = iter('ab')\nunused = tuple(row)\nprint(list(row))",
    "an unused key": "unused = max(1, 2, key=lambda n: print(n) or n)\nalso = min([3], key=print)",
    "a stub that is caught": "from spit.lib import Base\ntry:\n    Base(1).speak()\n"
    "except NotImplementedError:\n    print('caught')",
    "a stub that an heir leaves": "from spit.lib import Base\nclass Fish(Base): pass\ntry:\n"
    "    Fish(1).speak()\nexcept RuntimeError as fault:\n    print(repr(fault))",
    "a stub reached from above": "from spit.lib import Base\nclass Dog(Base):\n    def noise(self):\n"
    "        try:\n            super().noise()\n        except NotImplementedError:\n"
    "            print('caught')\nDog(1).speak()",
    "a stub that is asked for": "from spit.lib import Base\nprint(hasattr(Base(1), 'noise'))",
    "a class method's class": "class C:\n    @classmethod\n    def made(cls): return cls()\n"
    "    def noise(self): raise NotImplementedError\ntry:\n    C.made().noise()\n"
    "except NotImplementedError:\n    print('caught')",
    "an attribute that is tried": "class C: quack = 1\nfor thing in C, 'a', [], 1:\n    try:\n"
    "        print(thing.quack)\n    except AttributeError as fault:\n        print(fault)",
    "computed, and set from outside": "class C:\n    def get(self, n):\n"
    "        return getattr(self, 'pin_' + n)\nclass D: pin_one = 2\nc = C()\nc.pin_one = 1\n"
    "print(c.get('one'), D.pin_one)",
    "computed, and read from outside": "class C:\n    def __init__(self):\n"
    "        setattr(self, 'pin_' + 'one', 1)\nclass D: pin_one = 2\nprint(C().pin_one, D.pin_one)",
    "its own dictionary": "class C:\n    def __init__(self):\n        self.legs_on = 1\n"
    "        print(self.__dict__)\nC()",
    "namedtuple from its module": "import collections\nP = collections.namedtuple('P', ['across', 'by'])\n"
    "class C: across = 2\nprint(P(0, 1), P(0, by=1).across, C.across)",
    "an f-string": "class C: score_of = 1\nprint(f'{C.score_of:>3} {C.score_of=}', '{0}.{1}'.format(1, 2))",
    "special methods": "class C:\n    def __enter__(self): return self\n"
    "    def __exit__(self, *_): print(1)\n"
    "    def __iter__(self): yield 2\n    def __add__(self, n): return n\n"
    "with C() as c:\n    print(*c, c + 3)",
    "a setter": "class C:\n    @property\n    def size_of(self): return self._n\n    @size_of.setter\n"
    "    def size_of(self, n): self._n = 2 * n\nc = C()\nc.size_of = 2\nprint(c.size_of)",
    "a decorator": "seen = []\ndef note(f):\n    seen.append(f)\n@note\ndef unused(): return 1\n"
    "print(seen[0]())",
    "nested, with a method's name": "from spit.lib import Base\ndef g():\n    def speak(): return 1\n"
    "    class Inner:\n        heard = speak()\n    return speak(), Inner.heard\nprint(g(), Base.legs)",
    "a loop in a class": "class C:\n    total_of = 0\n    for each in 1, 2:\n        total_of += each\n"
    "print(C.total_of, C.each)",
    "imports in their own order": ("import spit.b\nimport spit.a", {"a": "print('a')", "b": "print('b')"}),
}
REFUSED = {
    "import at the top": "def f():\n    import spit.lib",
    "import each other": "pass\nfrom spit.start import run\nrun()",
    "has no": "from spit import lib\nlib.missing()",
    "not on the drive": "pass\nimport wifi\nwifi.radio",
    "one meaning": "f = 1\nfrom spit.lib import f\nf()",
    "only spit.lib may": "from spit import lib\nlib.count = 1",
    "one of spit.lib's names": "from spit import lib\nprint(lib)",
    "only its own module": (
        "from spit import a\nprint(a.n)",
        {"a": "n = 0\ndef f():\n    global n\n    n = 1"},
    ),
    "of its own": "from spit import lib\nclass C: f = 1; g = lib.f",
    "without **": "pass\nprint(**{})",
    ":= outside": "pass\nprint([y := x for x in 'a'])",
    "cannot be seen": "pass\nprint(globals())",
    "a computed name": "def f(a, b):\n    return getattr(a, b)",
    "another name": "class C: pass\nprint(C.__name__)",
    "no spit.lbi": LOAD + "load('lbi')",
    "a whole name": LOAD + "load(f'{1}')",
    "in the call to load": LOAD + "print('parts.' + 'a')",
    "pass it around": LOAD + "print(map(load, ['lib']))",
    "not in a format's field": "class C: score = 1\nprint('{0.score}'.format(C()))",
    "its fields written out": "from collections import namedtuple\nP = namedtuple('P', 'a b'.split())",
    "call namedtuple by that name": "import collections\nmake = collections.namedtuple",
    "what collections reaches": "import collections\nprint(collections)",
    "call getattr by that name": "pass\nget = getattr",
    "with plain arguments": "class C: pass\nsetattr(C, *['a', 1])",
    "call type by that name": "pass\nC = type('C', (), {})",
    "__getattr__ is not": "class C:\n    def __getattr__(self, name): return name",
    "__setattr__ is not": "class C:\n    __setattr__ = print",
    "__slots__ is not": "class C:\n    __slots__ = 'a',",
    "__doc__ is not": "def f(): 'Words.'\nprint(f.__doc__)",
    "__bases__ is not": "class C: pass\nprint(getattr(C, '__bases__'))",
    "a function has another name": "def f(): pass\nprint(getattr(f, '__name__'))",
    "_0_ is not": "pass\n_0_ = 1",
    "what dir reaches": "class C: pass\nprint(dir(C))",
    "what sys.modules reaches": "import sys\nprint(sys.modules)",
    "what __import__ reaches": "pass\nprint(__import__('sys'))",
    "builtins is not": "pass\nfrom builtins import getattr as get\nget(1, 'a')",
    "the module board": "import struct\nprint(getattr(struct, 'pa' + 'ck'))",
    "AsyncFunctionDef is not": "pass\nasync def f(): pass",
    "Match is not": "pass\nmatch 1:\n    case a: pass",
    "only its bases": "pass\nclass C(metaclass=type): pass",
    "only in a function": "n = 1\nclass C:\n    global n",
    "this class's n": "n = 1\nclass C: n += 1",
    "both a builtin and": "pass\nlen = len('a')",
    "len is a builtin": (
        LOAD + "def len(): pass\nfrom spit.a import f\nprint(load('app').len, f())",
        {"a": "def f(): return len('a')"},
    ),
    "top of the file": "print('first')\nimport spit.lib",
    "always False": "pass\nTYPE_CHECKING = True",
    "only read the names": LOAD + "load('lib').count = 1",
    "that has been loaded": LOAD + "m = load('lib'); print(hasattr(m, 'f'))",
    "n changes": LOAD + "n = 0\ndef f():\n    global n\n    n = load('app').n\nf()",
}


def drive(case):
    app, others = (case, {}) if isinstance(case, str) else case
    modules = {
        "__init__": "",
        "memory": MEMORY,
        "lib": LOAD + LIB,
        "unwanted": "",
        "parts/z": "",
        "app": app,
        **others,
    }
    modules["start"] = LOAD + "def run():\n    load('app')\n" + "import spit.app\n" * ("spit.start" in app)
    files = {f"spit/{name}.py": source.encode() for name, source in modules.items()}
    return files | {"code.py": b"from spit.start import run\nrun()"}


def printed(files):
    built_in = {
        name: __import__(name) for name in ("__future__", "gc", "struct", "collections", "micropython")
    }
    with contextlib.redirect_stdout(io.StringIO()) as out:
        Importer(files, {}, built_in, SimpleNamespace()).run("code.py")
    return out.getvalue()


@pytest.mark.parametrize("name", ALIKE)
def test_a_linked_program_prints_what_its_source_does(name):
    files = drive(ALIKE[name])
    assert printed(building.linked(files)) == printed(files) != ""


def test_what_is_never_reached_is_dropped_and_the_rest_is_renamed():
    linked = building.linked(drive(ALIKE["inheritance"]))
    code = b"".join(linked[name] for name in linked if name.endswith(".py"))
    assert set(linked) == {"code.py", "spit/__init__.py", "spit/start_.py", "spit/core.py", "spit/linked.gz"}
    assert b"print(" in code and not re.search(b"speak|NotImplemented|unwanted|count|legs|first|Dog", code)


@pytest.mark.parametrize("why", REFUSED)
def test_what_is_outside_the_subset_is_refused_by_file_and_line(why):
    with pytest.raises(
        Failure, match=r"spit/(app|start).py cannot be linked: line [24]: .*--source"
    ) as caught:
        building.linked(drive(REFUSED[why]))
    assert why in caught.value.message


def test_a_program_that_does_not_start_the_game_still_runs():
    assert printed(building.linked(drive("pass") | {"code.py": b"print('mine')"})) == "mine\n"


def test_what_only_the_compiler_refuses_is_named_by_its_source_too():
    with pytest.raises(Failure, match=r"spit/app.py does not compile: .*line 3\b"):
        building.built(drive("from spit.lib import f\n\nprint([*f(), 1])"))


def test_the_list_has_each_of_circuitpythons_attributes_that_the_firmware_uses():
    """One that is missing could be renamed, if a class of ours had an attribute of that name too."""
    stubs = importlib.metadata.distribution("circuitpython-stubs")
    missing = set()
    for file in stubs.files:
        if file.parts[0].removesuffix("-stubs") in circuitpython.MODULES - {"board"}:
            text = re.sub(r'(?s)""".*?"""', "", file.read_text("utf-8"))
            missing |= set(re.findall(r"(?m)^    def ([a-z]\w*)", text)) - circuitpython.NAMES
    imported = b" ".join(payload.files("duel", False)[name] for name in payload.sources("duel"))
    assert {name for name in missing if f".{name}".encode() in imported} == set()
