"""The fork server and its children.

A fresh interpreter imports this folder as a package of its own, so that nothing else of
`fourways` is in a child's memory. Hence the relative imports, and the standard library only.
"""
