"""The instructor's side: what a lab is, and making kits of it. No export carries any of this."""
