"""The games, their moves, the table and the match."""
