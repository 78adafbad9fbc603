"""Fills the package's own cache while it is built, so that the first start is as quick as any other."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CACHE = "src/wingspan_asia/_cache"
LOAD_EVERYTHING = """
import sys
sys.path.insert(0, "src")
from wingspan_asia.checker.ask.index_data import index_data
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.portrait_loader import load_portraits
content = load_content().with_all_sets()
index_data(content)
load_portraits(content)
"""


class CacheHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, list[str]]) -> None:
        cache = Path(self.root, CACHE)
        shutil.rmtree(cache, ignore_errors=True)
        with tempfile.TemporaryDirectory() as home:
            command = [sys.executable, "-B", "-c", LOAD_EVERYTHING]
            try:
                subprocess.run(
                    command, cwd=self.root, env=os.environ | {"WINGSPAN_ASIA_HOME": home}, check=True
                )
                shutil.copytree(Path(home, "cache"), cache, dirs_exist_ok=True)
            except (OSError, subprocess.CalledProcessError) as error:
                self.app.display_warning(f"No cache is built in, so the first start will make one: {error}")
        build_data["artifacts"].append(f"/{CACHE}")
