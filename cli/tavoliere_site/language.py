"""The site's own translations."""

from tavoliere.language import Catalogue

_ = Catalogue(__name__).gettext
