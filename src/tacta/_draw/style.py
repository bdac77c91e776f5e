"""The colours and measures that both games' pictures share."""

BACKGROUND = "#14161d"
PANEL = "#20242f"
TABLE = "#2b303d"
BLACK = "#050507"
INK = "#f4f5f8"
FAINT = "#a0a7b8"
GOLD = "#ffd75e"

COLOURS = {
    "blue": "#2fb4ff",
    "green": "#4bdc5c",
    "orange": "#ffa022",
    "pink": "#ff7ac8",
    "purple": "#a377ff",
    "red": "#ff4545",
}
# In TACTICA's game of two teams, one is warm and the other cool.
SIDE_COLOURS = [COLOURS[name] for name in ("orange", "blue", "pink", "green", "purple", "red")]

MARGIN = 20
GAP = 10
HEADER = 64
