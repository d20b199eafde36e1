"""The benchmarks are too slow for CI, which checks only that each can start."""

import subprocess
import sys

import pytest

from tests.support.environment import site_environment
from tests.support.processes import ROOT


@pytest.mark.parametrize("name", sorted(file.stem for file in (ROOT / "benchmarks").glob("*.py")))
def test_a_benchmark_imports_by_itself(name):
    command = [sys.executable, "-c", f"import benchmarks.{name}"]
    result = subprocess.run(command, cwd=ROOT, env=site_environment(), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
