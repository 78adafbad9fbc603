"""The words for the verbs that only join other steps."""

from wingspan_asia.content.steps import AtTurnEnd, Draw, If, Lay, OneOf, Pay, Players, Step
from wingspan_asia.language import listing, tr
from wingspan_asia.text.names import capitalized, food_count, the_habitat
from wingspan_asia.text.noun_phrases import a_food
from wingspan_asia.text.powers.sentences import after_may, block, on_condition, one_sentence, step_sentences
from wingspan_asia.text.powers.short_phrases import birds, foods, habitat, joined, pieces
from wingspan_asia.text.powers.summaries import summarize
from wingspan_asia.text.powers.verb_text import VerbText, join_sentences, text_for, verb_text
from wingspan_asia.text.powers.wordings import Wordings, exactly, wordings_of


@text_for(Players)
class PlayersText(VerbText[Players]):
    def sentences(self) -> str:
        step = self.step
        if step.who == "chosen":
            return join_sentences(self.text("choose"), *self._chosen_shares())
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

    def _chosen_shares(self) -> list[str]:
        step = self.step
        who, offer = ("that_player", "offer") if step.you else ("both", "offer_both")
        theirs = one_sentence(self.key(offer), step.do, "they", who=self.text(who)) or self.text(
            "chosen_block", who=self.text(who), text=block(step.do)
        )
        return [theirs, self.text("yours", text=block(step.you))] if step.you else [theirs]

    def summary(self) -> Wordings:
        step, theirs = self.step, summarize(self.step.do)
        if step.who == "chosen" and step.you:
            return self.wordings("summary.chosen", text=theirs, yours=summarize(step.you))
        if step.who == "chosen":
            return self.wordings("summary.both", text=theirs)
        if step.who == "fewest" and step.row:
            return self.wordings("summary.fewest", text=theirs, habitat=habitat(step.row))
        if step.who != "all" or not step.you:
            return self.wordings("summary.all" if step.who == "all" else "summary.others", text=theirs)
        yours = summarize(step.you)
        match step.you, step.do:
            case (Lay(then=()) as your_eggs,), (Lay(n=int(n), then=()) as eggs,) if not (
                your_eggs.each or eggs.each
            ):
                return self.wordings("summary.fewer", text=yours, theirs=exactly(n))
        return wordings_of("powers.summary.apart", a=yours, b=self.wordings("summary.others", text=theirs))

    def summary_after(self, earlier: Wordings, before: Step, own: Wordings) -> Wordings:
        """Where the others get what you just got, it is enough to say on what terms."""
        in_full = super().summary_after(earlier, before, own)
        if self.step.who != "others" or self.step.then or before.then:
            return in_full
        match self.step.do:
            case (Draw(keep_if=test, then=()),) if test and isinstance(before, Draw):
                return self.wordings("summary.too_if", text=earlier, bird=birds("a", test))
            case (Pay(then=(gain,)) as pay,) if type(gain) is type(before):
                return self.wordings("summary.too_for", text=earlier, pay=verb_text(pay).summary())
        return in_full

    def involves_others(self) -> bool:
        return True


@text_for(If)
class IfText(VerbText[If]):
    """It does nothing itself, so all it says is the condition for its `then`."""

    depends_on_luck = True

    def sentences(self) -> str:
        return ""

    def success(self) -> str:
        step, conditions = self.step, []
        if step.all_actions:
            conditions.append(self.text("condition.all_actions"))
        if step.eggs_under is not None:
            conditions.append(self.text("condition.eggs_under", n=step.eggs_under))
        if step.holds and step.whose != "own":
            player = tr(f"powers.player.{step.whose}")
            conditions.append(
                self.text("condition.other_holds", player=player, food=food_count(step.holds, 1))
            )
        elif step.holds:
            conditions.append(self.text("condition.holds", food=food_count(step.holds, 1)))
        if step.laid_on_this:
            conditions.append(self.text("condition.laid_on_this"))
        if step.took_from_feeder:
            conditions.append(self.text("condition.took_from_feeder", food=a_food((step.took_from_feeder,))))
        return listing(conditions)

    def summary_with_then(self, then: Wordings) -> Wordings:
        """A single condition is named."""
        step = self.step
        conditions = ("all_actions", "eggs_under", "holds", "took_from_feeder", "laid_on_this")
        given = [name for name in conditions if getattr(step, name)]
        if given == ["holds"] and step.whose != "own":
            given = ["other_holds"]
        food = step.holds or step.took_from_feeder
        return self.wordings(
            f"summary.{given[0] if len(given) == 1 else 'several'}",
            text=then,
            player=wordings_of(f"powers.summary.player.{step.whose}") if step.whose != "own" else exactly(""),
            food=foods((food,) if food else ()),
            eggs=pieces("egg", step.eggs_under or 1),
        )

    def summary(self) -> Wordings:
        return self.summary_with_then(exactly(""))


@text_for(AtTurnEnd)
class AtTurnEndText(VerbText[AtTurnEnd]):
    def sentences(self) -> str:
        return ""


@text_for(OneOf)
class OneOfText(VerbText[OneOf]):
    def sentences(self) -> str:
        options = self.step.options
        offers = [after_may(option, "you") for option in options]
        if any(offer is None or offer[1] for offer in offers):
            blocks = [self.text("block", text=capitalized(step_sentences(option))) for option in options]
            return self.text("blocks", options=listing(blocks, "or"))
        if any(option.then for option in options):
            *most, last = [offer[0] for offer in offers if offer]
            return self.text("offers", most=", ".join(most), last=last)
        *most, last = [verb_text(option).command() for option in options]
        return self.text("commands", most=", ".join(most), last=last)

    def summary(self) -> Wordings:
        return joined(self.key("summary"), [summarize((option,)) for option in self.step.options])
