"""The bullets, labels, ticks and emphasis that a line or a cell may have around its text."""

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.shared.formulas import shielded, unshielded

LABEL = regex(r"^([^\W\d][^\d:：.,?]{0,20}?) ?\d*(?::\s+|：)(?=\S)")
BULLET = regex(r"^(?:[-*•>→⇒➜➤►]\s|[-=]>\s|Q?(\d{1,9})(?:[.)]\s|[、．）]))\s*")
VALUE_FIRST = regex(r"(\$?\d+00)(?: ?(?:points|pts))?(?: *[\n\t]| ?[:.)] | ?[-–—] )\s*")
TICK = regex(
    r"(?i)^(?:\*(?!\*)|\[x\]|[✓✔✅])\s*"
    r"|\s*(?:(?<!\*)\*|[✓✔✅]\ufe0f?|[(\[]correct(?: answer)?[)\]]|(?<=\s)<-{2,}(?: ?correct)?"
    # After a Latin word or a figure, a plus may be an operator, a charge or a blood group.
    r"|(?:(?<=[\u0400-\u04ff]{3} )|(?<=; ))\+)$"
)
"""How the right one is marked among choices."""
# It stops where bold opens again, or else a line of unclosed signs would be slow.
BOLD = regex(r"(?<![\w*`])(\*\*|__(?!\w+__))(?=[^\s_*])(?P<text>(?:(?!\s\1\w).){1,5000}?)(?<=\S)\1")
CODE_OR_ITALIC = regex(
    r"`(?P<code>[^`]+)`|(?<![\w*])([*_])(?P<text>[^\s*_](?:[^*_]{0,500}[^\s*_])?)\2(?![\w*])"
)


def without_bullet(line: str) -> str:
    return BULLET.sub("", BOLD.sub(r"\g<text>", line).strip())


def without_emphasis(markdown: str) -> str:
    """Drops Markdown's emphasis. Code stays as it is, but for the backticks."""
    text = BOLD.sub(r"\g<text>", shielded(markdown)).strip()
    return unshielded(CODE_OR_ITALIC.sub(lambda found: found["code"] or found["text"], text))
