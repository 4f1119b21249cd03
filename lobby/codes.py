"""Four-letter table codes."""

import re
import secrets

#: No vowels, so no words.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"

#: What people read as an offensive word even without its vowels.
_OFFENSIVE = re.compile(
    "BTCH|CCK|CLT|CNT|CVM|DCK|DMN|FCK|FGG|FGT|FK|FVC|FVK|FXK|HTLR|JZZ|KKK|KNT|KYS|MFK|NGG|NGR"
    "|NZS|PDF[LX]|PHCK|PNS|PRN|PSS|RPST|RTRD|SCK|SHT|SKT|SLT|SPZ|STF|TRNN|TTS|TWT|WHR|WNK|WTF|XXX"
)


def is_decent(code: str) -> bool:
    return not _OFFENSIVE.search(code)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(4))
        if is_decent(code):
            return code
