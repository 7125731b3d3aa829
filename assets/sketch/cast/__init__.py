"""Everything that moves or is read: the hero, the things, effects, the font and the menus' art."""
