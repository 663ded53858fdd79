"""This computer's files and settings, as a room takes them."""

from narrator import places
from narrator.local.disk import evenings
from narrator.room.ports import Home
from narrator.room.wording import Wording
from narrator.settings import Settings


def home_for(settings: Settings) -> Home:
    wording = Wording(places.folders())
    return Home(places.library, evenings, wording, settings.language, settings.interface, settings.rules)
