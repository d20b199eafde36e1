from django.db import models

from .players import Player
from .races import Race


class Rating(models.Model):
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="ratings", db_index=False)
    draw = models.PositiveSmallIntegerField()
    mu = models.FloatField(help_text="The rating.")
    sigma = models.FloatField(help_text="The doubt about it.")
    races = models.PositiveIntegerField()
    raced_at = models.DateTimeField(help_text="When it last changed.")

    class Meta:
        indexes = [models.Index(fields=["draw", "raced_at"], name="rating_recent")]
        constraints = [models.UniqueConstraint(fields=["player", "draw"], name="one_rating_a_draw")]

    def __str__(self) -> str:
        return f"{self.mu:.0f} in draw {self.draw}"


class RatingChange(models.Model):
    """What one race did to a rating."""

    rating = models.ForeignKey(Rating, on_delete=models.CASCADE, related_name="changes", db_index=False)
    race = models.ForeignKey(Race, on_delete=models.CASCADE, related_name="rating_changes", db_index=False)
    number = models.PositiveIntegerField(help_text="1 for the rating's first race.")
    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["rating", "number"], name="rating_history")]
        constraints = [models.UniqueConstraint(fields=["race", "rating"], name="a_race_counts_once")]

    def __str__(self) -> str:
        return f"From {self.before} to {self.after}"
