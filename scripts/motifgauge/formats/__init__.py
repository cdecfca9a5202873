"""One reader or writer a file format. Formats are recognised by content, never by file name."""
