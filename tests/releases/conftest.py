import pytest

from tests.releases.first_release import unpack


@pytest.fixture(scope="session")
def first_source(tmp_path_factory):
    return unpack(tmp_path_factory.mktemp("first-release"))
