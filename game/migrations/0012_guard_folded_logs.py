"""The database itself refuses a move for a folded game, since release 1.0's INSERT does not ask.

1000000 is `Batch.FOLDED`. SQLite drops the trigger when a migration rebuilds game_batch, and that migration
must make it again. It names no other table there, as that would stop the other from being rebuilt.
"""

from django.db import migrations

CREATE = {
    "sqlite": [
        """
        CREATE TRIGGER game_batch_not_folded BEFORE INSERT ON game_batch
        WHEN NEW.seq <> 1000000
            AND EXISTS (SELECT 1 FROM game_batch WHERE game_id = NEW.game_id AND seq = 1000000)
        BEGIN SELECT RAISE(ABORT, 'A folded game takes no more actions.'); END
        """
    ],
    "postgresql": [
        # The lock waits for a fold that is under way. A restore leaves the old function behind.
        """
        CREATE OR REPLACE FUNCTION game_batch_not_folded() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF (SELECT folded FROM game_game WHERE id = NEW.game_id FOR KEY SHARE) THEN
                RAISE check_violation USING MESSAGE = 'A folded game takes no more actions.';
            END IF;
            RETURN NEW;
        END $$
        """,
        """
        CREATE TRIGGER game_batch_not_folded BEFORE INSERT ON game_batch
        FOR EACH ROW WHEN (NEW.seq <> 1000000) EXECUTE FUNCTION game_batch_not_folded()
        """,
    ],
}
DROP = {
    "sqlite": ["DROP TRIGGER game_batch_not_folded"],
    "postgresql": ["DROP FUNCTION game_batch_not_folded CASCADE"],
}


def running(statements):
    def run(apps, schema_editor):
        for statement in statements[schema_editor.connection.vendor]:
            schema_editor.execute(statement, params=None)

    return run


class Migration(migrations.Migration):
    dependencies = [("game", "0011_packed_logs")]

    operations = [migrations.RunPython(running(CREATE), running(DROP))]
