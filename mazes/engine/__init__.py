"""Maze codes, generators, rules, solvers and drawing, in plain Python."""
