"""Lists that people upload, as text or as workbooks, and the text box that they go into."""
