"""Dossier as plain data and functions. Numbers such as DO-7 are those of assets/dossier/rules.md."""
