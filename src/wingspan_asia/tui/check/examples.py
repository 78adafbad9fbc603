"""The tricky situations that ship with the game, each with its answer and its rule."""

from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.examples import Example, examples, search_examples
from wingspan_asia.content.records import Content
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.rules import citation
from wingspan_asia.text.text_layout import hanging, text
from wingspan_asia.tui.check.stepper import EditorFactory, Stepper
from wingspan_asia.tui.common.footer import KeyFooter
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.common.search import PreviewList, SearchField
from wingspan_asia.tui.common.title_bar import TitleBar
from wingspan_asia.tui.reference.rules import RulesScreen


class ExampleStepper(Stepper):
    """A stepper that shows the example's answer once its own steps are taken."""

    def __init__(self, example: Example, editor: EditorFactory) -> None:
        self.example = example
        super().__init__([example.scenario], editor)

    def outlook(self) -> list[Text]:
        if self.hotseat.taken() != list(self.example.scenario.steps):
            return super().outlook()
        answer = (tr("check.examples.answer", answer=self.example.answer), styles.style(styles.colors().good))
        return [text(answer), *super().outlook()]


class ExamplesScreen(Page[None]):
    CSS_PATH = "check.tcss"
    AUTO_FOCUS = "SearchField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "step", "check.examples.open", priority=True),
        Binding("ctrl+e", "edit", "check.key.edit", priority=True),
        Binding("ctrl+r", "rule", "check.key.rule"),
        Binding("escape", "close", "screen.key.back"),
    ]

    def __init__(self, content: Content, editor: EditorFactory) -> None:
        super().__init__()
        self.content, self.editor = content, editor
        self.found: list[Example] = []
        self.results = PreviewList()
        self.search = SearchField(tr("check.examples.field"), self.results)
        self._rows = {each.name: Option(hanging("•", each.question)) for each in examples(content)}
        self.about = Static(id="about")

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("check.examples.title"))
        yield self.search
        yield self.results
        yield self.about
        yield KeyFooter(show_command_palette=False, compact=True)

    def help_lines(self) -> list[Text]:
        return [text(tr("check.examples.help"))]

    @property
    def example(self) -> Example | None:
        return None if self.results.highlighted is None else self.found[self.results.highlighted]

    def on_mount(self) -> None:
        self.find()

    @on(Input.Changed)
    def find(self) -> None:
        self.found = search_examples(self.content, self.search.value)
        self.results.show(self._rows[example.name] for example in self.found)
        self.query_one(TitleBar).set_note(tr("check.examples.count", n=len(self.found)))
        if not self.found:
            self.about.update(text(tr("check.examples.none")))

    def on_option_list_option_highlighted(self) -> None:
        if example := self.example:
            topics = (f" · {', '.join(example.topics)}", styles.muted())
            lines = [
                text((example.question, styles.strong())),
                text((example.answer, styles.style(styles.colors().good))),
                text((citation(example.rule), styles.accent()), topics),
            ]
            self.about.update(Text("\n").join(lines))

    @on(OptionList.OptionSelected)
    def action_step(self) -> None:
        if example := self.example:
            self.app.push_screen(ExampleStepper(example, self.editor))

    def action_edit(self) -> None:
        if example := self.example:
            scenario = example.scenario
            self.app.push_screen(self.editor(PositionDraft.of(scenario.start, scenario.random_fill)))

    def action_rule(self) -> None:
        if example := self.example:
            self.app.push_screen(RulesScreen(example.rule))
