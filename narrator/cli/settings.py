import click

from narrator import places
from narrator import settings as stored
from narrator.cli import output
from narrator.words import Fault, Words

_STARTER = Words(
    """\
# Narrator's settings. Delete the # before a line to use it. A flag overrides what is here.
format: 1
# language: en
# voice: zm_yunxi
# speed: 0.9
# device: JBL
# volume: 100
# background: rain
# background_volume: 100
# rules: {cheese: [ten-second-hours], animals: [animals-kids]}
""",
    """\
# Narrator 的設定。把某一行開頭的「# 」刪掉就會生效；指令上的選項會蓋過這裡的設定。
format: 1
# language: zh-TW
# voice: zm_yunxi
# speed: 0.9
# device: JBL
# volume: 100
# background: rain
# background_volume: 100
# rules: {cheese: [ten-second-hours], animals: [animals-kids]}
""",
)


@click.command()
@output.language_option
def settings() -> None:
    """Check the settings file and print its path. If there is none, write one."""
    path = places.settings_file()
    if not path.exists():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(_STARTER(output.language()))
        except OSError as error:
            raise Fault(
                f"Cannot write {path}: {error.strerror}", f"無法寫入 {path}：{error.strerror}"
            ) from None
    stored.load()
    output.say(str(path))
