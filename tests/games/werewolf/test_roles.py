"""Each rule and ruling of the roles that clubs add, as a worked case.

A case names its roles from seat 1. Unless it names the whole deal, 7 and 8 are werewolves and 9 is the idiot.
"""

import pytest

from narrator.core.language.fact_values import plainly
from tests.games.werewolf.boards import BOARDS
from tests.games.werewolf.on_paper import dealt, night, out, played, refusal, said, seats
from tests.rounds import table

# Each case is the roles, the answers, and the seats that are then out. Nobody has won yet.
OUT = {
    "white wolf king": {
        "takes a player on showing itself": ("white-wolf-king", "explode.1=1 white-wolf-shot.1=2", [1, 2]),
        "or nobody": ("white-wolf-king", "explode.1=1", [1]),
        "whom it takes may shoot": (
            "white-wolf-king hunter",
            "explode.1=1 white-wolf-shot.1=2 hunter-shot.1=7",
            [1, 2, 7],
        ),
    },
    "wolf beauty": {
        "the charm alone does nothing": ("wolf-beauty", "charm.1=2", []),
        "voted out, she takes the charmed": ("wolf-beauty", "charm.1=2 exile.1=1", [1, 2]),
        "and when poisoned": ("wolf-beauty witch", "charm.1=3 poison.1=1", [1, 3]),
        "and when shot": ("wolf-beauty hunter", "charm.1=3 exile.1=2 hunter-shot.1=1", [1, 2, 3]),
        "but not in a duel": ("wolf-beauty knight", "charm.1=3 duel.1=1", [1]),
        "only the latest charm holds": ("wolf-beauty", "charm.1=2 charm.2=3 exile.2=1", [1, 3]),
        "a pass leaves nobody charmed": ("wolf-beauty", "charm.1=2 exile.2=1", [1]),
        "she may charm a seat again": ("wolf-beauty", "charm.1=2 charm.2=2 exile.2=1", [1, 2]),
        "the charm is one way": ("wolf-beauty", "charm.1=2 exile.1=2", [2]),
        "no guard stops it": ("wolf-beauty witch guard", "guard.1=4 charm.1=4 poison.1=1", [1, 4]),
        "it kills the idiot": ("wolf-beauty seer", "charm.1=9 exile.1=1", [1, 9]),
        "a charmed hunter who is bitten shoots": (
            "wolf-beauty witch hunter",
            "kill.1=3 charm.1=3 poison.1=1 hunter-shot.1=4",
            [1, 3, 4],
        ),
    },
    "nightmare": {
        "a feared villager changes nothing": ("nightmare", "fear.1=2 kill.1=3", [3]),
        "a feared pack wolf stops the bite": ("nightmare", "fear.1=7 kill.1=3", []),
        "a feared lone wolf does not": ("nightmare gargoyle", "fear.1=2 kill.1=3", [3]),
        "fear lasts one night": ("nightmare witch", "fear.1=2 poison.2=3", [3]),
        "the same seat after a night's gap": ("nightmare", "fear.1=7 fear.3=7 kill.3=2", []),
        "a feared hunter shoots by day": ("nightmare hunter", "fear.1=2 exile.1=2 hunter-shot.1=3", [2, 3]),
        "and when he is shot at dawn": (
            "nightmare hunter wolf-king",
            "fear.1=2 kill.1=3 wolf-king-shot.1=2 hunter-shot.1=4",
            [2, 3, 4],
        ),
        "a feared guard has passed": ("nightmare guard", "guard.1=3 fear.2=2 guard.3=3 kill.3=3", []),
        "a feared dreamer has passed": ("nightmare dreamer", "dream.1=3 fear.2=2 dream.3=3", []),
        "a feared beauty charms nobody": ("nightmare wolf-beauty", "charm.1=3 fear.2=2 exile.2=2", [2]),
        "Cupid acts before the fear": ("nightmare cupid", "lovers.1=[3,4] fear.1=2 kill.1=3", [3, 4]),
    },
    "spirit knight": {
        "poison kills the witch instead": ("spirit-knight witch", "poison.1=1", [2]),
        "the seer's check kills the seer": ("spirit-knight seer", "check.1=1", [2]),
        "the psychic's kills the psychic": ("spirit-knight psychic", "divine.1=1", [2]),
        "pure white's kills her, on night 1": ("spirit-knight pure-white", "purify.1=1", [2]),
        "and later, while it lives": ("spirit-knight pure-white", "purify.2=1", [2]),
        "only once in a game": ("spirit-knight seer witch", "check.1=1 poison.2=1", [2]),
        "the witch before the seer": ("spirit-knight seer witch", "poison.1=1 check.1=1", [3]),
        "the seer before the psychic": ("spirit-knight psychic seer", "check.1=1 divine.1=1", [3]),
        "the psychic before pure white": ("spirit-knight pure-white psychic", "divine.1=1 purify.1=1", [3]),
        "the robot before the witch": (
            "spirit-knight witch robot-wolf",
            "learn.1=2 robot-poison.2=1 poison.2=1",
            [3],
        ),
        "the robot's check does not count": (
            "spirit-knight seer robot-wolf",
            "learn.1=2 robot-check.2=1 check.3=1",
            [2],
        ),
        "a robot that is out guards nobody": (
            "spirit-knight guard robot-wolf",
            "learn.1=2 robot-guard.2=4 exile.2=3 kill.3=4",
            [3, 4],
        ),
        "nor a gaze, nor learning": ("spirit-knight gargoyle robot-wolf", "gaze.1=1 learn.1=1", []),
        "no guard stops the revenge": ("spirit-knight seer guard", "guard.1=2 check.1=1", [2]),
        "it is spent on a sleeper": ("spirit-knight seer dreamer", "dream.1=2 check.1=1 check.2=1", []),
        "it works in the knight's sleep": ("spirit-knight seer dreamer", "dream.1=1 check.1=1", [2]),
        "stalking it kills nobody": ("spirit-knight demon-hunter", "stalk.2=1", []),
        "it survives a second dream": ("spirit-knight dreamer", "dream.1=1 dream.2=1", []),
        "and the dreamer's death": ("spirit-knight dreamer", "dream.1=1 kill.1=2", [2]),
        "and a swapped bite": ("spirit-knight magician", "swap.1=[1,3] kill.1=3", []),
        "and love at night, for good": ("spirit-knight cupid", "lovers.1=[1,3] kill.1=3 exile.2=4", [3, 4]),
        "and the charm at night": ("spirit-knight wolf-beauty witch", "charm.1=1 poison.1=2", [2]),
        "but not love by day": ("spirit-knight cupid", "lovers.1=[1,3] exile.1=3", [1, 3]),
        "nor the charm by day": ("spirit-knight wolf-beauty", "charm.1=1 exile.1=2", [1, 2]),
        "nor a shot at dawn": ("spirit-knight hunter", "kill.1=2 hunter-shot.1=1", [1, 2]),
        "nor a vote": ("spirit-knight", "exile.1=1", [1]),
        "nor a duel": ("spirit-knight knight", "duel.1=1", [1]),
    },
    "blood moon": {
        "the wolves still bite after it shows itself": ("blood-moon", "explode.1=1 kill.2=2", [1, 2]),
        "the gods are back a night later": ("blood-moon witch", "explode.1=1 poison.3=3", [1, 3]),
        "a vote does not stop the gods": ("blood-moon witch", "exile.1=1 poison.2=3", [1, 3]),
        "nor does another wolf showing itself": ("blood-moon witch", "explode.1=7 poison.2=3", [3, 7]),
        "the hunter keeps his shot": ("blood-moon hunter", "explode.1=1 kill.2=2 hunter-shot.2=3", [1, 2, 3]),
        "the guard has passed": ("blood-moon guard", "guard.1=3 explode.1=1 guard.3=3 kill.3=3", [1]),
        "the robot is no god": (
            "blood-moon robot-wolf witch",
            "learn.1=3 explode.1=1 robot-poison.2=4",
            [1, 4],
        ),
        "the last wolf stays after the vote": ("blood-moon S T v v v", "exile.1=1", []),
        "it is not the last beside a lone wolf": ("blood-moon gargoyle S T v v", "exile.1=1", [1]),
    },
    "wolf witch": {
        "pure white survives night 1": ("wolf-witch pure-white", "scry.1=2", []),
        "but not night 2": ("wolf-witch pure-white", "scry.2=2", [2]),
        "even if guarded": ("wolf-witch pure-white guard", "guard.2=2 scry.2=2", [2]),
        "they may kill each other": ("wolf-witch pure-white", "scry.2=2 purify.2=1", [1, 2]),
        "nobody else is harmed": ("wolf-witch seer", "scry.2=2", []),
        "she may choose a lone wolf": ("wolf-witch hidden-wolf", "scry.2=2", []),
    },
    "lone wolves": {
        "the gargoyle bites with no pack": ("gargoyle W S T v v", "exile.1=2 gaze.2=3 kill.2=5", [2, 5]),
        "so does the hidden wolf": ("hidden-wolf W S T v v", "exile.1=2 kill.2=5", [2, 5]),
        "so does the robot": ("robot-wolf W S T v v", "exile.1=2 kill.2=5", [2, 5]),
        "several give one answer": ("gargoyle hidden-wolf robot-wolf S v v", "kill.1=5", [5]),
        "the pack may bite one": ("gargoyle", "kill.1=1", [1]),
        "the knight finds the hidden wolf": ("hidden-wolf knight", "duel.1=1", [1]),
        "so does pure white": ("hidden-wolf pure-white", "purify.2=1", [1]),
        "so does the demon hunter": ("hidden-wolf demon-hunter", "stalk.2=1", [1]),
    },
    "robot wolf": {
        "copies the poison": ("robot-wolf witch", "learn.1=2 robot-poison.2=3", [3]),
        "and the witch keeps hers": ("robot-wolf witch", "learn.1=2 robot-poison.2=3 poison.2=4", [3, 4]),
        "may learn on a later night": ("robot-wolf witch", "learn.2=2 robot-poison.3=3", [3]),
        "copies the seer's check": ("robot-wolf seer", "learn.1=2 robot-check.2=3 robot-check.3=4", []),
        "and the psychic's": ("robot-wolf psychic", "learn.1=2 robot-check.2=3", []),
        "copies the guard": ("robot-wolf guard", "learn.1=2 kill.2=3 robot-guard.2=3", []),
        "and may guard itself": ("robot-wolf guard", "learn.1=2 kill.2=1 robot-guard.2=1", []),
        "two guards count as one": ("robot-wolf guard", "learn.1=2 guard.2=3 kill.2=3 robot-guard.2=3", []),
        "guarded by it and saved dies": (
            "robot-wolf guard witch",
            "learn.1=2 kill.2=4 robot-guard.2=4 save.2=yes",
            [4],
        ),
        "copies the shot": ("robot-wolf hunter", "learn.1=2 exile.2=1 robot-shot.2=3", [1, 3]),
        "which it has in the next night": ("robot-wolf hunter", "learn.1=2 kill.2=1 robot-shot.2=3", [1, 3]),
        "the demon hunter survives its poison": (
            "robot-wolf witch demon-hunter",
            "learn.1=2 robot-poison.2=3",
            [],
        ),
    },
    "dreamer": {
        "the sleeper survives the bite": ("dreamer", "dream.1=2 kill.1=2", []),
        "and poison": ("dreamer witch", "dream.1=3 poison.1=3", []),
        "and being guarded and saved": ("dreamer witch guard", "dream.1=4 guard.1=4 kill.1=4 save.1=yes", []),
        "and the demon hunter": ("dreamer demon-hunter", "dream.2=7 stalk.2=7", []),
        "and stalking the wrong player": ("dreamer demon-hunter", "dream.2=2 stalk.2=3", []),
        "and pure white": ("dreamer pure-white", "dream.2=7 purify.2=7", []),
        "and the wolf witch": ("dreamer pure-white wolf-witch", "dream.2=2 scry.2=2", []),
        "and the charm": ("dreamer wolf-beauty witch", "dream.1=4 charm.1=4 poison.1=2", [2]),
        "and love, for good": ("dreamer cupid", "lovers.1=[3,4] dream.1=3 kill.1=4 exile.2=5", [4, 5]),
        "but not love by day": ("dreamer cupid", "lovers.1=[3,4] dream.1=3 exile.1=4", [3, 4]),
        "nor a shot at dawn": ("dreamer hunter", "dream.1=3 kill.1=2 hunter-shot.1=3", [2, 3]),
        "sleep lasts one night": ("dreamer", "dream.1=2 kill.2=2", [2]),
        "two nights running kill": ("dreamer", "dream.1=2 dream.2=2", [2]),
        "even if guarded": ("dreamer guard", "dream.1=3 dream.2=3 guard.2=3", [3]),
        "but not with a night between": ("dreamer", "dream.1=2 dream.2=3 dream.3=2", []),
        "the sleeper dies with the dreamer": ("dreamer", "dream.1=2 kill.1=1", [1, 2]),
        "and with one who dies of love": ("dreamer cupid", "lovers.1=[1,3] dream.1=4 kill.1=3", [1, 3, 4]),
        "but not with one who is saved": ("dreamer witch", "dream.1=3 kill.1=1 save.1=yes", []),
        "or voted out": ("dreamer", "dream.1=2 exile.1=1", [1]),
        "or shot at dawn": ("dreamer hunter", "dream.1=3 kill.1=2 hunter-shot.1=1", [1, 2]),
        "a hunter who slept through poison shoots by day": (
            "dreamer witch hunter",
            "dream.1=3 poison.1=3 exile.1=3 hunter-shot.1=4",
            [3, 4],
        ),
    },
    "magician": {
        "moves the bite": ("magician", "swap.1=[2,7] kill.1=2", [7]),
        "either way": ("magician", "swap.1=[2,7] kill.1=7", [2]),
        "may swap himself": ("magician", "swap.1=[1,2] kill.1=1", [2]),
        "leaves other seats alone": ("magician", "swap.1=[2,3] kill.1=4", [4]),
        "for one night": ("magician", "swap.1=[2,3] kill.2=2", [2]),
        "and not by day": ("magician", "swap.1=[2,3] exile.1=2", [2]),
        "nor a shot at dawn": ("magician hunter", "swap.1=[3,4] kill.1=2 hunter-shot.1=3", [2, 3]),
        "nor love": ("magician cupid", "lovers.1=[3,4] swap.1=[4,5] kill.1=3", [3, 4]),
        "nor fear": ("magician nightmare witch", "fear.1=4 swap.1=[3,4] poison.1=5", [5]),
        "moves the poison": ("magician witch", "swap.1=[3,4] poison.1=3", [4]),
        "and the guard": ("magician guard", "swap.1=[3,4] guard.1=3 kill.1=4", [3]),
        "and the dream": ("magician dreamer", "swap.1=[3,4] dream.1=3 kill.1=2", [2, 4]),
        "and the charm": ("magician wolf-beauty", "swap.1=[3,4] charm.1=3 exile.1=2", [2, 4]),
        "and the scrying": ("magician wolf-witch pure-white", "swap.2=[3,4] scry.2=4", [3]),
        "and the seer's check": ("magician seer spirit-knight", "swap.1=[3,4] check.1=4", [2]),
        "and the psychic's": ("magician psychic spirit-knight", "swap.1=[3,4] divine.1=4", [2]),
        "and pure white's": ("magician pure-white", "swap.2=[3,7] purify.2=3", [7]),
        "and the stalking": ("magician demon-hunter", "swap.2=[3,7] stalk.2=3", [7]),
        "and the robot's learning and poison": (
            "magician robot-wolf witch",
            "swap.1=[3,4] learn.1=4 swap.2=[5,6] robot-poison.2=5",
            [6],
        ),
        "and the robot's guard": (
            "magician robot-wolf guard",
            "learn.1=3 swap.2=[4,5] kill.2=4 robot-guard.2=4",
            [],
        ),
        "a swapped bite can kill the beauty": (
            "magician wolf-beauty",
            "swap.1=[2,3] kill.1=3 charm.1=4",
            [2, 4],
        ),
        "the witch saves whoever was bitten": ("magician witch", "swap.1=[3,4] kill.1=3 save.1=yes", []),
        "even herself, if she is shown another": ("magician witch", "swap.1=[2,3] kill.1=3 save.1=yes", []),
        "the guard goes by the seat he chose": (
            "magician guard",
            "swap.1=[3,4] guard.1=3 guard.2=4 kill.2=4",
            [],
        ),
        "the dream goes by who slept": ("magician dreamer", "swap.1=[3,4] dream.1=3 dream.2=4", [4]),
        "and not by who was chosen": ("magician dreamer", "swap.1=[3,4] dream.1=3 dream.2=3", []),
    },
    "pure white": {
        "a wolf survives night 1": ("pure-white", "purify.1=7", []),
        "but not night 2": ("pure-white", "purify.2=7", [7]),
        "even if guarded": ("pure-white guard", "guard.2=7 purify.2=7", [7]),
        "anyone else is unharmed": ("pure-white", "purify.2=2", []),
        "the wolf king keeps his shot": ("pure-white wolf-king", "purify.2=2 wolf-king-shot.2=3", [2, 3]),
        "the psychic kills nobody": ("psychic", "divine.1=7 divine.2=7", []),
    },
    "demon hunter": {
        "a wolf dies": ("demon-hunter", "stalk.2=7", [7]),
        "for anyone else, he does": ("demon-hunter", "stalk.2=2", [1]),
        "even if guarded": ("demon-hunter guard", "guard.2=1 stalk.2=3", [1]),
        "or if his prey sleeps": ("demon-hunter dreamer", "dream.2=3 stalk.2=3", [1]),
        "poison does not harm him": ("demon-hunter witch", "poison.1=1", []),
        "the bite does, and he still acts": ("demon-hunter", "kill.2=1 stalk.2=7", [1, 7]),
        "the wolf king keeps his shot": ("demon-hunter wolf-king", "stalk.2=2 wolf-king-shot.2=3", [2, 3]),
    },
    "elder": {
        "the silenced player can be voted out": ("elder", "silence.1=2 exile.1=2", [2]),
    },
    "cupid": {
        "a lover follows at night": ("cupid", "lovers.1=[2,3] kill.1=2", [2, 3]),
        "and by day": ("cupid", "lovers.1=[2,3] exile.1=3", [2, 3]),
        "Cupid may be a lover": ("cupid", "lovers.1=[1,2] kill.1=2", [1, 2]),
        "love outlives Cupid": ("cupid", "lovers.1=[2,3] kill.1=1 kill.2=2", [1, 2, 3]),
        "no guard stops it": ("cupid guard", "lovers.1=[3,4] guard.1=4 kill.1=3", [3, 4]),
        "after a duel": ("cupid knight", "lovers.1=[3,7] duel.1=7", [3, 7]),
        "after a wolf shows itself": ("cupid", "lovers.1=[3,7] explode.1=7", [3, 7]),
        "a spared idiot takes nobody": ("cupid", "lovers.1=[2,9] exile.1=9", []),
        "a chain runs to its end": (
            "cupid wolf-beauty dreamer",
            "lovers.1=[2,4] dream.1=5 kill.1=4 charm.1=3",
            [2, 3, 4, 5],
        ),
        "a beauty who dies of love after a duel takes the charmed": (
            "cupid wolf-beauty knight",
            "lovers.1=[2,7] charm.1=4 duel.1=7",
            [2, 4, 7],
        ),
        "a bitten hunter shoots though his lover is poisoned": (
            "cupid witch hunter",
            "lovers.1=[3,4] kill.1=3 poison.1=4 hunter-shot.1=5",
            [3, 4, 5],
        ),
    },
    "wild child": {
        "is no wolf while the idol lives": ("wild-child knight", "idol.1=3 duel.1=1", [2]),
        "is one once it is out": ("wild-child knight", "idol.1=3 kill.1=3 duel.1=1", [1, 3]),
        "and may show itself": ("wild-child", "idol.1=2 kill.1=2 explode.1=1", [1, 2]),
        "and its fear stops the bite": ("wild-child nightmare", "idol.1=3 exile.1=3 fear.2=1 kill.2=4", [3]),
        "turns when the idol dies of love": (
            "wild-child cupid",
            "lovers.1=[3,4] idol.1=3 kill.1=4 explode.1=1",
            [1, 3, 4],
        ),
        "is no wolf in the night that the idol dies": (
            "wild-child demon-hunter",
            "idol.1=3 kill.2=3 stalk.2=1",
            [2, 3],
        ),
        "turns before the winner is tested": ("wild-child W S T v v", "idol.1=2 exile.1=2 kill.2=5", [2, 5]),
        "counts as a villager": ("wild-child W S T H G N v", "idol.1=3 kill.1=8", [8]),
    },
    "half-blood": {
        "is no wolf to the knight": ("half-blood knight", "patron.1=7 duel.1=1", [2]),
        "nor to pure white": ("half-blood pure-white", "patron.1=7 purify.2=1", []),
        "nor to the demon hunter": ("half-blood demon-hunter", "patron.1=7 stalk.2=1", [2]),
        "counts as a villager": ("half-blood W S T H G N v", "patron.1=2 kill.1=8", [8]),
    },
    "the end": {
        "Cupid counts as a god": ("cupid W S v v v v v", "kill.1=3", [3]),
        "no side wins while a mixed couple lives": (
            "cupid W S v v v v v",
            "lovers.1=[2,4] kill.1=1 exile.1=3",
            [1, 3],
        ),
    },
}


