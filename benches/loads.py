#!/usr/bin/env python3
"""Prints a scenario of one of the loads that bring servers down, for `mobkiln sim`."""

import argparse
import math
import random
from collections.abc import Callable, Iterator

from crowd import MIXES, crowd

RESIST = "effect @e resistance 100000 255"


def scatter(entity: str, count: int, half_side: float) -> Iterator[str]:
    """Summons entities all over a square around the origin."""
    rng = random.Random(entity)
    for _ in range(count):
        x, z = rng.uniform(-half_side, half_side), rng.uniform(-half_side, half_side)
        yield f"summon {entity} {x:.2f} 64 {z:.2f}"


def penned(entities: list[str], count: int) -> Iterator[str]:
    """Mobs in one pen 10 blocks wide, with a player among them."""
    yield from ["fill -6 64 -6 5 64 5 oak_fence", "fill -5 64 -5 4 64 4 air", "player P 0 64 0"]
    yield "time set midnight"
    for entity in entities:
        yield from scatter(f"{entity} m", count // len(entities), 4)
    yield from [RESIST, "tick 20"]


def pen(count: int) -> Iterator[str]:
    """Penned cows."""
    return penned(["cow"], count)


def villager_pen(count: int) -> Iterator[str]:
    """Penned villagers, who keep searching for threats and company."""
    return penned(["villager_v2"], count)


def zoo_pen(count: int) -> Iterator[str]:
    """The mobs of the zoo crowd in one pen, where many fight."""
    return penned(list(MIXES["zoo"]), count)


def siege(count: int) -> Iterator[str]:
    """Zombies after a player on a pillar."""
    yield from ["time set midnight", "fill 0 64 0 0 69 0 stone", "player P 0 70 0"]
    yield from scatter("zombie m", count, 24)
    yield from [RESIST, "tick 20"]


def items(count: int) -> Iterator[str]:
    """The drops of slain cows, about one stack to four square blocks."""
    yield from scatter("cow", count * 3 // 5, math.sqrt(count))
    yield from ["kill @e[type=cow]", "tick 40"]


def tnt(count: int) -> Iterator[str]:
    """Lit TNT, which goes off 80 ticks later."""
    yield from scatter("tnt", count, math.sqrt(count))


def chain(count: int) -> Iterator[str]:
    """A cube of TNT blocks, beside a lit one."""
    last = round(count ** (1 / 3)) - 1
    yield from [f"fill 0 64 0 {last} {64 + last} {last} tnt", "summon tnt -1 64 0"]


def players(count: int) -> Iterator[str]:
    """Players crowded among 1,000 mixed mobs."""
    yield from crowd(1000, 1, "mixed")
    rng = random.Random(1)
    for number in range(count):
        yield f"player Q{number} {rng.randrange(160)} 66 {rng.randrange(160)}"
    yield RESIST


def roofs(count: int, materials: list[str]) -> Iterator[str]:
    """100 ticks of 1,000 mixed mobs under a roof that changes in each. Time the whole run."""
    yield from crowd(1000, 1, "mixed")
    last = math.isqrt(count) - 1
    for block in materials * 50:
        yield from [f"fill 0 70 0 {last} 70 {last} {block}", "tick 1"]


def blocks(count: int) -> Iterator[str]:
    """A roof that comes and goes."""
    return roofs(count, ["stone", "air"])


def sand(count: int) -> Iterator[str]:
    """A roof that keeps falling in."""
    return roofs(count, ["sand", "gravel"])


def herd(entity: str, count: int) -> Iterator[str]:
    """Mobs of addon_pack, one to 25 square blocks, with a player to every 32 x 32 blocks."""
    half_side = math.sqrt(count * 25) / 2
    yield "scoreboard objectives add near dummy"
    row = range(-int(half_side) + 16, int(half_side), 32)
    yield from (f"player P{x}_{z} {x} 64 {z}" for x in row for z in row)
    yield from scatter(f"bench:{entity}", count, half_side)
    yield "tick 20"


def twin(count: int) -> Iterator[str]:
    """Strolling mobs without controllers."""
    return herd("twin", count)


def idle_one(count: int) -> Iterator[str]:
    """The same mobs, each with a controller that never leaves its state."""
    return herd("idle_one", count)


def idle_four(count: int) -> Iterator[str]:
    """The same mobs, each with four such controllers."""
    return herd("idle_four", count)


def busy(count: int) -> Iterator[str]:
    """The same mobs, each running three commands with selectors about once a second."""
    return herd("busy", count)


def traits(count: int) -> Iterator[str]:
    """Mobs with five typical traits. Needs benches/traits_pack baked in."""
    yield from crowd(count, 1, "traits")


def no_traits(count: int) -> Iterator[str]:
    """Their twins without traits."""
    yield from crowd(count, 1, "no_traits")


LOADS: dict[str, Callable[[int], Iterator[str]]] = {
    load.__name__: load
    for load in (
        *(pen, villager_pen, zoo_pen, siege, items, tnt, chain, players, blocks, sand),
        *(traits, no_traits, twin, idle_one, idle_four, busy),
    )
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("load", choices=LOADS)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    print(*LOADS[arguments.load](arguments.count), sep="\n")
