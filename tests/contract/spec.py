"""Reads the OpenAPI document, and follows values through its schemas."""

import subprocess
from collections.abc import Iterator
from typing import Any

import yaml

from server import BINARY

Json = Any

SPEC: Json = yaml.load(subprocess.check_output([BINARY, "openapi"]), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
SCHEMAS: dict[str, Json] = SPEC["components"]["schemas"]
OPERATIONS: dict[str, Json] = {
    operation["operationId"]: operation | {"method": method.upper(), "path": path}
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
}


def named(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def media(body: Json) -> Json:
    """The one media type of a request or a reply; empty if it has no body."""
    return next(iter(body.get("content", {}).values()), {})


def parts(value: Json, schema: Json, where: str) -> Iterator[tuple[str, Json]]:
    """Each part of a value that has a named schema. Fails on a field that the spec lacks, or insists on."""
    if value is None:
        return
    if "$ref" in schema:
        name = schema["$ref"].rsplit("/", 1)[1]
        yield name, value
        yield from parts(value, SCHEMAS[name], name)
    elif union := schema.get("discriminator"):
        yield from parts(value, {"$ref": union["mapping"][value[union["propertyName"]]]}, where)
    elif alternatives := schema.get("allOf") or schema.get("oneOf"):
        yield from parts(value, alternatives[0], where)
    elif isinstance(value, list):
        for item in value:
            yield from parts(item, schema.get("items", {}), where)
    elif isinstance(value, dict) and "type" in schema:
        missing = set(schema.get("required", [])) - value.keys()
        assert not missing, f"{where} lacks {missing}: {value}"
        for field, inner in value.items():
            own = schema.get("properties", {}).get(field, schema.get("additionalProperties", False))
            assert own is not False, f"{where} has no field {field}: {value}"
            yield from parts(inner, own if isinstance(own, dict) else {}, f"{where}.{field}")