def cases(groups):
    return [
        pytest.param(*case, id=f"{role}: {name}") for role in groups for name, case in groups[role].items()
    ]


@pytest.mark.parametrize(("roles", "answers", "lost"), cases(OUT))
def test_who_is_out(roles, answers, lost):
    game = played(dealt(roles), answers)
    assert (out(game), game.winner) == (lost, None)


# Each case is the deal, the answers, the winner, the seats that won, and those that are out.
# At six players the wolves need everyone else out, and at eight the gods or the villagers.
ENDINGS = {
    "lone wolves": {
        "must be put out too": ("gargoyle W S T v v", "exile.1=2 exile.2=1", "village", [3, 4, 5, 6], [1, 2]),
        "win with the pack, dead or alive": (
            "gargoyle hidden-wolf robot-wolf W S v v v",
            "exile.1=1 kill.2=5",
            "wolves",
            [1, 2, 3, 4],
            [1, 5],
        ),
    },
    "wolf beauty": {
        "the charmed dies before the winner is tested": (
            "wolf-beauty S v v v v v v",
            "charm.1=2 exile.1=1",
            "wolves",
            [1],
            [1, 2],
        ),
    },
    "dreamer": {
        "so does the sleeper": (
            "dreamer W S v v v",
            "dream.1=2 kill.1=1",
            "village",
            [1, 3, 4, 5, 6],
            [1, 2],
        ),
    },
    "white wolf king": {
        "its shot can win": (
            "white-wolf-king W S v v v v v",
            "explode.1=1 white-wolf-shot.1=3",
            "wolves",
            [1, 2],
            [1, 3],
        ),
    },
    "blood moon": {
        "is out at dawn": ("blood-moon S T v v v", "exile.1=1 kill.2=4", "village", [2, 3, 4, 5, 6], [1, 4]),
        "its last bite can win": ("blood-moon S v v v v v v", "exile.1=1 kill.2=2", "wolves", [1], [1, 2]),
        "nothing keeps it alive": (
            "blood-moon dreamer G v v v",
            "exile.1=1 dream.2=1 guard.2=1",
            "village",
            [2, 3, 4, 5, 6],
            [1],
        ),
        "its lover follows at dawn": (
            "blood-moon cupid S v v v",
            "lovers.1=[1,4] exile.1=1 kill.2=nobody",
            "village",
            [3, 5, 6],
            [1, 4],
        ),
        "only a vote is delayed": ("blood-moon N T v v v", "duel.1=1", "village", [2, 3, 4, 5, 6], [1]),
        "not showing itself": ("blood-moon S T v v v", "explode.1=1", "village", [2, 3, 4, 5, 6], [1]),
    },
    "cupid": {
        "two villagers win with the village": (
            "cupid W S v v v",
            "lovers.1=[4,5] exile.1=2",
            "village",
            [1, 3, 4, 5, 6],
            [2],
        ),
        "two wolves win with the wolves, without Cupid": (
            "cupid W W S v v v v",
            "lovers.1=[2,3] kill.1=1 exile.1=4",
            "wolves",
            [2, 3],
            [1, 4],
        ),
        "a mixed couple wins with Cupid": (
            "cupid W S v v v",
            "lovers.1=[2,3] kill.1=4 exile.1=5 kill.2=6",
            "lovers",
            [1, 2, 3],
            [4, 5, 6],
        ),
        "who may be dead": (
            "cupid W S v v v",
            "lovers.1=[2,3] kill.1=1 exile.1=4 kill.2=5 exile.2=6",
            "lovers",
            [1, 2, 3],
            [1, 4, 5, 6],
        ),
        "or one of the two": (
            "cupid W S v v v",
            "lovers.1=[1,2] kill.1=3 exile.1=4 kill.2=5 exile.2=6",
            "lovers",
            [1, 2],
            [3, 4, 5, 6],
        ),
        "or the only one left": (
            "cupid W T v v v",
            "lovers.1=[2,4] kill.1=5 exile.1=6 kill.2=3 poison.2=2",
            "lovers",
            [1, 2, 4],
            [2, 3, 4, 5, 6],
        ),
        "with nobody left, the wolves win": (
            "cupid W W T v v",
            "lovers.1=[2,5] kill.1=1 exile.1=3 kill.2=6 kill.3=4 poison.3=2",
            "wolves",
            [3],
            [1, 2, 3, 4, 5, 6],
        ),
        "the three do not win with the village": (
            "cupid W S v v v",
            "lovers.1=[2,4] exile.1=2",
            "village",
            [3, 5, 6],
            [2, 4],
        ),
        "nor with the wolves, who win once the couple is out": (
            "cupid W W S v v v v",
            "lovers.1=[2,5] kill.1=1 exile.1=4 kill.2=5",
            "wolves",
            [3],
            [1, 2, 4, 5],
        ),
        "a child who turns makes a couple mixed": (
            "cupid wild-child W v v v",
            "lovers.1=[2,4] idol.1=3 exile.1=3 kill.2=5 exile.2=6",
            "lovers",
            [1, 2, 4],
            [3, 5, 6],
        ),
        "or a couple of wolves": (
            "cupid wild-child W S v v v v",
            "lovers.1=[2,3] idol.1=4 kill.1=4 exile.1=1",
            "wolves",
            [2, 3],
            [1, 4],
        ),
    },
    "wild child": {
        "wins with the village": (
            "wild-child W S T v v",
            "idol.1=3 exile.1=2",
            "village",
            [1, 3, 4, 5, 6],
            [2],
        ),
        "loses with the wolves once turned": (
            "wild-child W S T v v",
            "idol.1=2 exile.1=2 exile.2=1",
            "village",
            [3, 4, 5, 6],
            [1, 2],
        ),
        "is then no villager": ("wild-child W S T H G N v", "idol.1=8 kill.1=8", "wolves", [1, 2], [8]),
        "does not turn if it dies in the same night": (
            "wild-child W S T v v",
            "idol.1=2 kill.1=1 poison.1=2",
            "village",
            [1, 3, 4, 5, 6],
            [1, 2],
        ),
        "nor for a spared idiot": (
            "wild-child W I T v v",
            "idol.1=3 exile.1=3 exile.2=2",
            "village",
            [1, 3, 4, 5, 6],
            [2],
        ),
    },
    "half-blood": {
        "wins with a god": ("half-blood W S T v v", "patron.1=3 exile.1=2", "village", [1, 3, 4, 5, 6], [2]),
        "loses with a wolf": ("half-blood W S T v v", "patron.1=2 exile.1=2", "village", [3, 4, 5, 6], [2]),
        "wins with a wolf, though dead": (
            "half-blood W S v v v v v",
            "patron.1=2 kill.1=1 exile.1=3",
            "wolves",
            [1, 2],
            [1, 3],
        ),
        "with no patron, wins with the village": (
            "half-blood W S T v v",
            "exile.1=2",
            "village",
            [1, 3, 4, 5, 6],
            [2],
        ),
        "follows a child who turns": (
            "half-blood wild-child W S v v v v",
            "idol.1=4 patron.1=2 kill.1=4",
            "wolves",
            [1, 2, 3],
            [4],
        ),
        "follows a lover": (
            "half-blood cupid W S v v",
            "lovers.1=[3,4] patron.1=4 kill.1=1 exile.1=5 kill.2=6",
            "lovers",
            [1, 2, 3, 4],
            [1, 5, 6],
        ),
    },
}


