"""Write the JSON Schema of the protocol, and the page's types for it, from the message types."""

import json
from pathlib import Path
from typing import Any

import msgspec

from gemrace_core.modes import MODES, settings_schemas
from gemrace_core.protocol.messages import Message
from gemrace_core.protocol.requests import Request

ROOT = Path(__file__).resolve().parents[1]
PATH = ROOT / "docs" / "protocol.schema.json"
TYPES_PATH = ROOT / "client_web" / "session" / "protocol.d.ts"

Schema = dict[str, Any]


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


def types_text() -> str:
    """The schema as TypeScript, with a namespace for each side, and the settings of all modes."""
    definitions = json.loads(schema_text())["$defs"]
    lines = ["// The messages of the protocol. Written by scripts/schema.py: do not edit.", ""]
    lines += ["/** A setting that only some modes have is optional. */"]
    lines += [*_interface("Settings", _settings_of_any_mode(), {}), ""]
    for side, settings in (("client", "Partial<Settings> | null"), ("server", "Settings")):
        lines.append(f"declare namespace {side.title()} {{")
        for name, part in definitions.items():
            if name.startswith(f"{side}."):
                interface = _interface(name.partition(".")[2], part, {"settings": settings})
                lines += [f"\t{line}" for line in interface]
        members = [f"\t| {_type(member)}" for member in definitions[side]["anyOf"]]
        lines += ["}", "", f"type {side.title()}Message =", "\n".join(members) + ";", ""]
    return "\n".join(lines)


def _settings_of_any_mode() -> Schema:
    modes = [schema["properties"] for schema in settings_schemas().values()]
    properties: Schema = {"mode": {"type": "string"}}
    for mode in modes:
        properties |= mode
    later = {name for kind in MODES.values() for name in kind.added}  # left out at their defaults
    shared = [name for name in properties if name not in later and all(name in m for m in modes)]
    return {"properties": properties, "required": ["mode", *shared]}


def _interface(name: str, schema: Schema, special: dict[str, str]) -> list[str]:
    """`special` has the types of fields that the schema leaves open."""
    about = " ".join(schema.get("description", "").split())
    fields = [
        f"\t{field}{'' if field in schema['required'] else '?'}: "
        f"{special.get(field) or _type(part)};"
        for field, part in schema["properties"].items()
    ]
    return [*([f"/** {about} */"] if about else []), f"interface {name} {{", *fields, "}"]


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": str(reference)}:
            side, name = reference.rpartition("/")[2].split(".")
            return f"{side.title()}.{name}"
        case {"anyOf": options}:
            return " | ".join(map(_type, options))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"({_type(item)})[]" if " | " in _type(item) else f"{_type(item)}[]"
        case {"properties": fields}:
            return f"{{ {'; '.join(f'{name}?: {_type(part)}' for name, part in fields.items())} }}"
        case {"additionalProperties": value}:
            return f"Record<string, {_type(value)}>"
        case {"type": "integer" | "number"}:
            return "number"
        case {"type": "string" | "boolean" | "null" as name}:
            return str(name)
    raise ValueError(f"There is no TypeScript for the schema {schema}.")


if __name__ == "__main__":
    PATH.write_text(schema_text(), encoding="utf-8")
    TYPES_PATH.write_text(types_text(), encoding="utf-8")
