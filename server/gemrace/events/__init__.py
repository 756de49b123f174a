"""Parties and tournaments: running their logs, and looking after their rooms."""
