"""Lays numbers out as charts, which the templates draw in SVG."""
