"""Mats, dice and foods that every card set can be played with."""

from wingspan_asia.content.checks.faults import Faults, fault, missing_faults, reference_faults
from wingspan_asia.content.components import ComponentsFile
from wingspan_asia.content.terms import FOODS_ON, HABITATS


def component_faults(file: ComponentsFile, built_in: ComponentsFile) -> Faults:
    for name, mat in file.mats.items():
        yield from missing_faults(("mats", name, "rows"), mat.rows, HABITATS)
        if "grassland" in mat.rows and mat.rows["grassland"].resets:
            yield fault(("mats", name, "rows", "grassland", "resets"), "grassland_reset")
    for name, faces in file.dice.items():
        if len(set(faces)) < 2:  # the feeder could be rerolled for ever
            yield fault(("dice", name), "die_faces")
    yield from missing_faults(("sets",), file.sets, built_in.sets)
    for name, entry in file.sets.items():
        yield from reference_faults(("sets", name, "mat"), entry.mat, file.mats, "value")
        yield from reference_faults(("sets", name, "dice"), entry.dice, file.dice, "value")
        for at, die in enumerate(entry.flock_dice or ()):
            yield from reference_faults(("sets", name, "flock_dice", at), die, file.dice, "value")
        # The set's cards name its printed foods, so those can't be left out.
        shown = [face for die in (entry.dice, *(entry.flock_dice or ())) for face in file.dice.get(die, ())]
        on_dice = [food for face in shown for food in FOODS_ON[face]]
        needed = dict.fromkeys(
            [*built_in.sets[name].foods, *entry.dealt_foods, *entry.starting_foods, *on_dice]
        )
        yield from missing_faults(("sets", name, "foods"), entry.foods, needed)
