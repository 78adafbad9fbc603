"""docs/powers.md stays true."""

import doctest
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "powers.md"


def test_the_examples_run():
    outcome = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 10
    assert outcome.failed == 0


def test_the_power_is_quoted_from_the_data():
    (quoted,) = re.findall(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    assert quoted in (ROOT / "data" / "birds.yaml").read_text(encoding="utf-8")


def test_every_path_exists():
    paths = re.findall(r"`([\w*.]+/[\w*./]*)`", PAGE.read_text(encoding="utf-8"))
    package = ROOT / "src" / "wingspan_asia"
    folders = (ROOT, ROOT / "tests", package, package / "text" / "powers")
    assert len(paths) > 20
    assert [path for path in paths if not any(any(folder.glob(path)) for folder in folders)] == []
