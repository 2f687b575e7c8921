"""Results as HTML, for a browser or a notebook."""
