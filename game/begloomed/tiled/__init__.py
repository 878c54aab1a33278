"""Tiled files in, plain rooms out. docs/maps.md gives the format.

pytmx misreads several of Tiled's forms in silence, so there are two stages: `flatten` checks a
file and rewrites it in one plain form of TMX, and `drawing` reads that through pytmx.
"""
