"""The words for the verbs that only join other steps."""

from wingspan_asia.content.steps import If, Lay, OneOf, Players
from wingspan_asia.language import listing
from wingspan_asia.text.names import capitalized, food_count, food_short, the_habitat
from wingspan_asia.text.noun_phrases import a_food
from wingspan_asia.text.powers.sentences import block, on_condition, one_sentence, step_sentences
from wingspan_asia.text.powers.summaries import summarize
from wingspan_asia.text.powers.verb_text import VerbText, join_sentences, text_for, verb_text
from wingspan_asia.text.powers.wordings import Wordings, combine, narrowing


@text_for(Players)
class PlayersText(VerbText[Players]):
    def sentences(self) -> str:
        step = self.step
        if step.who == "fewest" and step.row:
            who = self.text("who.fewest", habitat=the_habitat(step.row))
        else:
            who = self.text("who.others" if step.you else f"who.{step.who}")
        text = one_sentence(self.key("offer"), step.do, "they", who=who) or self.text(
            "block", who=who, text=block(step.do)
        )
        if step.you and step.who == "fewest":
            text = join_sentences(text, on_condition(self.text("you_instead"), step.you))
        elif step.you and step.who == "all":
            text = join_sentences(block(step.you), text)
        return join_sentences(text, self.text("note") if step.first == "choice" else "")

    def summary(self) -> Wordings:
        step = self.step
        if step.who != "all":
            return combine(self.key(f"summary.{step.who}"), text=summarize(step.do))
        match step.you, step.do[0]:
            case (Lay(n=int(yours)),), Lay(n=int(theirs)):
                return self.wordings("summary.lay", n=yours, theirs=theirs)
            case (your_step, *_), their_step if type(your_step) is type(their_step):
                return combine(self.key("summary.others_too"), text=summarize(step.you))
        return summarize(step.you) if step.you else verb_text(step.do[0]).summary_for_everyone()

    def summary_with_then(self, then: Wordings) -> Wordings:
        return self.summary()


@text_for(If)
class IfText(VerbText[If]):
    """It does nothing itself, so all it says is the condition for its `then`."""

    def sentences(self) -> str:
        return ""

    def success(self) -> str:
        step, conditions = self.step, []
        if step.all_actions:
            conditions.append(self.text("condition.all_actions"))
        if step.eggs_under is not None:
            conditions.append(self.text("condition.eggs_under", n=step.eggs_under))
        if step.holds:
            conditions.append(self.text("condition.holds", food=food_count(step.holds, 1)))
        if step.laid_on_this:
            conditions.append(self.text("condition.laid_on_this"))
        if step.took_from_feeder:
            conditions.append(self.text("condition.took_from_feeder", food=a_food((step.took_from_feeder,))))
        return listing(conditions)

    def summary_with_then(self, then: Wordings) -> Wordings:
        """A single condition is named, if it has a summary."""
        step = self.step
        food = step.holds or step.took_from_feeder
        word = food_short(food) if food else str(step.eggs_under)
        given = [
            name
            for name in ("eggs_under", "holds", "took_from_feeder", "laid_on_this")
            if getattr(step, name)
        ]
        named = combine(self.key(f"summary.{given[0]}"), text=then, word=[word]) if len(given) == 1 else []
        return narrowing(named + combine(self.key("summary.other"), text=then))


@text_for(OneOf)
class OneOfText(VerbText[OneOf]):
    def sentences(self) -> str:
        options = self.step.options
        if any(verb_text(option).clause().notes for option in options):
            blocks = [self.text("block", text=capitalized(step_sentences(option))) for option in options]
            return self.text("blocks", options=listing(blocks, "or"))
        *most, last = [verb_text(option).command() for option in options]
        return self.text("commands", most=", ".join(most), last=last)

    def summary(self) -> Wordings:
        return summarize(self.step.options, self.key("summary"))

    def summary_with_then(self, then: Wordings) -> Wordings:
        return self.summary()
