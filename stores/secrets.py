"""Private links, invitations and API tokens: long, random, and stored only as a hash."""

import hashlib
import logging
import re
import secrets
from enum import StrEnum


class Kind(StrEnum):
    """The prefix says where to look a secret up, and lets the log filter find it."""

    API_TOKEN = "dha_"  # noqa: S105
    INVITATION = "dhi_"
    PLAYER_LINK = "dhp_"


_SECRET = re.compile(rf"({'|'.join(Kind)})[\w-]{{20,}}")


def new_secret(kind: Kind) -> str:
    return kind + secrets.token_hex(24)


def digest(secret: str) -> str:
    # 192 random bits cannot be guessed, so a fast hash without salt is enough, and it can be indexed.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class HideSecrets(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _SECRET.sub(r"\1[hidden]", record.getMessage()), None
        return True
