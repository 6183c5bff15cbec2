"""Turns the YAML spec into generated/: load, check, link into a typed model, emit."""
