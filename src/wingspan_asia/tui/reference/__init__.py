"""Help, the rules and the card browser, which open from any screen."""
