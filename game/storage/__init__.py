"""Where saves are kept, and the versioned JSON that they are kept as."""

from .document import NOTHING, Counts, Document, combined
from .fields import Fields
from .protocol import MemoryStorage, Storage
from .store import LARGEST_SAVE, Notice, Store, Trouble, as_text
