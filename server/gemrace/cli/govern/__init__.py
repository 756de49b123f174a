"""The commands by which an operator governs players. All are safe beside running servers."""
