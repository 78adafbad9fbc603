"""The menus before a game, and the way from them into one."""