@pytest.mark.parametrize(("roles", "answers", "winner", "winners", "lost"), cases(ENDINGS))
def test_who_wins(roles, answers, winner, winners, lost):
    game = played(dealt(roles), answers)
    assert (game.winner, list(game.facts["winners"]), out(game)) == (winner, winners, lost)


# Each case is the roles, the answers, and the public fact at the end.
TOLD = {
    "growled": {
        "not between villagers": ("bear", "kill.1=nobody", False),
        "for a wolf after it": ("bear W", "kill.1=nobody", True),
        "for a wolf before it": ("W bear", "kill.1=nobody", True),
        "round the table": ("bear S v v v W", "kill.1=nobody", True),
        "past the night's dead": ("bear v W", "kill.1=2", True),
        "not for a wolf who died that night": ("bear W witch", "poison.1=2", False),
        "not if it died that night": ("bear W", "kill.1=1", False),
        "not once it is out": ("bear W", "exile.1=1 kill.2=nobody", False),
        "for a lone wolf": ("bear gargoyle", "kill.1=nobody", True),
        "not for the hidden wolf, nor past it": ("bear hidden-wolf W", "kill.1=nobody", False),
        "not for a half-blood": ("bear half-blood", "patron.1=7", False),
        "for a child who has just turned": ("bear wild-child", "idol.1=4 kill.1=4", True),
        "even if feared": ("bear nightmare", "fear.1=1", True),
        "even after the blood moon": ("bear blood-moon W", "explode.1=2 kill.2=nobody", True),
        "before any shot": ("bear W hunter", "kill.1=3 hunter-shot.1=2", True),
        "before the winner is tested": ("bear v W S T H G N", "kill.1=2", True),
        "kept until the next dawn": ("bear W", "exile.1=2", True),
    },
    "cursed": {
        "the crow's choice": ("crow", "curse.1=2", 2),
        "nobody after a pass": ("crow", "curse.1=2 kill.2=nobody", None),
        "nobody once the crow is out": ("crow", "curse.1=2 exile.1=1 kill.2=nobody", None),
        "the same seat after a night's gap": ("crow", "curse.1=2 curse.3=2", 2),
        "though the player is out": ("crow", "kill.1=2 curse.1=2", 2),
        "though the crow died that night": ("crow", "kill.1=1 curse.1=2", 2),
        "not on a day that ends early": ("crow", "curse.1=2 curse.2=3 explode.2=7", 2),
        "nor on the day after": ("crow", "curse.1=2 explode.1=7 kill.2=nobody", None),
        "not if the game ends at dawn": ("crow W v v v v v v", "kill.1=1 curse.1=2", None),
        "after a lost duel": ("crow knight", "curse.1=3 duel.1=4", 3),
        "where a swap puts it": ("crow magician", "swap.1=[3,4] curse.1=3", 4),
    },
    "silenced": {
        "the elder's choice": ("elder", "silence.1=2", 2),
        "nobody after a pass": ("elder", "silence.1=2 kill.2=nobody", None),
        "the same seat after a night's gap": ("elder", "silence.1=2 silence.3=2", 2),
        "though the player is out": ("elder", "kill.1=2 silence.1=2", 2),
        "on a day that ends early": ("elder", "silence.1=2 explode.1=7", 2),
        "before the winner is tested": ("elder W v v v v v v", "kill.1=1 silence.1=2", 2),
        "where a swap puts it": ("elder magician", "swap.1=[3,4] silence.1=3", 4),
    },
}


