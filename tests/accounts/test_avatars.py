from importlib.resources import files

from dicebear import Avatar, Style

from accounts import avatars


def test_a_portrait_is_what_dicebear_draws_from_a_checked_style():
    name, options = avatars.STYLES["person"]
    checked = Style.from_json(files("dicebear_styles").joinpath(f"{name}.json").read_text("utf-8"))
    for seed in ("ann", "0a1b2c3d"):
        assert avatars.draw("person", seed) == str(Avatar(checked, {"seed": seed, **options}))
