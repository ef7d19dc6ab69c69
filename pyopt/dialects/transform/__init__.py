"""The transform dialect: scripts that say which rewrites to apply where."""
