"""One module for each way to carve a maze. A code is for ever, so none of them may change."""
