"""Classic 9×9 Sudoku: the game, the composer and the analysis of typed grids."""
