"""What the card games share: seats, talk, the log, the privacy curtain and the debrief."""
