"""Files and their formats: saves, card sets and pickles."""
