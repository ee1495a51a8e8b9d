"""What only Spit's own developers use: the bench, the soak and the docs' drawings."""

import os
import shutil

NO_BROWSER = "Driving the page takes Playwright, and Chromium on the PATH or named in SPIT_CHROMIUM."


def chromium_path() -> str | None:
    names = os.environ.get("SPIT_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)
