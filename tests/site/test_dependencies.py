"""What `pip install .` may choose, against what the lock file holds and the tests run on."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.processes import ROOT


def by_name(lines):
    return {canonicalize_name(each.name): each.specifier for each in map(Requirement, lines)}


DECLARED = by_name(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
LOCKED = by_name((ROOT / "requirements.txt").read_text().splitlines())


def test_the_lock_satisfies_every_declared_bound():
    for name, bounds in DECLARED.items():
        [pin] = LOCKED[name]
        assert pin.version in bounds, name


@pytest.mark.parametrize("name", ["daphne", "twisted", "autobahn"])
def test_a_library_whose_private_names_are_used_has_both_bounds(name):
    assert {bound.operator for bound in DECLARED[name]} == {">=", "<"}


def test_an_allauth_that_ignores_the_proxy_count_is_ruled_out():
    assert "65.14.1" not in DECLARED["django-allauth"]
