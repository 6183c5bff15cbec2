"""The language of rules: one checked tree, written out as C++ and as English."""
