"""HTML, PDF and DOCX as text with `# ` headings and an empty line between paragraphs."""
