"""A theme file: what it changes on the screen, and how its mistakes are named."""

import base64
import codecs
import io
import re
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from host_tools.art.paints import Look
from host_tools.art.theme import ON_A_DRIVE, PLAIN, Theme, painting, palette, photos, reading
from host_tools.boards import BOARDS
from host_tools.packing import payload
from host_tools.plumbing.errors import Failure
from rig import Rig
from spit import settings
from spit.play.roles import RIGHT
from spit.screens import colours
from tour import tour

EXAMPLE = Path(__file__).parents[1] / "docs/theme/space.toml"
SMALLEST = BOARDS["pybadge"]


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "ours.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        theme = reading.load(path)
        painting.check(theme, SMALLEST)
        return theme

    return read


def is_like(colour, other, within=12):
    other = ImageColor.getrgb(other) if isinstance(other, str) else other
    return max(abs(a - b) for a, b in zip(colour, other, strict=True)) < within


def test_no_screen_keeps_a_colour_that_the_theme_replaced(monkeypatch):
    """A picture that missed the theme would show as a box of green."""
    usual = [colours.FELT, colours.WELL, colours.OUTLINE, colours.SHADE]
    monkeypatch.setattr(Rig, "theme", reading.load(EXAMPLE))
    for name, picture in tour("pybadge"):
        shown = picture.getcolors(1 << 16)
        assert sum(n for n, colour in shown if is_like(colour, "#2c2c78")) > 2000, name
        for old in usual:
            assert not [n for n, colour in shown if n > 3 and is_like(colour, f"#{old:06x}", 6)], name


def test_a_theme_changes_the_art_and_no_code():
    plain, themed = (payload.files("pybadge", False, theme=each) for each in (PLAIN, reading.load(EXAMPLE)))
    assert {path for path in themed if themed[path] != plain.get(path)} == {"spit/art.bin", ON_A_DRIVE}
    assert PLAIN.look() == Look()


def test_the_screens_take_each_colour_from_the_art(read):
    theme = read('felt = "navy"\n[orange]\ncolour = "hot pink"\n[blue]\ncolour = "#8e6"')
    panel = Rig("pybadge", theme=theme).boot().app.panel
    wanted = [0x000080, 0x212191, 0xB8B8DB, 0xFF69B4, 0x88EE66, colours.GOLD]
    assert [panel.themed(usual) for usual in (*colours.THEMED, colours.GOLD)] == wanted


