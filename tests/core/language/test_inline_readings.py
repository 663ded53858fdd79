import pytest

from narrator.core.language.inline_readings import caption, found_in


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("重(ㄔㄨㄥˊ)來", "重來"),
        ("重 （chóng）來", "重來"),
        ("𠮷(ji2)田", "𠮷田"),
        ("二〇(ling2)", "二〇"),
        ("read(=red) it", "read it"),
        ("Row (a1) and 排(a)", "Row (a1) and 排(a)"),
        ("好，(hao3)", "好，(hao3)"),
    ],
)
def test_sounds_are_a_reading_only_after_a_chinese_character(line, shown):
    assert caption(line) == shown
    assert len(list(found_in(line))) == (line != shown)
