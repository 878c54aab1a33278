"""The notebook, with one module for each page (AG-41, AG-42)."""
