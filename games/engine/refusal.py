class Refusal(Exception):  # noqa: N818 - the protocol's own word
    """A request that was turned down and changed nothing. The message is for the player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
