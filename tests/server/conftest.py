from serving import http  # noqa: F401
