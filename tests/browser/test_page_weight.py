import pytest

from benchmarks.page import PROBE, first_visit


@pytest.mark.parametrize("address", ["/", "/play/"])
def test_a_first_visit_is_playable_within_70_kb(server, phone, address):
    phone.add_init_script(PROBE)
    by_folder, _, _ = first_visit(phone, address)
    assert 30_000 < by_folder.total() <= 70_000
