"""One module a topic, each with a list `ROWS` of `Race` and `Figure`. New modules are found."""
