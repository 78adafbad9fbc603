"""The tricky situations that ship with the game, each with its answer and its rule."""

from rich.text import Text

from wingspan_asia.checker.library import Example, search
from wingspan_asia.content.records import Content
from wingspan_asia.language import tr
from wingspan_asia.text.reasons import citation
from wingspan_asia.tui.checking.draft import Draft
from wingspan_asia.tui.checking.entry import Entry, Suggestion
from wingspan_asia.tui.common import styles as look
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.reference.rules import RulesScreen
from wingspan_asia.tui.screens.editor import EditorScreen
from wingspan_asia.tui.screens.finder import Finder
from wingspan_asia.tui.screens.stepper import Stepper


class ExampleStepper(Stepper):
    """After the example's own steps it gives the answer."""

    def __init__(self, example: Example) -> None:
        self.example = example
        super().__init__([example.scenario])

    def outlook(self) -> list[Text]:
        if self.hotseat.taken() != list(self.example.scenario.steps):
            return super().outlook()
        answer = (tr("bench.library.answer", answer=self.example.answer), look.style(look.colors().good))
        return [text(answer), *super().outlook()]


class LibraryScreen(Finder[Example]):
    about_height = 7

    def __init__(self, content: Content) -> None:
        def suggest(typed: str) -> list[Suggestion[Example]]:
            return [Suggestion(example.question, example) for example in search(content, typed)]

        super().__init__("library", Entry(suggest))

    def note(self) -> str:
        return tr("bench.library.count", n=len(self.entry.suggestions))

    def about(self) -> list[Text]:
        example = self.entry.pick()
        if example is None:
            return [text((tr("bench.library.none"), look.muted()))]
        topics = (f" · {', '.join(example.topics)}", look.muted())
        return [
            text((example.question, look.strong())),
            text((example.answer, look.style(look.colors().good))),
            text((citation(example.rule), look.accent()), topics),
        ]

    def key_hints(self) -> list[KeyHint]:
        _, step, *last = super().key_hints()
        own = [KeyHint("ctrl+e", tr("bench.key.edit")), KeyHint("ctrl+r", tr("bench.key.rule"))]
        return [step, *own, *last]

    def chosen(self, example: Example) -> None:
        self.app.push_screen(ExampleStepper(example))

    def pressed(self, key: str) -> None:
        example = self.entry.pick()
        if example and key == "ctrl+e":
            self.app.push_screen(EditorScreen(Draft.of(example.scenario.start, example.scenario.unfixed)))
        elif example and key == "ctrl+r":
            self.app.push_screen(RulesScreen(example.rule))
        else:
            super().pressed(key)
