"""What the three card games share: seats, the log, the curtain and the debrief."""
