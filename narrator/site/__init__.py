"""`narrate site`: the page, the core, Pyodide and every clip, as static files."""
