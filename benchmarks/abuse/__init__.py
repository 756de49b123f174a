"""What one greedy address can do to everyone else."""
