"""Reading sheets, fonts and sounds: ours, and those of a game's own folder."""
