"""The kit's translations."""

from tavoliere import Catalogue

_ = Catalogue(__name__).gettext
ngettext = Catalogue(__name__).ngettext
