"""The kit's translations."""

from tavoliere import Catalogue

_catalogue = Catalogue(__name__)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
