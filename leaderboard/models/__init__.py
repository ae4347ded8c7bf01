from leaderboard.models.boards import Best, BoardSize
from leaderboard.models.runs import Report, Run, SentMove

__all__ = ["Best", "BoardSize", "Report", "Run", "SentMove"]
