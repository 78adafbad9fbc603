"""The box that takes a rule question. The rule check opens on it, and so does `/` in a game."""

from collections.abc import Collection
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from wingspan_asia.checker.ask.answer import Answer
from wingspan_asia.checker.ask.asking import LONGEST_QUESTION, ask, topics
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.rules import citation
from wingspan_asia.text.text_layout import hanging, text
from wingspan_asia.tui.check.menu import WAYS, Way, example_stepper
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.search import SearchField
from wingspan_asia.tui.common.title_bar import TitleBar
from wingspan_asia.tui.reference.rules import RulesScreen

Choice = Answer | Way | str  # a string is a topic to ask about


class QuestionField(SearchField):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark", "question_mark", priority=True)]

    def __init__(self, results: OptionList) -> None:
        super().__init__(tr("ask.field"), results)
        self.max_length = None

    def validate_value(self, value: str) -> str:
        """One character over the limit stays, so that a long paste is refused in words."""
        return "".join(c if c.isprintable() else " " for c in value[: LONGEST_QUESTION + 1])

    async def action_question_mark(self) -> None:
        if self.value:
            self.insert_text_at_cursor("?")
        else:
            await self.app.run_action("help")


class AskScreen(Page[None]):
    CSS_PATH = "check.tcss"
    AUTO_FOCUS = "QuestionField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "ask.key.open", priority=True),
        *(
            Binding(way.key, f"way({at})", f"check.menu.{way.name}.name", show=False)
            for at, way in enumerate(WAYS)
        ),
        Binding("escape", "clear", "reference.key.clear"),
        Binding("escape", "close", "screen.key.back"),
    ]

    def __init__(self, question: str = "", sets: Collection[str] = ()) -> None:
        """`sets` are those of the game that the question comes from."""
        super().__init__()
        self.question, self.sets = question, sets
        self.choices: list[Choice] = []
        self.results = OptionList(markup=False, compact=True)
        self.field = QuestionField(self.results)
        self.remark = Static(id="remark")
        self._remarked = ""
        self._has_text = False

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("check.title"))
        yield self.field
        yield self.remark
        yield self.results
        yield KeyFooter(show_command_palette=False)

    def help_lines(self) -> list[Text]:
        return [text(tr("ask.help", n=LONGEST_QUESTION)), text(tr("check.menu.help"))]

    def on_mount(self) -> None:
        self.field.insert_text_at_cursor(self.question)
        self.answer()
        # The first question loads the index and the fuzzy matcher. Do that while the user is still reading.
        self.call_after_refresh(ask, self.wingspan.content, tr("ask.hint"))

    @on(Input.Changed)
    def answer(self) -> None:
        remark, choices = self._reply(self.field.value)
        if remark != self._remarked:
            self._remarked = remark
            self.remark.update(text(remark))
        if choices != self.choices:
            self.choices = choices
            gap = () if choices and isinstance(choices[0], str) else (None,)
            self.results.set_options(each for choice in choices for each in (Option(_row(choice)), *gap))
            self.results.action_first()
        if self._has_text != bool(self.field.value):
            self._has_text = not self._has_text
            self.refresh_bindings()

    def _reply(self, question: str) -> tuple[str, list[Choice]]:
        if not question.strip():
            return tr("ask.hint"), [*WAYS]
        try:
            answers = ask(self.wingspan.content.for_sets(self.sets), question)
        except WingspanError as error:
            return capitalized(f"{error}."), []
        return (tr("ask.understood"), [*answers]) if answers else (tr("ask.nothing"), [*topics()])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "clear" or self._has_text

    def action_clear(self) -> None:
        self.field.clear()

    def action_way(self, at: int) -> None:
        self.app.push_screen(WAYS[at].screen(self.wingspan.content))

    @on(OptionList.OptionSelected)
    def action_open(self) -> None:
        if self.results.highlighted is None:
            return
        match self.choices[self.results.highlighted]:
            case str(topic):
                self.field.value = topic
                self.field.action_end()
            case Way() as way:
                self.action_way(WAYS.index(way))
            case Answer(example=example, rule=rule):
                stepper = example_stepper(self.wingspan.content, example) if example else None
                if stepper or rule:
                    self.app.push_screen(stepper or RulesScreen(rule))


def _row(choice: Choice) -> Table:
    if isinstance(choice, str):
        return hanging("•", choice)
    if isinstance(choice, Way):
        name, about = (tr(f"check.menu.{choice.name}.{part}") for part in ("name", "about"))
        return hanging(choice.key.upper(), text((name, styles.strong()), "\n", (about, styles.muted())))
    source = [tr(f"ask.kind.{choice.kind}"), *([tr("ask.steps")] if choice.example else [])]
    last = text(
        (citation(choice.rule) + " · " if choice.rule else "", styles.accent()),
        (" · ".join(source), styles.muted()),
    )
    return hanging("•", text((choice.question, styles.strong()), "\n", choice.text, "\n", last))
