"""Our own scripts are read with no look for typos and, on a phone, with no parser."""

import pytest

from narrator.core import shipped
from narrator.core.language.problems import Problems
from narrator.core.language.reading import nodes, parsed, typos

OURS = [*shipped.games_and_rules(), *shipped.role_files(), *shipped.phrase_files()]


@pytest.mark.parametrize("path", OURS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_each_way_of_reading_a_shipped_script_gives_the_same_nodes(path):
    node, size = nodes.read_shipped(path)
    source, problems = node.place.source, Problems()
    assert typos.parse_with_typos(source, nodes.Allowance().nodes, problems) == node
    assert list(problems) == []
    again, same_size = parsed.decoded(parsed.encoded(node, size).encode(), source)
    assert (again, same_size) == (node, size)
    # An empty list equals an empty mapping, so their kinds are compared in writing.
    assert parsed.encoded(again, size) == parsed.encoded(node, size)
