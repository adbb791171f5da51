"""A draft's rules as sentences with blanks. The game's vocabulary fills their lists.

A choice is offered only if the engine's own reader takes the rule that it would make.
"""
