"""The interface's gettext catalogues."""
