"""The debate that both hidden-role games share: its rules, the bots' minds and voices, and a person's remarks."""
