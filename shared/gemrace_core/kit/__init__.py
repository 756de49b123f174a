"""What the author of a bot needs beside the rules."""
