"""The Descent: a run of three sectors and the Core, with perks, shops, events and lives (BG-70 to BG-83)."""
