"""What all screens are made of: colours, styled text, base classes and dialogs."""
