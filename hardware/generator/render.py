"""A small renderer: solids in, a shaded picture out. It gives the same pixels each time, with no screen."""

from typing import NamedTuple

import numpy as np
import trimesh
from build123d import Shape
from PIL import Image
from scipy.ndimage import gaussian_filter, map_coordinates
from scipy.spatial.transform import Rotation

from hardware.generator.design import Point

FINE = 2  # samples along each side of a pixel
LIGHT = np.array([-0.42, 0.36, 0.83])
PAPER = 250.0


class Decal(NamedTuple):
    """A picture, as seen from above, on the faces that look up (1) or down (-1)."""

    picture: Image.Image
    size: Point
    facing: int


class Body(NamedTuple):
    corners: np.ndarray  # triangle, corner, axis
    normals: np.ndarray
    colour: int
    decals: tuple[Decal, ...] = ()

    def raised(self, by: float) -> "Body":
        return self._replace(corners=self.corners + np.array([0, 0, by]))


def body(shape: Shape, colour: int, *decals: Decal) -> Body:
    """Faces share no vertices here, so each is smooth and the edges between them are sharp."""
    points, faces = shape.tessellate(0.02, 0.2)
    mesh = trimesh.Trimesh([tuple(point) for point in points], faces, process=False)
    return Body(mesh.triangles, mesh.vertex_normals[mesh.faces], colour, decals)


def _runs(starts: np.ndarray, stops: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every whole number in each range, and the index of its range."""
    starts, stops = np.ceil(starts).astype(int), np.ceil(stops).astype(int)
    counts = np.maximum(stops - starts, 0)
    owner = np.repeat(np.arange(len(counts)), counts)
    return np.arange(counts.sum()) - (np.cumsum(counts) - counts - starts)[owner], owner


def _nearest(corners: np.ndarray, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
    """Which triangle each pixel shows, or -1, and each triangle's map from a pixel to its corners' shares."""
    shares = np.linalg.inv(np.concatenate([corners[..., :2], np.ones((len(corners), 3, 1))], 2))
    y, owner = _runs(corners[..., 1].min(1), corners[..., 1].max(1))
    slope, rest = shares[owner, 0], shares[owner, 1] * y[:, None] + shares[owner, 2] + 1e-7
    edge = -rest / np.where(slope == 0, 1, slope)
    x, row = _runs(np.where(slope > 0, edge, 0).max(1), np.where(slope < 0, edge, shape[1]).min(1))
    plane = np.einsum("tij,tj->ti", shares, corners[..., 2])[owner]
    depth = plane[row, 0] * x + (plane[:, 1] * y + plane[:, 2])[row]
    best = np.full(shape[0] * shape[1], -1)
    np.maximum.at(best, y[row] * shape[1] + x, ((depth + 1e4) * 100).astype(int) << 24 | owner[row])
    return np.where(best < 0, -1, best & 0xFFFFFF).reshape(shape), shares


def draw(
    bodies: list[Body], size: tuple[int, int], turn: float, tilt: float, over: bool = False
) -> Image.Image:
    """`tilt` is from straight above. With `over`, all is first turned over from left to right."""
    view = Rotation.from_euler("yzx", [180 * over, turn, -tilt], degrees=True).as_matrix()
    world = np.concatenate([part.corners for part in bodies])
    normals = np.concatenate([part.normals for part in bodies])
    whose = np.repeat(np.arange(len(bodies)), [len(part.corners) for part in bodies])
    seen = world @ view.T
    front = np.cross(seen[:, 1] - seen[:, 0], seen[:, 2] - seen[:, 0])[:, 2] > 1e-6
    world, normals, whose, seen = world[front], normals[front], whose[front], seen[front] * [1, -1, 1]
    low, high, canvas = seen.min((0, 1)), seen.max((0, 1)), np.array(size) * FINE
    scale = 0.88 * min(canvas / (high - low)[:2])
    seen = (seen - (low + high) / 2) * scale + [*canvas / 2, 0]

    shown, shares = _nearest(seen, (canvas[1], canvas[0]))
    y, x = np.nonzero(shown >= 0)
    at = shown[y, x]
    mix = shares[at, 0] * x[:, None] + shares[at, 1] * y[:, None] + shares[at, 2]
    place, normal = (np.einsum("pc,pca->pa", mix, values[at]) for values in (world, normals))
    colour = np.array([list(part.colour.to_bytes(3, "big")) for part in bodies], float)[whose[at]]

    # A pixel is darker for lying deeper than those around it.
    depth, cover = np.zeros(shown.shape), (shown >= 0).astype(float)
    depth[y, x] = (place @ view[2]) * scale
    shade = np.ones(len(at))
    for reach in 0.35 * scale, 1.6 * scale:
        around = gaussian_filter(depth, reach)[y, x] / gaussian_filter(cover, reach)[y, x]
        shade *= 1 - 0.24 * np.clip((around - depth[y, x]) / reach, 0, 1)
    facing = normal @ view.T
    gloss = np.clip(facing @ [-0.2, 0.33, 0.92], 0, 1) ** 30
    lit = colour * ((0.6 + 0.43 * np.clip(facing @ LIGHT, 0, 1)) * shade)[:, None] + 18 * gloss[:, None]
    for index, part in enumerate(bodies):
        for picture, (width, length), side in part.decals:
            across, down = place[:, 0] / width + 0.5, 0.5 - place[:, 1] / length
            on = (whose[at] == index) & (normal[:, 2] * side > 0.99)
            on &= (abs(across - 0.5) < 0.5) & (abs(down - 0.5) < 0.5)
            where = [down[on] * picture.height - 0.5, across[on] * picture.width - 0.5]
            bands = [np.array(band, float) for band in picture.convert("RGB").split()]
            lit[on] = np.stack([map_coordinates(band, where, order=1, mode="nearest") for band in bands], 1)

    shadow = gaussian_filter(np.roll(cover, round(2 * scale), 0), 2 * scale)
    pixels = np.repeat(PAPER * (1 - 0.35 * shadow)[..., None], 3, 2)
    pixels[y, x] = lit
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).reduce(FINE)
