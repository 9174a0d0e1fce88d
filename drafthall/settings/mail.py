"""Settings for sending mail, from DRAFTHALL_EMAIL_URL."""

from typing import Any
from urllib.parse import urlsplit

from environ import Env

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def mail_settings(url: str, public_url: str, sender: str = "") -> dict[str, Any]:
    if not url:
        return {}
    try:
        parts = urlsplit(url)
        port = parts.port or _PORTS.get(parts.scheme)
    except ValueError:
        port = None
    if not port or parts.scheme not in _PORTS or not parts.hostname:
        # The value is not repeated, as it holds a password.
        raise SystemExit("DRAFTHALL_EMAIL_URL must look like smtp+tls://user:password@mail.example.com:587.")
    if not public_url:
        raise SystemExit("DRAFTHALL_EMAIL_URL needs DRAFTHALL_URL, the address that links in mail point to.")
    return dict(Env.email_url_config(url)) | {
        "SENDS_MAIL": True,
        "EMAIL_PORT": port,
        "EMAIL_TIMEOUT": 10,
        "DEFAULT_FROM_EMAIL": sender or f"drafthall@{urlsplit(public_url).hostname}",
    }
