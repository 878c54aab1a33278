"""The notebook (AG-41, AG-42): a page to a file."""
