from accounts.models.conduct import LASTING, Complaint, Measure, Regard, Report, Sanction, Snub
from accounts.models.devices import DeviceLink
from accounts.models.mail import Letter
from accounts.models.notices import Notice
from accounts.models.progress import Achievement, Record
from accounts.models.ratings import Lapse, RankedGame, RankedResult, Rating
from accounts.models.shop import Item, Slot, Unlock
from accounts.models.user import DELETED_NAME, User
from accounts.models.wallet import Entry, Reason, Wallet

__all__ = [
    "DELETED_NAME",
    "LASTING",
    "Achievement",
    "Complaint",
    "DeviceLink",
    "Entry",
    "Item",
    "Lapse",
    "Letter",
    "Measure",
    "Notice",
    "RankedGame",
    "RankedResult",
    "Rating",
    "Reason",
    "Record",
    "Regard",
    "Report",
    "Sanction",
    "Slot",
    "Snub",
    "Unlock",
    "User",
    "Wallet",
]
