"""The tricky situations that ship with the game, each with its answer and its rule."""

from rich.text import Text

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.examples import Example, search_examples
from wingspan_asia.content.records import Content
from wingspan_asia.language import tr
from wingspan_asia.text.reasons import citation
from wingspan_asia.tui.check.finder import Finder
from wingspan_asia.tui.check.stepper import EditorFactory, Stepper
from wingspan_asia.tui.check.suggestion_input import Suggestion, SuggestionInput
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.key_bar import KeyHint
from wingspan_asia.tui.common.text_layout import text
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


class ExamplesScreen(Finder[Example]):
    about_height = 7

    def __init__(self, content: Content, editor: EditorFactory) -> None:
        def suggest(typed: str) -> list[Suggestion[Example]]:
            return [Suggestion(example.question, example) for example in search_examples(content, typed)]

        super().__init__("examples", SuggestionInput(suggest))
        self.editor = editor

    def note(self) -> str:
        return tr("check.examples.count", n=len(self.entry.suggestions))

    def about(self) -> list[Text]:
        example = self.entry.pick()
        if example is None:
            return [text((tr("check.examples.none"), styles.muted()))]
        topics = (f" · {', '.join(example.topics)}", styles.muted())
        return [
            text((example.question, styles.strong())),
            text((example.answer, styles.style(styles.colors().good))),
            text((citation(example.rule), styles.accent()), topics),
        ]

    def key_hints(self) -> list[KeyHint]:
        _, step, *last = super().key_hints()
        own = [KeyHint("ctrl+e", tr("check.key.edit")), KeyHint("ctrl+r", tr("check.key.rule"))]
        return [step, *own, *last]

    def chosen(self, example: Example) -> None:
        self.app.push_screen(ExampleStepper(example, self.editor))

    def pressed(self, key: str) -> None:
        example = self.entry.pick()
        if example and key == "ctrl+e":
            self.app.push_screen(
                self.editor(PositionDraft.of(example.scenario.start, example.scenario.random_fill))
            )
        elif example and key == "ctrl+r":
            self.app.push_screen(RulesScreen(example.rule))
        else:
            super().pressed(key)
