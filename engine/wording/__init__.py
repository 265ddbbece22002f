"""Every sentence that a user hears, through gettext."""
