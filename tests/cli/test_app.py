import errno
import json
import os
import subprocess
import sys
from importlib.metadata import version
from types import SimpleNamespace

import pytest

from wingspan_asia.language import DATA_DIR, languages

COMMANDS = ["play", "resume", "replay", "tutorial", "check", "cards", "simulate"]
PROGRAM = [sys.executable, "-m", "wingspan_asia"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_every_command_has_help_that_fits_the_terminal(cli, monkeypatch, command, language):
    monkeypatch.setenv("COLUMNS", "80")
    code, out, err = cli(*command, "--help", "--lang", language)
    assert (code, err) == (0, "")
    assert out.startswith({"en": "Usage", "nl": "Gebruik"}.get(language, ""))
    assert all(option in out for option in ("--lang", "--data", "--version", *([] if command else COMMANDS)))
    assert max(map(len, out.splitlines())) < 80


def test_the_version_is_the_package_s(cli):
    assert (
        cli("--version")
        == cli("cards", "--version")
        == (0, f"wingspan-asia {version('wingspan-asia')}\n", "")
    )


def test_help_imports_nothing_heavy():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *PROGRAM[1:], "play", "-h"], capture_output=True
    )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "click" in imported
    assert not imported & {"pydantic", "rich", "textual", "filelock", "wingspan_asia.content.records"}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("", "needs a terminal"),
        ("play", "needs a terminal"),
        ("tutorial", "needs a terminal"),
        ("pley", "no command 'pley'; did you mean play?"),
        ("pley --help", "no command 'pley'"),
        ("--seed 3 play", "--seed comes after its command"),
        ("play --sed 3", "no option '--sed'; did you mean --seed?"),
        ("play -x", "no option '-x'"),
        ("play --seed", "--seed needs a value"),
        ("play --seed three", "--seed needs a whole number"),
        ("play --automubon=yes", "--automubon takes no value"),
        ("play now", "'now' is one argument too many"),
        ("play --mode \x1b[2J", "can't be '\\x1b[2J'"),
        ("replay", "SAVE is missing"),
        ("replay nothing", "no save 'nothing'"),
        ("resume", "no unfinished game"),
        ("--lang fr", "choose from en or nl"),
        ("cards --lang", "--lang needs a value"),
        ("cards --data=", "--data needs a value"),
        ("cards --sets africa", "choose from asia, base, europe or oceania"),
        ("simulate --sets europe", "Europe is an expansion: add Asia or the base game"),
        ("--data nowhere", "nowhere"),
        ("resume --data nowhere", "nowhere"),
        ("--lang nl play --sed", "de optie '--sed' bestaat niet"),
        ("play --sed --lang=NL", "de optie '--sed' bestaat niet"),
    ],
)
def test_what_can_t_be_done_gets_one_line_and_exit_2(cli, home, line, complaint):
    code, out, err = cli(*line.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert complaint in err
    assert {path.name for path in home.iterdir()} <= {"cache"}  # the first test to load cards writes that


def test_data_counts_before_and_after_the_command(cli, launched, tmp_path):
    text = (DATA_DIR / "bonus_cards.yaml").read_text(encoding="utf-8")
    (tmp_path / "bonus_cards.yaml").write_text(text, encoding="utf-8", newline="")
    assert cli("--data", tmp_path, "tutorial").code == cli("play", "--data", tmp_path).code == 0
    assert cli(f"--data={tmp_path}").code == 0
    contents = launched["run_tutorial"][0], launched["run_game"][0].state.content, launched["run_menu"][0]()
    assert [content.replaced for content in contents] == [{"bonus_cards.yaml": text}] * 3


def test_an_unexpected_error_names_its_report(cli, home, monkeypatch):
    monkeypatch.setattr("wingspan_asia.cli.options.content", lambda ctx: 1 / 0)
    code, _, err = cli("cards")
    [report] = (home / "reports").iterdir()
    assert (code, err.count("\n")) == (70, 1)
    assert str(report) in err
    assert "ZeroDivisionError" in json.loads(report.read_text())["report"]["traceback"][-1]


def test_ctrl_c_outside_a_screen_exits_with_130(cli, monkeypatch):
    def interrupt(ctx):
        raise KeyboardInterrupt

    monkeypatch.setattr("wingspan_asia.cli.options.content", interrupt)
    code, out, err = cli("cards")
    assert (code, out, err.strip()) == (130, "", "")


@pytest.mark.parametrize("seed", ["+3", "03", "3.0"])
def test_a_whole_number_has_several_spellings(cli, launched, seed):
    assert cli("play", "--seed", 3).code == 0
    expected = launched["run_game"][0].state
    assert cli("play", "--seed", seed).code == 0
    assert launched["run_game"][0].state == expected


@pytest.mark.parametrize("line", ["--help", "cards", "simulate --games 1"])
def test_a_closed_pipe_ends_quietly(warm_cache, line):
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*PROGRAM, *line.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("system", "file", "code"), [("win32", None, 1), ("win32", "a?b", 2), ("linux", None, 2)]
)
def test_on_windows_an_invalid_argument_without_a_file_is_a_closed_pipe(cli, monkeypatch, system, file, code):
    def fail(ctx):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr("wingspan_asia.cli.options.content", fail)
    monkeypatch.setattr("wingspan_asia.cli.streams.sys", SimpleNamespace(**vars(sys) | {"platform": system}))
    outcome = cli("cards")
    assert (outcome.code, bool(outcome.err)) == (code, code == 2)


def test_a_narrow_encoding_gets_look_alikes():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = subprocess.run([*PROGRAM, "--lang", "nl", "--help"], capture_output=True, env=environment)
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"Azie aan een toetsenbord" in run.stdout


def test_a_data_folder_that_replaces_nothing_gets_a_remark(cli, tmp_path):
    code, out, err = cli("cards", "koel", "--data", tmp_path)
    assert (code, out) == (0, cli("cards", "koel").out)
    assert err.endswith("so the built-in data is used.\n")


def test_a_tilde_that_the_shell_left_in_a_path_is_the_home_folder(cli, monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "birds.yaml").write_bytes((DATA_DIR / "birds.yaml").read_bytes())
    (tmp_path / "my.yaml").write_text("steps: [lay eggs]\n", encoding="utf-8")
    code, out, err = cli("check", "~/my.yaml", "--data=~/mine")
    assert (code, err) == (0, "")
    assert out.endswith("The scenario holds.\n")
