"""Validating a script as an editor would."""

import json

import yaml
from jsonschema import Draft7Validator

from narrator.frontends.cli import starters

SCHEMA = json.loads(starters.SCHEMA.read_text("utf-8"))


def complaints(text):
    # An editor sees every key as text, as JSON does. PyYAML takes the key `on` for true.
    document = json.loads(json.dumps(yaml.safe_load(text)).replace('"true":', '"on":'))
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(document)]
