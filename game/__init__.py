from . import old_names

old_names.install()
