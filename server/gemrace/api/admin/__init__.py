"""The routes that only the admin token opens."""
