"""Analyses, which compute properties of the IR without modifying it."""
