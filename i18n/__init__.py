"""Languages: messages, catalogues, choosing a language, and local order and spreadsheets."""
