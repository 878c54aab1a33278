"""Phones as private hands. docs/phones.md is the host's page, and has the limits."""
