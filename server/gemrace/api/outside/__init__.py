"""What other sites and programs build on: results, players, reserved rooms and the module."""
