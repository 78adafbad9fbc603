"""The words for playing and moving birds, and for using their powers."""

from wingspan_asia.content.steps import Activate, CopyPower, Migrate, PlayBird, RepeatPower
from wingspan_asia.language import tr
from wingspan_asia.text.names import food_count, habitat_name
from wingspan_asia.text.noun_phrases import birds_phrase
from wingspan_asia.text.powers.verb_text import Clause, VerbText, text_for
from wingspan_asia.text.powers.wordings import Wordings


@text_for(PlayBird)
class PlayBirdText(VerbText[PlayBird]):
    def clause(self) -> Clause:
        step = self.step
        place = tr("powers.place.row" if step.habitat == "this" else f"powers.place.you.{step.habitat}")
        if step.ignore:
            return Clause("cheaper", {"place": place, "food": food_count(step.ignore, 1)})
        return Clause("full_cost", {"place": place})

    def summary(self) -> Wordings:
        if self.step.habitat == "this":
            return self.wordings("summary.here")
        return self.wordings("summary.habitat", habitat=habitat_name(self.step.habitat))


@text_for(Migrate)
class MigrateText(VerbText[Migrate]):
    def clause(self) -> Clause:
        if self.step.to == "habitat":
            return Clause("habitat")
        return Clause("away", {"player": tr(f"powers.player.{self.step.to}")})

    def summary(self) -> Wordings:
        return self.wordings("summary.habitat" if self.step.to == "habitat" else "summary.away")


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
        return self.wordings("summary.own" if self.step.whose == "own" else "summary.other")


@text_for(RepeatPower)
class RepeatPowerText(VerbText[RepeatPower]):
    def clause(self) -> Clause:
        return Clause(values={"bird": birds_phrase(self.step.among, "one")})

    def summary(self) -> Wordings:
        return self.wordings("summary.hunt" if self.step.among.predator else "summary.power")


@text_for(Activate)
class ActivateText(VerbText[Activate]):
    def clause(self) -> Clause:
        return Clause(values={"birds": birds_phrase(self.step.among, "each")})

    def summary(self) -> Wordings:
        return self.wordings("summary.hunts" if self.step.among.predator else "summary.birds")
