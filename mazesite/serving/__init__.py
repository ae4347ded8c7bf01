"""The web server's front door, and starting the site's processes and keeping them running."""
