"""Forgetting a player: the one thing that rewrites what is stored."""