def test_a_seat_is_called_by_its_new_colour(read):
    theme = read('[orange]\ncolor = "hot pink"\n[blue]\ncolour = "#8e6"\nname = "Lime"')
    assert [theme.wording()(said) for said in ("Orange", "Blue wins")] == ["Pink", "Lime wins"]
    assert theme.in_language("de").wording()("Orange") == "Rosa"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('\n\nfelt = navy\nbacks = "red"', 3, "not TOML"),
        ('[fox]\npicture = "C:\\Users\\me.jpg"', 2, "Write a path with /"),
        ('[fox]\nname = "A"\n[fox]\nname = "B"', 3, "not TOML"),
        ('[fox]\nname = "Zoë"'.encode("cp1252"), 2, "not UTF-8"),
        ("[fox]\nname = \u201cAl\u201d", 2, "\u201c is a curly quote"),
        ('[fox]\nname = "O\u2019Neil\u201d\n[cat]', 2, "is a curly quote"),
        ("\nfelt = \u2018#2c2c78\u2019", 2, "\u2018 is a curly quote"),
        ("[fox]\npicture = \u201eC:\\me.jpg\u201c", 2, "\u201e is a curly quote"),
        ("felt = \xab navy \xbb", 1, "is a curly quote"),
        ('[fox]\npicture = "C:\\Users\\O\u2019Neil.jpg"  # Al\u2019s', 2, "Write a path with /"),
        ('felt\xa0= "navy"', 1, "it has a no-break space, which does not show"),
        ("\n\u200b[fox]", 2, "it has a zero width space"),
        ("# ours\nversion = 2\nstars = 1", 2, "needs a newer Spit"),
        ('[blue]\ncolor = "red"\ncolour = "tan"', 2, "given again"),
        ('version = "1"', 1, "must be 1"),
        ('felt = "navy"\nback = "red"', 2, "Perhaps you meant backs"),
        ('\n[wolf]\nname = "Al"', 2, 'no "wolf"'),
        ('[fox]\n# name = "Al"\nnmae = "Al"', 3, r'\[fox\] has no "nmae". Perhaps you meant name'),
        ('[fox]\nname = "Al"\nfelt = "navy"', 3, "before the first"),
        ('fox = "Al"', 1, r"write \[fox\]"),
        ('[cat]\nname = "Al"\n[fox]\nname = [\n"Bo",\n]', 4, "some text in quotes"),
        ('[fox]\nname = " "', 2, "some text in quotes"),
        ('language = "tlh"', 1, "not one of the languages"),
        ('felt = "#12345"', 1, "not a colour"),
        ('[fox]\nname = "小明"', 2, 'cannot be drawn, because the lettering has no "小"'),
        ('[fox]\nname = "{0.x}"', 2, "cannot be drawn"),
        ('[fox]\nname = "<b>Al"', 2, "cannot be drawn"),
        ('[fox]\nname = "Al\\u001b[2J"', 2, r"cannot be drawn.*\\x1b"),
        ('[fox]\nname = "Al"\n[cat]\nname = "Maximiliana Wilhelmina"', 4, "too long.*does not fit on the"),
        (f'[fox]\nname = "{"a" * 5000}"', 2, "does not fit"),
        ('[cat]\nname = "Al"\n[fox]\nname = "Al"', 2, 'two would be called "Al"'),
        ('[orange]\ncolour = "#6070ff"', 2, 'two would be called "Blue"'),
        ('felt = "pink"', 1, "too light"),
        ('[blue]\ncolour = "navy"', 2, "too dark"),
        ('[blue]\ncolour = "#ff9040"', 2, "other seat.*too alike"),
        ('[orange]\ncolour = "#50b8ff"', 2, "other seat.*too alike"),
        ('[blue]\ncolour = "snow"', 2, "faces.*too alike"),
        ('felt = "navy"\nbacks = "#101090"', 2, "the felt.*too alike"),
        ('backs = "ivory"', 1, "too alike"),
        ('[fox]\npicture = "gone.jpg"', 2, "is not a file"),
        ('[fox]\npicture = "ours.toml"', 2, "not a JPEG"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_named_by_its_line(read, text, line, words):
    with pytest.raises(Failure, match=rf"ours\.toml, line {line}: .*{words}") as caught:
        read(text)
    assert caught.value.message.isprintable() and len(caught.value.message) < 500


@pytest.mark.parametrize("text", ['felt = "pink"', '[blue]\ncolour = "navy"'])
def test_the_colour_that_is_suggested_will_do(read, text):
    with pytest.raises(Failure) as caught:
        read(text)
    assert read(re.sub('".*"', re.search("Try (.*).", caught.value.message)[1], text)) != PLAIN


def test_the_usual_colours_pass_their_own_checks():
    assert not list(palette.clashes({"FELT": colours.FELT}, ["a", "b"]))


def test_a_file_as_people_save_it_reads_like_a_clean_one(read):
    clean = read("version = 1\nfelt = '#000080'\n[fox]\nname = \"Zoë O'Neil\"\n")
    untidy = "Felt = ' Navy '  \r\n\r\n[Fox]\r\n  Name = ' Zoe\u0308  O\u2019Neil '"
    assert read(codecs.BOM_UTF8 + untidy.encode()) == read(untidy.encode("utf-16")) == clean
    assert read("") == PLAIN


def test_what_is_far_too_long_is_refused(read):
    with pytest.raises(Failure, match="so it is not a theme"):
        read("#\n" * 10_000)


def saved(picture, kind, **details):
    file = io.BytesIO()
    picture.save(file, kind, **details)
    return io.BytesIO(file.getvalue())


@pytest.mark.parametrize(("kind", "size"), [("JPEG", (4000, 3000)), ("PNG", (400, 300))])
@pytest.mark.parametrize(("orientation", "turn"), [(1, 0), (3, 180), (6, 90), (8, 270)])
def test_a_photo_is_turned_by_its_tag_and_loses_the_rest(kind, size, orientation, turn):
    scene, tags = Image.new("RGB", (40, 40), "green"), Image.Exif()
    scene.paste("blue", (0, 0, 40, 20))
    tags.update({0x0112: orientation, 0x010F: "Our camera"})
    content = photos.portrait(saved(scene.rotate(turn).resize(size, 0), kind, exif=tags))
    portrait = photos.opened(content)
    assert portrait.size == (photos.SIDE,) * 2 and b"Our camera" not in content
    for x in 20, 360:
        assert is_like(portrait.getpixel((x, 20)), "blue") and is_like(portrait.getpixel((x, 360)), "green")


@pytest.mark.parametrize(
    ("mode", "fill", "kind", "shown"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", photos.PAPER),
        ("I;16", 0x8080, "PNG", "gray"),
        ("1", 1, "PNG", "white"),
        ("CMYK", (0, 255, 255, 0), "JPEG", "red"),
    ],
)
def test_any_kind_of_pixel_keeps_its_colour(mode, fill, kind, shown):
    portrait = photos.opened(photos.portrait(saved(Image.new(mode, (30, 50), fill), kind)))
    assert is_like(portrait.getpixel((9, 9)), shown)


def halves():
    """Blue over green, once it has been turned as a tag of 6 says."""
    scene = Image.new("RGB", (48, 48), "green")
    scene.paste("blue", (0, 0, 24, 48))
    return scene


def is_upright(content):
    return is_like(photos.opened(content).getpixel((360, 20)), "blue")


def exif(*tags):
    """Each is a number, a type, a count and four bytes."""
    rows = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + rows + bytes(4)


TURNED = 0x0112, 3, 1, b"\6"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    "tags",
    [
        [TURNED, (0x011A, 2, 3, b"72")],  # a resolution as text
        [(0x010F, 11, 1, b"\0\0\x80?"), TURNED],  # a maker as a number
        [TURNED, (0x0128, 9, 1, b"\xff\xff\xff\xff")],
        [TURNED, (0x8825, 2, 4, b"GPS")],
        [(0x0112, 4, 1, b"\6")],
        [(0x0112, 2, 2, b"6")],
    ],
)
def test_a_photo_with_an_oddly_typed_tag_is_turned_and_used(kind, tags):
    assert is_upright(photos.portrait(saved(halves(), kind, exif=exif(*tags))))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("tags", [b"Exif\0\0nonsense", exif(TURNED)[:11], exif((0x0112, 3, 1, b"\x09"))])
