"""What this release offers to programs, as lines that a later release must still produce.

It runs under any release. Lines that start with `requires` go the other way: none may be added.
"""

import inspect
import json
import re
from importlib import import_module
from pathlib import Path

from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver
from drf_spectacular.generators import SchemaGenerator

import mazesite
from mazesite.celery import app

ROOT = Path(mazesite.__file__).parents[1]
PACKAGES = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"benchmarks", "tests"}


def main():
    return sorted({*_routes(get_resolver()), *_api(), *_commands(), *_settings(), *_python()})


def _routes(resolver, prefix=""):
    for pattern in resolver.url_patterns:
        route = prefix + re.sub(r"<(\w+:)?\w+>", "<>", str(pattern.pattern))
        if isinstance(pattern, URLResolver):
            yield from _routes(pattern, route)
        else:
            yield f"route /{route}"


def _api():
    schema = SchemaGenerator().get_schema(public=True)
    shapes = schema["components"]["schemas"]
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            name = f"{method.upper()} {path}"
            yield f"operation {name} is {operation['operationId']}"
            for parameter in operation.get("parameters", []):
                yield f"parameter {name} {parameter['name']}"
                if parameter.get("required"):
                    yield f"requires {name} {parameter['name']}"
            for kind, body in operation.get("requestBody", {}).get("content", {}).items():
                yield f"accepts {name} {kind}"
                yield from _fields(f"{name} body", body["schema"], shapes, is_sent=True)
            for status, response in operation["responses"].items():
                yield f"answers {name} {status}"
                for body in response.get("content", {}).values():
                    yield from _fields(f"{name} {status}", body["schema"], shapes, is_sent=False)


def _fields(name, shape, shapes, is_sent):
    if "$ref" in shape:
        shape = shapes[shape["$ref"].rpartition("/")[2]]
    if "type" in shape:
        yield f"field {name} is {shape['type']}"
    yield from (f"field {name} may be {value}" for value in shape.get("enum", []))
    if is_sent:
        yield from (f"requires {name}.{field}" for field in shape.get("required", []))
        for choice in shape.get("anyOf", []):
            if len(needed := choice.get("required", [])) == 1:
                yield f"suffices {name}.{needed[0]}"
    inner = [(name, each) for how in ["allOf", "anyOf", "oneOf"] for each in shape.get(how, [])]
    inner += [(f"{name}.{field}", each) for field, each in shape.get("properties", {}).items()]
    inner += [(f"{name}[]", shape["items"])] if "items" in shape else []
    for inner_name, each in inner:
        yield from _fields(inner_name, each, shapes, is_sent)


def _commands():
    for name, package in get_commands().items():
        if package in PACKAGES:
            parser = load_command_class(package, name).create_parser("mazesite", name)
            for action in parser._actions:
                yield from (
                    f"command {name} {flag}" for flag in action.option_strings or [action.dest]
                )
    app.loader.import_default_modules()
    yield from (f"task {name}" for name in app.tasks if name.partition(".")[0] in PACKAGES)


def _settings():
    for file in (ROOT / "mazesite/settings").glob("*.py"):
        names = re.findall(r'(?:env\.\w+|whole_number)\(\s*"(\w+)"', file.read_text())
        yield from (f"setting {name}" for name in names)


def _python():
    """Public functions, classes and methods, each with its parameters."""
    for file in (file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        if "migrations" not in name and not name.endswith(("wsgi", "asgi", "__main__")):
            yield from _callables(import_module(name), name, f"{name}:")


def _callables(owner, module, prefix):
    for name in vars(owner):
        thing = None if name.startswith("_") or name == "Meta" else getattr(owner, name, None)
        is_code = inspect.isclass(thing) or inspect.isroutine(thing)
        if is_code and getattr(thing, "__module__", None) == module:
            yield f"python {prefix}{name} {json.dumps(parameters_of(thing))}"
            if inspect.isclass(thing):
                yield from _callables(thing, module, f"{prefix}{name}.")


def parameters_of(thing):
    """Such as `["code", "*", "fog="]`, in which `=` marks one that may be left out."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return []
    written = []
    for each in parameters:
        if each.kind == each.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        if each.kind not in {each.VAR_POSITIONAL, each.VAR_KEYWORD}:
            written.append(each.name + "=" * (each.default is not each.empty))
    return written
