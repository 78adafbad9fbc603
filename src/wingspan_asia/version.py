"""The release number, where the build reads it too."""

VERSION = "1.0.0"
