"""The pages that staff and students read. They format results and compute no mark."""
