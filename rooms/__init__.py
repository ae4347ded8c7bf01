"""Live rooms: everyone races the same sealed puzzle at the same moment."""
