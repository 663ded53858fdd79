"""Which of two roles' files wins in the terminal."""

import pytest

from narrator.adapters.desktop.choosing import script_for
from narrator.adapters.desktop.settings import USUAL
from narrator.core.app import rule_order
from narrator.core.language.table import Request
from tests.core.recorded_voice.studio import write


@pytest.mark.parametrize(
    ("saved", "asked", "speech"),
    [
        ([], {"with_roles": ("monk", "fool")}, 22),
        (["monk", "fool"], {"with_roles": ("fool", "monk")}, 11),
        (["fool"], {"roles": ("fool", "monk")}, 11),
        (["monk", "fool"], {"rules": ("fool", "monk"), "with_roles": ("fool", "monk")}, 22),
    ],
    ids=["by name", "as saved", "only one is listed", "typed rules"],
)
def test_roles_are_applied_as_on_the_page_unless_they_are_typed_as_rules(saved, asked, speech):
    for role, seconds in (("fool", 11), ("monk", 22)):
        write(f"{role}.yaml", f"role: {role}\nextends: werewolf\nside: gods\ntimings: {{speech: {seconds}}}")
    write(rule_order.FILE, rule_order.as_text(saved))
    assert script_for(Request("werewolf", "9", **asked), USUAL).timings["speech"].default == speech
