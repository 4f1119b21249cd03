import re
from importlib.resources import files
from xml.etree import ElementTree

from dicebear import Avatar, Style
from django.template.loader import get_template

from accounts import avatars, bot_faces
from games.tables.seats.seating import BOT_NAMES


def test_a_portrait_is_what_dicebear_draws_from_a_checked_style():
    name, options = avatars.STYLES["person"]
    checked = Style.from_json(files("dicebear_styles").joinpath(f"{name}.json").read_text("utf-8"))
    for seed in ("ann", "0a1b2c3d"):
        whole = str(Avatar(checked, {"seed": seed, **options}))
        before, after = whole.partition("<!--")[0], whole.partition("</metadata>")[2]
        assert avatars.draw("person", seed) == before + after


def test_every_bot_has_a_face_of_its_own():
    faces = [bot_faces.FACES[name.lower()] for name in BOT_NAMES]
    assert len({face.ground for face in faces}) == len({face.parts for face in faces}) == len(faces)
    seeds = [*bot_faces.FACES, "ada-2", "nobody"]
    drawn = {avatars.draw("bot", seed) for seed in seeds}
    assert len(drawn) == len(seeds)
    assert all(ElementTree.fromstring(each).tag.endswith("svg") for each in drawn)


def test_every_part_of_a_face_is_drawn():
    template = get_template("sprites/portrait.svg").template.source
    wanted = {part for face in bot_faces.FACES.values() for part in face.parts.split()}
    assert wanted == set(re.findall(r"(\w+)['\"] in parts", template))
