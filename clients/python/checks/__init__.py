"""Checks of the server by outside tools, which the project's scripts run."""
