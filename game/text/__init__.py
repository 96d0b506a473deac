"""Translation, and the wording that screens and commands share."""

from .language import LANGUAGES, Translator, is_installed, msgid, pick_language
from .place_names import PLACE_NAMES
from .remarks import BadInput, Remark
