"""Every scene that the game has, found by looking and not by following its routes."""

import pkgutil
from importlib import import_module
from inspect import isabstract, isclass

from game import scenes
from game.scenes.base.scene import Scene


def _scene_classes():
    for module in pkgutil.walk_packages(scenes.__path__, "game.scenes."):
        for value in vars(import_module(module.name)).values():
            ours = isclass(value) and value.__module__ == module.name
            is_scene = ours and issubclass(value, Scene) and not isabstract(value)
            if is_scene and value.build is not Scene.build:
                yield value


EVERY_SCENE = {each.__name__ for each in _scene_classes()}
PLAYERS_SCENES = {each.__name__ for each in _scene_classes() if "kiosk" not in each.__module__}