@pytest.mark.parametrize(("fact", "case"), [(fact, case) for fact in TOLD for case in TOLD[fact]])
def test_what_the_table_is_told(fact, case):
    roles, answers, value = TOLD[fact][case]
    assert plainly(played(dealt(roles), answers).facts[fact]) == value


NOT_ASKED, ILLEGAL, NOT_TWO = "never asked", "not a legal", "Choose 2"

# Each case is the roles, answers of which only the last is wrong, and what is said of it.
REFUSED = {
    "white wolf king": {
        "a shot when voted out": ("white-wolf-king", "exile.1=1 white-wolf-shot.1=2", NOT_ASKED),
        "when bitten": ("white-wolf-king", "kill.1=1 white-wolf-shot.1=2", NOT_ASKED),
        "after a duel": ("white-wolf-king knight", "duel.1=1 white-wolf-shot.1=2", NOT_ASKED),
        "when another wolf shows itself": ("white-wolf-king", "explode.1=7 white-wolf-shot.1=2", NOT_ASKED),
        "as the last wolf": ("white-wolf-king S v v v v", "explode.1=1 white-wolf-shot.1=2", NOT_ASKED),
        "a vote that day": ("white-wolf-king", "explode.1=1 white-wolf-shot.1=2 exile.1=3", NOT_ASKED),
    },
    "wolf beauty": {
        "showing herself": ("wolf-beauty", "explode.1=1", ILLEGAL),
        "as the victim": ("wolf-beauty", "kill.1=1", ILLEGAL),
        "a charmed hunter's shot": ("wolf-beauty hunter", "charm.1=2 exile.1=1 hunter-shot.1=3", NOT_ASKED),
    },
    "nightmare": {
        "the same seat twice": ("nightmare", "fear.1=2 fear.2=2", ILLEGAL),
        "a feared seer's check": ("nightmare seer", "fear.1=2 check.1=3", NOT_ASKED),
        "a feared witch's antidote": ("nightmare witch", "fear.1=2 kill.1=3 save.1=yes", NOT_ASKED),
        "or her poison": ("nightmare witch", "fear.1=2 poison.1=3", NOT_ASKED),
        "a feared magician's swap": ("nightmare magician", "fear.1=2 swap.1=[3,4]", NOT_ASKED),
        "a feared beauty's charm": ("nightmare wolf-beauty", "fear.1=2 charm.1=3", NOT_ASKED),
        "a feared gargoyle's gaze": ("nightmare gargoyle", "fear.1=2 gaze.1=3", NOT_ASKED),
        "a feared hunter's shot": ("nightmare hunter", "fear.1=2 kill.1=2 hunter-shot.1=3", NOT_ASKED),
        "a feared wolf king's": (
            "nightmare wolf-king demon-hunter",
            "fear.2=2 stalk.2=2 wolf-king-shot.2=4",
            NOT_ASKED,
        ),
        "an antidote with no bite": ("nightmare witch", "fear.1=7 kill.1=3 save.1=yes", NOT_ASKED),
    },
    "spirit knight": {
        "showing itself": ("spirit-knight", "explode.1=1", ILLEGAL),
        "as the victim": ("spirit-knight", "kill.1=1", ILLEGAL),
    },
    "blood moon": {
        "an antidote that night": ("blood-moon witch", "explode.1=1 kill.2=3 save.2=yes", NOT_ASKED),
        "a swap": ("blood-moon magician", "explode.1=1 swap.2=[3,4]", NOT_ASKED),
    },
    "wolf witch": {"scrying the pack": ("wolf-witch", "scry.1=7", ILLEGAL)},
    "lone wolves": {
        "the gargoyle showing itself": ("gargoyle", "explode.1=1", ILLEGAL),
        "the hidden wolf": ("hidden-wolf", "explode.1=1", ILLEGAL),
        "the robot": ("robot-wolf", "explode.1=1", ILLEGAL),
        "even with no pack": ("gargoyle S T v v v", "explode.1=1", NOT_ASKED),
    },
    "robot wolf": {
        "learning twice": ("robot-wolf", "learn.1=2 learn.2=3", NOT_ASKED),
        "a power in the same night": ("robot-wolf witch", "learn.1=2 robot-poison.1=3", NOT_ASKED),
        "a shot before the next night": (
            "robot-wolf hunter",
            "learn.1=2 exile.1=1 robot-shot.1=3",
            NOT_ASKED,
        ),
        "another role's power": ("robot-wolf seer witch", "learn.1=2 robot-poison.2=4", NOT_ASKED),
        "pure white's check": ("robot-wolf pure-white", "learn.1=2 robot-check.2=3", NOT_ASKED),
        "the wolf king's shot": ("robot-wolf wolf-king", "learn.1=2 exile.2=1 robot-shot.2=3", NOT_ASKED),
        "a second poison": ("robot-wolf witch", "learn.1=2 robot-poison.2=3 robot-poison.3=4", NOT_ASKED),
        "the same guard twice": ("robot-wolf guard", "learn.1=2 robot-guard.2=3 robot-guard.3=3", ILLEGAL),
        "a shot when poisoned": ("robot-wolf hunter witch", "learn.1=2 poison.2=1 robot-shot.2=4", NOT_ASKED),
        "a shot after a duel": ("robot-wolf hunter knight", "learn.1=2 duel.2=1 robot-shot.2=4", NOT_ASKED),
        "a shot by a hunter whom it poisoned": (
            "robot-wolf witch hunter",
            "learn.1=2 robot-poison.2=3 hunter-shot.2=4",
            NOT_ASKED,
        ),
    },
    "dreamer": {
        "a poison spent on the sleeper": ("dreamer witch", "dream.1=3 poison.1=3 poison.2=4", NOT_ASKED),
        "an antidote spent on him": (
            "dreamer witch",
            "dream.1=3 kill.1=3 save.1=yes kill.2=4 save.2=yes",
            NOT_ASKED,
        ),
        "a shot after a second dream": ("dreamer hunter", "dream.1=2 dream.2=2 hunter-shot.2=3", NOT_ASKED),
        "or after the dreamer's death": ("dreamer hunter", "dream.1=2 kill.1=1 hunter-shot.1=3", NOT_ASKED),
    },
    "magician": {
        "one seat": ("magician", "swap.1=[2]", NOT_TWO),
        "three seats": ("magician", "swap.1=[2,3,4]", NOT_TWO),
        "a seat a second time": ("magician", "swap.1=[2,3] swap.3=[3,4]", ILLEGAL),
        "a dead seat": ("magician", "kill.1=2 swap.2=[2,3]", ILLEGAL),
        "with one living seat unswapped": (
            "magician W S v v v",
            "swap.1=[1,2] swap.2=[3,4] exile.2=5 swap.3=[5,6]",
            NOT_ASKED,
        ),
        "the witch saving the seat shown as hers": (
            "magician witch",
            "swap.1=[2,3] kill.1=2 save.1=yes",
            ILLEGAL,
        ),
        "the guard naming a seat twice": ("magician guard", "swap.1=[3,4] guard.1=3 guard.2=3", ILLEGAL),
        "the wolves naming a swapped beauty": ("magician wolf-beauty", "swap.1=[2,3] kill.1=2", ILLEGAL),
    },
    "demon hunter": {
        "stalking on night 1": ("demon-hunter", "stalk.1=7", NOT_ASKED),
        "a poison spent on him": ("demon-hunter witch", "poison.1=1 poison.2=3", NOT_ASKED),
    },
    "crow": {"the same seat twice": ("crow", "curse.1=2 curse.2=2", ILLEGAL)},
    "elder": {"the same seat twice": ("elder", "silence.1=2 silence.2=2", ILLEGAL)},
    "cupid": {
        "one lover": ("cupid", "lovers.1=[2]", NOT_TWO),
        "lovers on night 2": ("cupid", "lovers.2=[2,3]", NOT_ASKED),
        "a shot after dying of love": ("cupid hunter", "lovers.1=[2,3] kill.1=3 hunter-shot.1=4", NOT_ASKED),
    },
    "wild child": {
        "itself as the idol": ("wild-child", "idol.1=1", ILLEGAL),
        "an idol on night 2": ("wild-child", "idol.2=2", NOT_ASKED),
        "showing itself before it turns": ("wild-child", "idol.1=2 explode.1=1", ILLEGAL),
        "scrying it once it has": ("wild-child wolf-witch", "idol.1=3 kill.1=3 scry.2=1", ILLEGAL),
    },
    "half-blood": {
        "itself as the patron": ("half-blood", "patron.1=1", ILLEGAL),
        "a patron on night 2": ("half-blood", "patron.2=2", NOT_ASKED),
    },
}
GODS_QUESTIONS = {
    "guard": "guard",
    "witch": "poison",
    "seer": "check",
    "dreamer": "dream",
    "psychic": "divine",
    "pure-white": "purify",
    "demon-hunter": "stalk",
    "crow": "curse",
    "elder": "silence",
}
WOLVES_QUESTIONS = {
    "wolf-beauty": "charm",
    "nightmare": "fear",
    "wolf-witch": "scry",
    "gargoyle": "gaze",
    "robot-wolf": "learn",
}
NEW_QUESTIONS = {
    role: question
    for role, question in (GODS_QUESTIONS | WOLVES_QUESTIONS).items()
    if role not in ("guard", "witch", "seer")
}
REFUSED["after the blood moon"] = {
    role: (f"{role} blood-moon", f"explode.1=2 {question}.2=3", NOT_ASKED)
    for role, question in GODS_QUESTIONS.items()
}
REFUSED["choosing oneself"] = {
    role: (role, f"{question}.2=1", ILLEGAL) for role, question in NEW_QUESTIONS.items()
}
REFUSED["choosing the dead"] = {
    role: (role, f"exile.1=2 {question}.2=2", ILLEGAL) for role, question in NEW_QUESTIONS.items()
}
REFUSED["acting when out"] = {
    role: (role, f"exile.1=1 {question}.2=2", NOT_ASKED) for role, question in NEW_QUESTIONS.items()
}


