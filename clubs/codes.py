"""A club's code, which lasts, and so is four times as long as a table's."""

from lobby import codes

PARTS = 4


def new_code() -> str:
    while True:
        parts = [codes.new_code() for _ in range(PARTS)]
        if codes.is_decent("".join(parts)):
            return "-".join(parts)
