"""Laid-out pages as PDF, as SVG for the browser, and as archives."""
