"""The rules restated on the puzzle keys as text, with searches that share no code with the game."""

import re
from collections import deque
from itertools import permutations

NAMED_ROADS = {"cyclic": "AB-BC-CA", "adjacent": "AB-BA-BC-CB"}


class Rules:
    def __init__(self, keys):
        self.pegs = "ABCDE"[: int(keys.get("pegs", 3))]
        self.heights = {p: int(n) for p, n in re.findall(r"([A-E])(\d+)", keys.get("heights", ""))}
        self.colours = keys.get("colours", "")
        roads = keys.get("roads") or NAMED_ROADS.get(keys.get("rules"))
        self.roads = roads.split("-") if roads else list(map("".join, permutations(self.pegs, 2)))

    def moves(self, position):
        """The index of each disk that can move, with the position after that move."""
        for source, target in self.roads:
            disk, onto = position.find(source), position.find(target)
            if (
                disk < 0
                or 0 <= onto < disk
                or position.count(target) >= self.heights.get(target, 99)
            ):
                continue
            if not (self.colours and onto >= 0 and self.colours[disk] == self.colours[onto]):
                yield disk, position[:disk] + target + position[disk + 1 :]

    def distances_from(self, start):
        found, waiting = {start: 0}, deque([start])
        while waiting:
            position = waiting.popleft()
            for _, after in self.moves(position):
                if after not in found:
                    found[after] = found[position] + 1
                    waiting.append(after)
        return found

    def minimum(self, start, goal):
        return self.distances_from(start).get(goal)

    def plain_plan(self, start, goal):
        """None if it gets stuck."""
        layer, count = {start}, 0
        for largest in reversed(range(len(start))):
            seen = set(layer)
            while not (home := {each for each in layer if each[largest] == goal[largest]}):
                steps = (step for each in layer for step in self.moves(each))
                layer = {after for disk, after in steps if disk <= largest} - seen
                if not layer:
                    return None
                seen |= layer
                count += 1
            layer = home
        return count

    def fewest_moves_of_the_largest(self, start, goal):
        """Among the shortest solutions."""
        layer, seen = {start: 0}, {start}
        while goal not in layer:
            following = {}
            for position, count in layer.items():
                for disk, after in self.moves(position):
                    if after not in seen:
                        moved = count + (disk == len(start) - 1)
                        following[after] = min(moved, following.get(after, moved))
            layer = following
            seen |= layer.keys()
        return layer[goal]