def test_a_photo_whose_tags_make_no_sense_is_used_as_it_lies(kind, tags):
    portrait = photos.opened(photos.portrait(saved(halves(), kind, exif=tags)))
    assert is_like(portrait.getpixel((20, 360)), "blue") and is_like(portrait.getpixel((360, 20)), "green")


def chunk(kind, data, check=zlib.crc32):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", check(kind + data))


HISTORY = zlib.compress(b"<x/>" * 330_000)


@pytest.mark.parametrize(
    ("at", "notes"),
    [
        (33, chunk(b"zTXt", b"Raw profile type xmp\0\0" + HISTORY)),
        (-12, chunk(b"zTXt", b"Raw profile type xmp\0\0" + HISTORY)),
        (33, chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + HISTORY)),
        (33, chunk(b"iCCP", b"printer\0\0" + HISTORY)),
        (33, chunk(b"tEXt", b"Comment\0edited", len)),
        (33, chunk(b"pHYs", b"\0")),
    ],
    ids=["long", "long and last", "xmp", "profile", "bad checksum", "short"],
)
def test_a_png_is_used_whatever_notes_it_has(at, notes):
    clean = saved(halves(), "PNG").getvalue()
    assert photos.portrait(io.BytesIO(clean[:at] + notes + clean[at:])) == photos.portrait(io.BytesIO(clean))


@pytest.mark.parametrize("where", ["xmp", "icc_profile", "exif", "after its end"])
@pytest.mark.parametrize("lossless", [False, True])
def test_a_small_square_webp_keeps_only_its_pixels(read, tmp_path, where, lossless):
    place = b"GPSLatitude=51,30N"
    content = saved(halves(), "WEBP", lossless=lossless, **{where: place}).getvalue()
    (tmp_path / "us.webp").write_bytes(content if place in content else content + place)
    on_a_drive = read('fox.picture = "us.webp"').shrunk(64).as_file()
    theme = reading.parse(on_a_drive, "the drive", None)
    assert place not in base64.b64decode(re.search(b'base64,(.*)"', on_a_drive)[1])
    assert theme.shrunk(64).as_file() == on_a_drive  # it does not wear with use
    assert is_like(theme.portraits()[1].getpixel((5, 5)), "blue")


def test_a_picture_that_is_cut_short_or_vast_is_refused():
    for kind in "JPEG", "PNG", "WEBP":
        whole = saved(Image.effect_noise((200, 200), 60), kind).getvalue()
        with pytest.raises(ValueError, match="is damaged or cut short"):
            photos.portrait(io.BytesIO(whole[: len(whole) // 2]))
    with pytest.raises(ValueError, match="million pixels"):
        photos.portrait(saved(Image.new("1", (9000, 9000)), "PNG"))


def test_a_name_and_a_picture_show_on_the_title_at_the_table_and_in_the_results():
    """Each of those screens has to differ when the name alone does, and when the picture alone does."""

    def screens(*values):
        rig = Rig("pybadge", setup={settings.PLAYER[0]: 1, settings.GAME: 2}, theme=Theme(values)).boot()
        yield rig.glass.picture()
        yield rig.everyone().run(800).tap(1, RIGHT).glass.picture()
        yield rig.give_up(1).run(3000).glass.picture()

    name, picture = (each for each in reading.load(EXAMPLE).values if each[0].startswith("fox"))
    for plain, named, both in zip(screens(), screens(name), screens(name, picture), strict=True):
        assert plain != named != both


def test_the_docs_show_the_example_as_it_is():
    assert EXAMPLE.read_text("utf-8") in (EXAMPLE.parents[1] / "themes.md").read_text("utf-8")
