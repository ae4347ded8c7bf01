from leaderboard.models.boards import Best, BoardSize, TimeBand
from leaderboard.models.challenges import Challenge, Entry
from leaderboard.models.runs import Report, Run, SentMove

__all__ = ["Best", "BoardSize", "Challenge", "Entry", "Report", "Run", "SentMove", "TimeBand"]
