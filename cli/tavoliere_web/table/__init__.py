"""A session as pages see it: messages in and frames out, over any kind of link."""

from .table import Table, Visitor
from .visit import Visit

__all__ = ["Table", "Visit", "Visitor"]
