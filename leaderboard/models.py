from django.db import models

from game.models import Player

BOARD_KEY_LENGTH = 32


class Entry(models.Model):
    """A player's row on a board. Derived from their games, so it can always be rebuilt."""

    ORDER = ("position", "moves", "achieved_at", "player_id")

    board = models.CharField(max_length=BOARD_KEY_LENGTH)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="entries", db_index=False)
    position = models.BigIntegerField(help_text="The tier and the time as one number. Lower is better.")
    moves = models.PositiveIntegerField()
    achieved_at = models.DateTimeField()

    time_ms = models.PositiveBigIntegerField()
    score = models.PositiveIntegerField()
    undos = models.PositiveIntegerField()
    wins = models.PositiveIntegerField(default=1)
    self_timed = models.BooleanField(default=False)
    hinted = models.BooleanField(default=False, help_text="A hint was used in a win that the row counts.")
    # No foreign key: a cascade would remove the row and leave it counted in the tallies.
    game = models.UUIDField(null=True, blank=True, help_text="Null where the row sums several games.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_entry_a_board")]
        indexes = [
            models.Index(fields=["board", "position", "moves", "achieved_at", "player"], name="entry_order")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} on {self.board}"

    @property
    def order(self) -> tuple:
        return tuple(getattr(self, field) for field in self.ORDER)


class Tally(models.Model):
    """How many of a board's entries lie in one range of positions. See `boards.tallies`."""

    pk = models.CompositePrimaryKey("board", "level", "bucket")
    board = models.CharField(max_length=BOARD_KEY_LENGTH)
    level = models.PositiveSmallIntegerField()
    bucket = models.BigIntegerField()
    entries = models.IntegerField()

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"{self.board}, level {self.level}, bucket {self.bucket}"


class Record(models.Model):
    """A finished game as a browser's statistics count it. It earns no rank, so it is taken on trust.

    A changed record is stored as a new row, so the row's id tells a device what it has not seen.
    """

    class Kind(models.TextChoices):
        FREE = "free"
        CODE = "code"
        DAILY = "daily"
        RACE = "race"

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="records", db_index=False)
    key = models.CharField(max_length=64, help_text="The game's id on the device.")
    kind = models.CharField(max_length=8, choices=Kind)
    draw = models.PositiveSmallIntegerField()
    won = models.BooleanField()
    ended_at = models.PositiveBigIntegerField(help_text="Milliseconds since 1970, by the device's clock.")
    time_ms = models.PositiveBigIntegerField()
    moves = models.PositiveBigIntegerField()
    score = models.PositiveBigIntegerField()
    undos = models.PositiveBigIntegerField()
    passes = models.PositiveBigIntegerField(default=0, help_text="Times through the stock; 0 if not known.")
    head_start = models.PositiveBigIntegerField(default=0, help_text="Actions that came with a link.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_record_a_game")]

    def __str__(self) -> str:
        return f"{self.kind} game {self.key}"
