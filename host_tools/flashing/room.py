"""Whether a drive can take a plan."""

import math

from host_tools.flashing import boot_out, manifest
from host_tools.flashing.drive import GAME, SIDECAR_BYTES, Drive, folders_of
from host_tools.flashing.plan import Plan
from host_tools.flashing.steps import Remove, Rename, Write
from host_tools.plumbing.errors import Failure


def check(drive: Drive, plan: Plan) -> None:
    if not plan.steps:
        return
    drive.require_writable()
    needed, free = needed_by(drive, plan), drive.free()
    if needed <= free:
        return
    cluster, fixed = drive.cluster(), {*plan.files, manifest.NAME, boot_out.NAME}
    fixed |= {step.path for step in plan.steps if isinstance(step, Remove)}
    others = sum(_rounded_up(drive.size(path), cluster) for path in drive.walk() if path not in fixed)
    if needed > free + others:
        source = not any(path.endswith(".mpy") for path in plan.files)
        raise Failure(
            f"This board's drive is too small for the game: even with none of your files on it, {drive.root} "
            f"would be {math.ceil((needed - free - others) / 1024)} KB short. "
            f"Use a board with a larger drive{', or the compiled game, which is smaller' * source}."
        )
    raise Failure(
        f"Not enough room on {drive.root}: Spit needs {math.ceil(needed / 1024)} KB and {free // 1024} KB is "
        "free. Delete some files, and empty the drive's trash."
    )


def needed_by(drive: Drive, plan: Plan) -> int:
    """The most that the drive grows by at any moment of the plan."""
    cluster = drive.cluster()
    steps = plan.steps + plan.finish
    sizes = {step.path: _rounded_up(drive.size(step.path), cluster) for step in steps}
    folders = {folder for step in steps for folder in folders_of(step.path)}
    # A folder takes a cluster, and its listing three 32-byte entries a file.
    grown = cluster * sum(not drive.has(folder) for folder in folders) + _rounded_up(96 * len(steps), cluster)
    peak = 0
    for step in steps:
        before = sizes[step.path]
        match step:
            case Write(path, content):
                sizes[path] = _rounded_up(len(content), cluster)
                both = 0 if path.startswith(GAME) else before  # the old one stays until the new is whole
                grown += sizes[path] - before
                peak = max(peak, grown + both + SIDECAR_BYTES)
            case Remove(path):
                grown, sizes[path] = grown - before, 0
            case Rename(path):
                sizes[path] = 0
    return peak


def _rounded_up(size: int, cluster: int) -> int:
    return math.ceil(size / cluster) * cluster
