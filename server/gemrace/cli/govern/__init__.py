"""The commands with which an operator governs a server."""
