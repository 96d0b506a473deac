"""Builds the web site's runtime: Pyodide, and pygame-ce compiled for it."""
