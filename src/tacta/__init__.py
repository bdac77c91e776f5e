"""A fast, embeddable engine for TACTA and TACTICA."""
