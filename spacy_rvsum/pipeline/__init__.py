"""The spaCy components, their extensions and their result types."""
