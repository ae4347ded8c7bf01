"""The REST API and its schema."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.api.authentication.TokenAuthentication",
        "accounts.api.authentication.CookieAuthentication",
    ],
    "DEFAULT_PARSER_CLASSES": ["mazesite.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["mazesite.api.unknown_fields.WarningJSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
    "PAGE_SIZE": 50,
    # Escaped, any text can be sent back, even half of a surrogate pair quoted in an error.
    "UNICODE_JSON": False,
    "URL_FORMAT_OVERRIDE": None,
    # The client's address is settled before a view sees the request.
    "NUM_PROXIES": 0,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "mazesite.api.errors.handle_exception",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Mazesite API",
    "DESCRIPTION": "Make, play, rank and print puzzles.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [
        "mazesite.api.errors.describe_errors",
        "mazesite.api.unknown_fields.describe_warnings",
    ],
}
