"""Which passage of a source stands behind each statement of a summary."""
