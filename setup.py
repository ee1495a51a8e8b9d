"""pyproject.toml describes the package. This only keeps an earlier install's files out of it."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildAfresh(build_py):
    def run(self) -> None:
        """Empties `build/` first, since setuptools packs whatever it finds there."""
        for package in self.packages:
            shutil.rmtree(Path(self.build_lib, package), ignore_errors=True)
        super().run()


setup(cmdclass={"build_py": BuildAfresh})
