"""Specials: what a group makes, what each one marks when it fires, and the combos."""

from collections.abc import Sequence

from gemrace_core.cells import BOMBS, COLOUR, COLUMN_GEMS, GEMS, PLAIN, RAINBOW, ROW_GEMS
from gemrace_core.game import Gems
from gemrace_core.modes.grid import Grid
from gemrace_core.modes.runs import Group


def special_for(group: Group, colour: int) -> int | None:
    """The character of the special that a group makes."""
    if group.longest == 5:
        return RAINBOW
    if group.crossings:
        return BOMBS[colour - 1]
    if group.longest == 4:
        return (ROW_GEMS if group.has_row else COLUMN_GEMS)[colour - 1]
    return None


def make(cells: bytearray, groups: list[Group], swapped: Sequence[int]) -> list[tuple[int, str]]:
    """The specials that these groups make, and where."""
    made = []
    for group in groups:
        if special := special_for(group, COLOUR[cells[group.cells[0]]]):
            middle = group.cells[len(group.cells) // 2]
            places = [cell for cell in swapped if cell in group.cells] or group.crossings
            made.append((places[0] if places else middle, chr(special)))
    return made


def fire(
    grid: Grid, cells: bytearray, marked: list[int], spent: Sequence[int] = ()
) -> tuple[list[int], list[tuple[int, str]]]:
    """Fire the marked specials and all that they reach. Return the marked cells, and what fired."""
    reached = set(marked)
    fired = [cell for cell in marked if cells[cell] not in PLAIN]
    for special in fired:  # grows as it is read
        if special in spent:
            continue
        for cell in _blast(grid, cells, special):
            if cell not in reached and cells[cell] in GEMS:
                reached.add(cell)
                if cells[cell] not in PLAIN:
                    fired.append(cell)
    return sorted(reached), [(cell, chr(cells[cell])) for cell in fired]


def is_combo(one: int, other: int) -> bool:
    return RAINBOW in (one, other) or (one not in PLAIN and other not in PLAIN)


def mark_combo(grid: Grid, cells: bytearray, a: int, b: int) -> list[int]:
    """The gems that a combo marks. A rainbow turns plain gems of `cells` into its partner."""
    one, other = cells[a], cells[b]
    marked: Sequence[int]
    if (one == RAINBOW) != (other == RAINBOW):
        partner = other if one == RAINBOW else one
        marked = _of_colour(cells, COLOUR[partner])
        for cell in marked:
            if cells[cell] in PLAIN:
                cells[cell] = partner
    else:
        marked = _combo_blast(grid, one, other, b)
    return [cell for cell in {a, b, *marked} if cells[cell] in GEMS]


def blasted(grid: Grid, cells: bytearray, swapped: Sequence[int], fired: Gems) -> set[int]:
    """The cells that a step's blasts cross, whatever they hold. A rainbow's rays cross none."""
    crossed: set[int] = set()
    combo = bool(swapped) and is_combo(cells[swapped[0]], cells[swapped[1]])
    if combo and (cells[swapped[0]] == RAINBOW) == (cells[swapped[1]] == RAINBOW):
        crossed.update(_combo_blast(grid, cells[swapped[0]], cells[swapped[1]], swapped[1]))
    for cell, _ in fired:
        if cells[cell] != RAINBOW and not (combo and cell in swapped):
            crossed.update(_blast(grid, cells, cell))
    return crossed


def _combo_blast(grid: Grid, one: int, other: int, centre: int) -> Sequence[int]:
    if one == other == RAINBOW:
        return range(grid.width * grid.height)
    if one in BOMBS and other in BOMBS:
        return grid.around(centre, 2, 2)
    reach = int(one in BOMBS or other in BOMBS)
    return grid.around(centre, grid.width, reach) + grid.around(centre, reach, grid.height)


def _blast(grid: Grid, cells: bytearray, cell: int) -> list[int]:
    special = cells[cell]
    if special in ROW_GEMS:
        return grid.around(cell, grid.width, 0)
    if special in COLUMN_GEMS:
        return grid.around(cell, 0, grid.height)
    if special in BOMBS:
        return grid.around(cell, 1, 1)
    return _of_colour(cells, max(range(1, 9), key=cells.translate(COLOUR).count))


def _of_colour(cells: bytearray, colour: int) -> list[int]:
    return [cell for cell, found in enumerate(cells.translate(COLOUR)) if found == colour]
