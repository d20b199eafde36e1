import errno
import os
import signal
import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from klondike_site.operations import startup
from klondike_site.operations.backups import BadBackup, write_backup


class Command(BaseCommand):
    help = "Write the whole site to one file, without stopping it. The file holds secrets."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a file that does not exist yet, or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            with startup.database_faults_in_one_line():
                if not startup.site_exists():
                    raise CommandError(
                        f"There is no site to back up in {settings.DATA_DIR} or at DATABASE_URL."
                    )
                rows = write_backup(sys.stdout.buffer) if file == "-" else self.write_new_file(Path(file))
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        except BadBackup as error:
            raise CommandError(f"Cannot back up this database: {error}.") from error
        self.stderr.write(f"Backed up {rows} rows.", style_func=str)

    def write_new_file(self, path: Path) -> int:
        """The file gets its name only once it is whole, since a truncated one would look like a backup."""
        if path.exists():
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
        signal.signal(signal.SIGTERM, lambda *_: sys.exit("The backup was stopped, and nothing was written."))
        with TemporaryDirectory(dir=path.parent, prefix=".unfinished-backup-") as folder:
            draft = Path(folder, "draft")
            with open(draft, "xb", opener=partial(os.open, mode=0o600)) as file:
                rows = write_backup(file)
                file.flush()
                os.fsync(file.fileno())
            draft.rename(path)
        return rows
