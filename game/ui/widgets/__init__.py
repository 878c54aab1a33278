"""Buttons, labels, menus, dialogs and other parts that screens are built from."""
