from games.models.daily import Attempt, DailyDeal
from games.models.figures import Figures
from games.models.log import ChatLine, LoggedMove, Mover, Review
from games.models.member import Member, MemberState, Occupancy
from games.models.puzzles import PuzzleTry
from games.models.result import ResultLine
from games.models.server import Connection, Server
from games.models.table import OPEN, EndReason, Mode, Status, Table, new_table_id

__all__ = [
    "OPEN",
    "Attempt",
    "ChatLine",
    "Connection",
    "DailyDeal",
    "EndReason",
    "Figures",
    "LoggedMove",
    "Member",
    "MemberState",
    "Mode",
    "Mover",
    "Occupancy",
    "PuzzleTry",
    "ResultLine",
    "Review",
    "Server",
    "Status",
    "Table",
    "new_table_id",
]
