import zlib

from django.db import migrations, models

FOLDED = 1_000_000


def pack(apps, schema_editor):
    batches = apps.get_model("game", "Batch").objects.filter(seq=FOLDED)
    for game, actions, waits in batches.exclude(actions="").values_list("game", "actions", "waits").iterator():
        batches.filter(game=game).update(actions="", packed=zlib.compress(f"{actions}\n{waits}".encode()))


class Migration(migrations.Migration):
    dependencies = [("game", "0010_seat_history")]

    operations = [
        migrations.AddField(
            model_name="batch",
            name="packed",
            field=models.BinaryField(
                help_text="A folded log's actions and their timing, in place of `actions`. Null if it has none.",
                null=True,
            ),
        ),
        migrations.RunPython(pack),
        migrations.RemoveField(model_name="batch", name="waits"),
    ]
