"""Write docs/protocol.schema.json from the message types."""

import json
from pathlib import Path

import msgspec

from gemrace_core.protocol.messages import Message
from gemrace_core.protocol.requests import Request

PATH = Path(__file__).resolve().parents[1] / "docs" / "protocol.schema.json"


def schema_text() -> str:
    definitions = {}
    for side, union in (("client", Request), ("server", Message)):
        # The two sides share names such as `rooms`, so each gets a prefix.
        template = f"#/$defs/{side}.{{name}}"
        (whole,), parts = msgspec.json.schema_components([union], ref_template=template)
        definitions[side] = whole
        definitions |= {f"{side}.{name}": part for name, part in parts.items()}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A message of the gemrace protocol, version 1",
        "anyOf": [{"$ref": "#/$defs/client"}, {"$ref": "#/$defs/server"}],
        "$defs": definitions,
    }
    return json.dumps(schema, indent=1) + "\n"


if __name__ == "__main__":
    PATH.write_text(schema_text(), encoding="utf-8")
