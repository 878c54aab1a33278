"""Who is Who? as plain data and functions. Rule numbers are those of assets/who-is-who/rules.md."""
