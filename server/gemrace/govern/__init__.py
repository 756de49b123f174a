"""What an operator has decided about players, and carrying it out on every node."""