@pytest.mark.parametrize(("roles", "answers", "reason"), cases(REFUSED))
def test_an_illegal_move_is_named(roles, answers, reason):
    error = refusal(dealt(roles), answers)
    question = answers.split()[-1].partition("=")[0]
    assert question in error and reason in error, error


def test_the_silenced_player_has_no_speech_that_day():
    game = played(dealt("elder W S v v v"), "silence.1=3 kill.2=nobody")
    assert seats(game, "speech-call") == [1, 2, 4, 5, 6, 1, 2, 3, 4, 5, 6]


def test_deaths_of_every_cause_are_told_together_in_seat_order():
    game = played(dealt("cupid dreamer witch"), "lovers.1=[4,10] dream.1=5 kill.1=10 poison.1=2")
    assert said(game, "deaths") == ["Last night, we lost: Player 2, Player 4, Player 5, Player 10."]


def test_a_lover_who_outlives_the_other_keeps_no_side_from_winning():
    game = played(dealt("spirit-knight cupid"), "lovers.1=1,2 kill.1=2 kill.2=9")
    assert game.winner == "wolves"


@pytest.mark.parametrize("role", [*NEW_QUESTIONS, "magician", "gravekeeper"])
def test_a_role_that_is_out_is_called_for_the_same_time(role):
    living, dead = (played(dealt(role), f"exile.1={seat} kill.2=nobody") for seat in (2, 1))
    assert night(living, 2) == night(dead, 2) != []


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_has_its_deck(board):
    assert sorted(table(board, 12).deck) == BOARDS[board]
