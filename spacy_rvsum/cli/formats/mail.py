"""A saved e-mail's subject and body, without its transfer encoding and attachments."""

from email import message_from_bytes, policy

from ...errors import InputError
from ...files import decode
from .html import read_html


def read_mail(data: bytes, name: str) -> str:
    message = message_from_bytes(data, policy=policy.default)
    body = message.get_body(("plain", "html"))
    if body is None:
        raise InputError(f"{name} is a mail with no text. Save its attachment, and name that.")
    try:
        content = body.get_content().encode() if body.get_content_charset() else None
    except LookupError as error:
        raise InputError(f"{name} has an {error}. Save it as plain text.") from error
    read = read_html if body.get_content_subtype() == "html" else decode
    text = read(content or body.get_payload(decode=True), name)  # type: ignore[arg-type]
    return f"# {message['subject']}\n\n{text}" if message["subject"] else text
