"""The API for PDFs and print orders."""
