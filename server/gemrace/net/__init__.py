"""Sockets, which know of no room."""
