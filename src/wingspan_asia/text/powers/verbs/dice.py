"""The words for changing the dice in the feeder."""

from wingspan_asia.content.steps import ResetFeeder
from wingspan_asia.text.powers.verb_text import VerbText, text_for


@text_for(ResetFeeder)
class ResetFeederText(VerbText[ResetFeeder]):
    depends_on_luck = True
