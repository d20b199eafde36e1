"""Every public name of the first release imports from its old path, and takes the arguments that it took."""

import ast
import inspect
import subprocess
import sys
from importlib import import_module

import pytest

from game.core import clock
from game.old_names import OLD_NAMES
from tests.support.environment import site_environment
from tests.support.processes import ROOT

PACKAGES = ("game", "leaderboard")
PRINT_THOSE_THAT_IMPORT = """
import contextlib, importlib, sys
from django.conf import settings
for name in sys.argv[1:]:
    with contextlib.suppress(Exception):
        importlib.import_module(name)
        print(name)
assert not settings.configured
"""


def modules_in(source, packages=PACKAGES):
    for package in packages:
        for file in sorted((source / package).rglob("*.py")):
            yield ".".join(file.relative_to(source).with_suffix("").parts).removesuffix(".__init__"), file


def defined_in(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in getattr(node, "targets", None) or [node.target]:
                yield from ((name.id, node) for name in ast.walk(target) if isinstance(name, ast.Name))


def breaks(owner, body, path):
    for name, node in defined_in(body):
        if name.startswith("_") or name in ("Meta", "logger"):
            continue
        declared = getattr(owner, "_declared_fields", {}) | getattr(owner, "__dataclass_fields__", {})
        if name not in {*declared, *dir(owner)} and not hasattr(owner, name):
            yield f"{path}.{name} is gone"
        elif isinstance(node, ast.ClassDef):
            yield from breaks(getattr(owner, name), node.body, f"{path}.{name}")
        elif isinstance(node, ast.FunctionDef) and inspect.isfunction(function := getattr(owner, name)):
            now = list(inspect.signature(function).parameters)
            then = [argument.arg for argument in node.args.args]
            if now[: len(then)] != then or not {each.arg for each in node.args.kwonlyargs} <= set(now):
                yield f"{path}.{name} takes {now}, and took {then}"


def test_every_public_name_still_imports(first_source):
    found, modules = [], dict(modules_in(first_source))
    for name, file in modules.items():
        found += breaks(import_module(name), ast.parse(file.read_text()).body, name)
    assert found == []
    assert len(modules) > 100


def test_what_imported_before_django_was_set_up_still_does(first_source):
    modules = dict(modules_in(first_source, (*PACKAGES, "frontend", "klondike_site")))
    # These set Django up, or read the real data folder.
    names = [
        name for name in modules if not name.startswith(("klondike_site.asgi", "klondike_site.settings"))
    ]
    command = [sys.executable, "-c", PRINT_THOSE_THAT_IMPORT, *names]
    then, now = (
        set(subprocess.check_output(command, cwd=source, env=site_environment(), text=True).split())
        for source in (first_source, ROOT)
    )
    assert "game.services.limits" in then
    assert then - now == set()


def test_an_old_path_gives_the_same_module():
    assert import_module("game.services.clock") is clock
    with pytest.raises(ModuleNotFoundError):
        import_module("game.services.no_such_module")


def test_an_old_name_imports_first_thing_and_without_django():
    source = "from game.solver.rehearsal import Rehearsal; import sys; assert 'django' not in sys.modules"
    subprocess.run([sys.executable, "-c", source], cwd=ROOT, check=True)


def test_the_projects_own_code_uses_no_old_path():
    for folder in (*PACKAGES, "klondike_site", "frontend", "benchmarks", "tests"):
        for file in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_text())):
                if isinstance(node, ast.ImportFrom):
                    named = {f"{node.module}{mark}{alias.name}" for alias in node.names for mark in ".:"}
                    assert not {node.module, *named} & OLD_NAMES.keys(), file
