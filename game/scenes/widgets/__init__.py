"""Parts that several scenes show."""
