"""States as JSON text, with older formats upgraded as they are read."""

import msgspec

from games.engine.game import Game, S, V


def dump(state: msgspec.Struct) -> str:
    return msgspec.json.encode(state).decode()


def load(game: Game[S, V], text: str, state_format: int) -> S:
    if state_format == game.state_format:
        return msgspec.json.decode(text, type=game.state_type)
    if state_format > game.state_format:
        raise ValueError(f"{game.key} state format {state_format} is from a later release")
    stored = msgspec.json.decode(text)
    for old_format in range(state_format, game.state_format):
        stored = game.upgrade(stored, old_format)
    return msgspec.convert(stored, game.state_type)


def copy(state: S) -> S:
    # Many times quicker than copy.deepcopy.
    return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=type(state))
