"""The release number, where the build reads it too."""

VERSION = "1.1.0"
