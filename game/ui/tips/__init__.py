"""Tooltips, notices, the focus ring and the glossary."""
