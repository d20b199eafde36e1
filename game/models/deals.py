from datetime import UTC, datetime

from django.db import models

from game.engine.codes import DRAWS

UNTIL_FURTHER_NOTICE = datetime(9000, 1, 1, tzinfo=UTC)


class Deal(models.Model):
    """A deal that the server knows. While it is sealed, its code and lines must not leave the server."""

    class Shelf(models.TextChoices):
        RACE = "race", "Waiting for a race"
        CHALLENGE = "unseen", "Waiting for a new challenge"
        FREE = "free", "Offered to free play"

    code = models.CharField(max_length=20, unique=True)
    draw = models.PositiveSmallIntegerField()
    line = models.TextField(blank=True, help_text="A win that the engine has replayed, if one is known.")
    par_line = models.TextField(
        blank=True, db_default="", help_text="The shortest known win of a daily, once it is sought."
    )
    grade = models.CharField(max_length=8, blank=True)
    sealed_until = models.DateTimeField(null=True, blank=True)
    shelf = models.CharField(max_length=8, choices=Shelf, blank=True)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(draw__in=DRAWS), name="deal_draw_is_1_or_3")]
        indexes = [
            models.Index(fields=["shelf", "draw", "grade"], condition=~models.Q(shelf=""), name="deal_shelf")
        ]

    def __str__(self) -> str:
        return f"Deal {self.pk}, draw {self.draw}"

    @property
    def par(self) -> int | None:
        return len((self.par_line or self.line).split()) or None

    def is_sealed(self, now: datetime) -> bool:
        return self.sealed_until is not None and now < self.sealed_until

    def public_code(self, now: datetime) -> str | None:
        return None if self.is_sealed(now) else self.code


class DatedDeal(models.Model):
    date = models.DateField()
    draw = models.PositiveSmallIntegerField()
    deal = models.OneToOneField(Deal, on_delete=models.PROTECT, related_name="%(class)s")

    class Meta:
        abstract = True
        # This is how several processes agree: the first to store a day's deal has chosen it.
        constraints = [models.UniqueConstraint(fields=["date", "draw"], name="one_%(class)s_a_day")]

    def __str__(self) -> str:
        return f"{self.date}, draw {self.draw}"


class DailyDeal(DatedDeal):
    """The sealed, ranked deal of one of the site's days."""


class OfflineDeal(DatedDeal):
    """A day's open deal, which browsers cache ahead. It keeps a streak and earns no rank."""


class ZoneChange(models.Model):
    """From this day on, days end at midnight in this zone."""

    first_day = models.DateField(primary_key=True)
    zone = models.CharField(max_length=64)
    begins_at = models.DateTimeField(null=True, blank=True, help_text="Null where the site began in it.")

    def __str__(self) -> str:
        return f"{self.zone} from {self.first_day}"
