"""Starting, watching, backing up and upgrading a site."""
