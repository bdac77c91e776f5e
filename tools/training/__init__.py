"""Trains TACTICA's network: see docs/search.md."""
