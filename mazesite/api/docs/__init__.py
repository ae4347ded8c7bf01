"""The API's reference page, drawn from its OpenAPI schema in the site's own accessible style."""
