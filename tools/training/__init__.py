"""Trains TACTICA's network: see README.md."""
