"""A round with nobody at the keys: its outline, or how it goes with the answers in a file."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from narrator.core.language import deck
from narrator.core.language.cards import RoleNames, one_by_one
from narrator.core.language.facts import Deal
from narrator.core.language.problems import Invalid, Problems, nearest
from narrator.core.language.reading.answer_file import DEAL, AnswerFile
from narrator.core.language.table import Luck, Table
from narrator.core.messages import Message, labelled, sentences
from narrator.core.round import chance
from narrator.core.round.answers import Answers, WrittenAnswers
from narrator.core.round.compiler import run_round
from narrator.core.round.reachable_lines import find_reachable_lines
from narrator.core.round.round_result import RoundResult


def dealt(table: Table, written: AnswerFile) -> Table:
    """Return the table with the file's cards as its deal and deck. Raises ScriptFault for an illegal deck."""
    if DEAL not in written.places:
        return table
    problems, script = Problems(), table.script
    with problems.at(written.places[DEAL]):
        if not script.dealer:
            raise Invalid(
                Message("In this game the narrator does not know the cards."),
                Message("Take out `deal`."),
            )
        cards = one_by_one(RoleNames(script.roles, script.language).entries(written.deal))
        if faults := list(deck.faults(script, table.players, cards, table.facts())):
            raise Invalid(sentences(*faults), Message("Give each seat one card."))
        if Counter(cards[len(cards) - script.deck.left_out :]) - Counter(script.deck.candidates):
            raise Invalid(
                Message("Only a card under `of` can be left out."),
                Message("List the cards that are left out last."),
            )
    problems.stop_on_errors()
    # In the roles' order, or the cards that are read out would tell who has which.
    in_order = tuple(sorted(cards, key=list(script.roles).index))
    same = sorted(cards) == sorted(table.deck)
    return table._replace(
        deck=table.deck if same else in_order, deal=Deal(cards, tuple(range(1, table.players + 1)))
    )


def seeded(table: Table, round_number: int) -> Table:
    """Return the table with its `seed` deciding every draw of a round, and the deal if it has none."""
    if table.seed is None:
        return table
    key, shuffles = f"{table.seed} {round_number}", count()
    if table.narrator_deals and not table.deal:
        cards = deck.dealing_order(
            table.script, table.deck, lambda cards: chance.shuffled(key, f"/deal {next(shuffles)}", cards)
        )
        table = table._replace(deal=Deal(tuple(cards), tuple(range(1, table.players + 1))))
    return table._replace(luck=Luck(key))


def on_paper(
    table: Table, written: AnswerFile | None, problems: Problems, round_number: int = 1
) -> tuple[RoundResult, Mapping[str, str | None]]:
    """Return how a round goes with a file's answers, or its outline with none, and the answers used.

    Raises ScriptFault for an answer that is illegal or was never asked for.
    """
    if table.script.has_facts:
        find_reachable_lines(table, range(round_number, round_number + 1), problems)
    table, picked = seeded(table, round_number), written.picked if written else None
    if picked is None and table.seed is not None:
        picked = chance.one_of(table.luck.key, "/random_player", range(table.players))
    if written is None:
        return run_round(table, Answers(), round_number, picked, problems, "outline"), {}
    return answered(table, written._replace(picked=picked), problems, round_number)


def answered(
    table: Table, written: AnswerFile, problems: Problems, round_number: int = 1
) -> tuple[RoundResult, Mapping[str, str | None]]:
    """Run a round with a file's answers. Raises ScriptFault for one that is illegal or was never asked."""
    answers = WrittenAnswers(written.answers)
    result = run_round(table, answers, round_number, picked=written.picked or 0, problems=problems)
    # After an illegal answer the round goes another way, so only the first is worth naming.
    if name := next((name for name in answers.refused if name in answers.unused), None):
        refusal = answers.refused[name]
        problems.error(written.places[name], labelled(name, refusal.cause), refusal.hint)
        problems.stop_on_errors()
    for name in answers.unused:
        hint = Message("Take it out, or check the answers before it.")
        if meant := nearest(name.partition(".")[0], (each.partition(".")[0] for each in answers.asked), 0.7):
            same = [each for each in answers.asked if each.partition(".")[0] == meant]
            hint = Message("The last of that name was `{last}`. {hint}", last=same[-1], hint=hint)
        problems.error(written.places[name], Message("`{name}` was never asked.", name=name), hint)
    problems.stop_on_errors()
    return result, answers.used
