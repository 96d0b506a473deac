"""The places' names, by their keys."""

from .language import later

PLACE_NAMES = {
    "paris": later("Paris"),
    "hanoi": later("Hanoi"),
    "canterbury": later("Canterbury"),
    "london": later("London"),
    "venice": later("Venice"),
    "antwerp": later("Antwerp"),
    "benares": later("Benares"),
    "temple": later("The temple"),
}
