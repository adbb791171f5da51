"""The files that `tavoliere scaffold` writes."""

from .plugin import install_command, package_name, plugin_files
from .variant import variant_text

__all__ = ["install_command", "package_name", "plugin_files", "variant_text"]
