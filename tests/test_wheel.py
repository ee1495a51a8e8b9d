"""What `pip install` gives someone who has no clone."""

import ast
import importlib.metadata
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import tomli

ROOT = Path(__file__).parent.parent
LEFT_BEHIND = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "node_modules")


def test_the_wheel_holds_every_file_of_the_game_and_the_tools_and_no_other(tmp_path):
    for name in "firmware", "host_tools":
        shutil.copytree(ROOT / name, tmp_path / name, ignore=LEFT_BEHIND)
    wanted = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    for name in "pyproject.toml", "setup.py", "README.md", "pytest_spit.py":
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "build/lib/spit").mkdir(parents=True)
    (tmp_path / "build/lib/spit/left_by_an_earlier_install.py").touch()
    build = "from setuptools.build_meta import build_wheel; build_wheel('.')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True)
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        held = {re.sub("^spit_drive/|^(?=spit/)", "firmware/", name) for name in wheel.namelist()}
    assert {name for name in held if ".dist-info/" not in name} == {*wanted, "pytest_spit.py"}


def test_every_library_that_the_commands_import_is_declared():
    """The workshop's come with the extras, and the page's own Python runs on MicroPython."""
    developers = "workshop/", "web/inside/"
    paths = [p for p in ROOT.glob("host_tools/**/*.py") if not any(d in p.as_posix() for d in developers)]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]
    imported = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    imported += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    project = tomli.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = {re.match(r"[\w-]+", each)[0].lower() for each in [project["name"], *project["dependencies"]]}
    owners = importlib.metadata.packages_distributions()
    at_hand = {*sys.stdlib_module_names, "_typeshed", "spit", "host_tools"}
    libraries = {name.partition(".")[0] for name in imported} - at_hand
    makers = {name: {each.lower().replace("_", "-") for each in owners.get(name, [])} for name in libraries}
    assert {name: by for name, by in makers.items() if declared.isdisjoint(by)} == {}
