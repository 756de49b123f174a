"""The admin page, and what a player sees of governing."""
