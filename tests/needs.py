"""Programs that some tests need, and that a developer's machine may lack."""

import os
import shutil

import pytest


def missing(message):
    if os.environ.get("CI") == "true":
        pytest.fail(message)
    pytest.skip(message)


def program(*names, package):
    for name in names:
        if path := shutil.which(name):
            return path
    return missing(f"{names[0]} is not installed. On Debian: apt-get install {package}")
