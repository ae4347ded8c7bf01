"""Reading word lists the way people type and save them."""
