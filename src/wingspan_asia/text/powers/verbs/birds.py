"""The words for playing and moving birds, and for using their powers."""

from wingspan_asia.content.steps import (
    Activate,
    CopyPower,
    Cover,
    Migrate,
    PayCards,
    PlayBird,
    RepeatPower,
    Replace,
    Sideways,
)
from wingspan_asia.language import tr
from wingspan_asia.text.names import food_count, food_name
from wingspan_asia.text.noun_phrases import birds_phrase
from wingspan_asia.text.powers.short_phrases import foods, habitat, pieces
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings, wordings_of


@text_for(PlayBird)
class PlayBirdText(VerbText[PlayBird]):
    def clause(self) -> Clause:
        step = self.step
        if step.habitat == "any":
            place = self.text("anywhere")
        else:
            place = tr("powers.place.row" if step.habitat == "this" else f"powers.place.you.{step.habitat}")
        if step.ignore:
            return Clause("cheaper", {"place": place, "food": food_count(step.ignore, 1)})
        if step.egg_discount == "all":
            return Clause("no_eggs", {"place": place})
        if step.egg_discount:
            return Clause("fewer_eggs", {"place": place, "n": step.egg_discount})
        return Clause("full_cost", {"place": place})

    def summary(self) -> Wordings:
        step = self.step
        if step.habitat == "this" or step.habitat == "any":
            text = self.wordings("summary.here" if step.habitat == "this" else "summary.anywhere")
        else:
            text = self.wordings("summary.habitat", habitat=habitat(step.habitat))
        if step.egg_discount == "all":
            return self.wordings("summary.no_eggs", text=text)
        if step.egg_discount:
            return self.wordings("summary.fewer_eggs", text=text, eggs=pieces("egg", step.egg_discount))
        return (
            self.wordings("summary.cheaper", text=text, food=foods((step.ignore,))) if step.ignore else text
        )


@text_for(Sideways, Cover, Replace)  # type: ignore[arg-type]
class PlacingText(VerbText[Sideways | Cover | Replace]):
    def clause(self) -> Clause:
        row = self.step.habitat
        return Clause("habitat", {"place": tr(f"powers.place.you.{row}")}) if row else Clause("anywhere")


@text_for(PayCards)
class PayCardsText(VerbText[PayCards]):
    def clause(self) -> Clause:
        return Clause(values={"food": food_name(self.step.food)})


@text_for(Migrate)
class MigrateText(VerbText[Migrate]):
    def clause(self) -> Clause:
        if self.step.to == "habitat":
            return Clause("habitat")
        return Clause("away", {"player": tr(f"powers.player.{self.step.to}")})

    def summary(self) -> Wordings:
        if self.step.to == "habitat":
            return self.wordings("summary.habitat")
        return self.wordings("summary.away", player=wordings_of(f"powers.summary.player.{self.step.to}"))

    def price(self) -> Wordings:
        return super().price() if self.involves_others() else []

    def involves_others(self) -> bool:
        return self.step.to != "habitat"


@text_for(CopyPower)
class CopyPowerText(VerbText[CopyPower]):
    def clause(self) -> Clause:
        step = self.step
        power = self.text(f"power.{step.color}")
        if step.whose == "own":
            return Clause("own", {"power": power, "bird": birds_phrase(step.among, "one")})
        bird, player = birds_phrase(step.among, "one", "named"), tr(f"powers.player.{step.whose}")
        return Clause("other", {"power": power, "bird": bird, "player": player})

    def summary(self) -> Wordings:
        step = self.step
        power = self.wordings(f"summary.power.{step.color}")
        if step.whose == "own":
            return self.wordings("summary.own", power=power)
        player = wordings_of(f"powers.summary.player.{step.whose}")
        if step.among.row and step.among.row != "this":
            return self.wordings(
                "summary.habitat", power=power, player=player, habitat=habitat(step.among.row)
            )
        return self.wordings("summary.other", power=power, player=player)


@text_for(RepeatPower)
class RepeatPowerText(VerbText[RepeatPower]):
    def clause(self) -> Clause:
        return Clause(values={"bird": birds_phrase(self.step.among, "one")})

    def summary(self) -> Wordings:
        among = self.step.among
        text = self.wordings("summary.hunt" if among.predator else "summary.power")
        return self.wordings("summary.in_row", text=text) if among.row == "this" else text


@text_for(Activate)
class ActivateText(VerbText[Activate]):
    def clause(self) -> Clause:
        return Clause(values={"birds": birds_phrase(self.step.among, "each")})

    def summary(self) -> Wordings:
        return self.wordings("summary.hunts" if self.step.among.predator else "summary.birds")
