"""What every HTML view shares: escaping, the base style, and the page around it."""

import html
import re

_NOT_ALLOWED_IN_HTML = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")

# Every rule is scoped to .rvsum, so that a view leaves a notebook's own style alone.
_STYLE = """
.rvsum{--ink:#1f2430;--faint:#667085;--line:#e2e5ea;--panel:#f6f7f9;--mark:#ffefad;
--accent:#2457c5;color:var(--ink);background:#fff;max-width:74rem;margin:0 auto;padding:1.5rem;
font:15px/1.6 system-ui,-apple-system,"Segoe UI",Roboto,sans-serif;overflow-wrap:anywhere}
.rvsum *{box-sizing:border-box}
.rvsum h2{font-size:.78rem;font-weight:600;letter-spacing:.05em;color:var(--faint);
margin:0 0 .6rem;padding-bottom:.3rem;border-bottom:1px solid var(--line)}
.rvsum mark{background:var(--mark);color:inherit;padding:.1em 0;border-radius:2px}
.rvsum a{color:var(--accent);text-decoration:none}
.rvsum .faint{color:var(--faint);font-size:.85em}
"""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def escape(text: str) -> str:
    """A user's text, safe inside an element or a quoted attribute."""
    return html.escape(_NOT_ALLOWED_IN_HTML.sub("\ufffd", text))


def fragment(body: str, style: str = "") -> str:
    """A view with its style, as `_repr_html_` returns it. Scope `style`'s rules to `.rvsum`."""
    # The second and third classes keep a notebook from typesetting "$5 to $6" as mathematics.
    classes = "rvsum tex2jax_ignore mathjax_ignore"
    return f'<style>{_STYLE}{style}</style>\n<div class="{classes}">\n{body}\n</div>'


def page(title: str, view: str) -> str:
    """A `fragment` as a whole page, which loads nothing and runs no script."""
    return (
        '<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"<title>{escape(title)}</title>\n</head>\n<body>\n{view}\n</body>\n</html>\n"
    )
