"""One module a tool: options in, library call, files out. Heavy imports wait inside the function."""
