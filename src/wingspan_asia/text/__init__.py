"""Cards, moves, reasons and events put into words."""
