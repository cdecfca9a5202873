"""The methods. They take and return typed objects and tables, and never open a file or print."""
