"""From users' bytes to values, saving without loss, and the built-in content."""
