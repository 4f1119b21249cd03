from django.db import migrations, models


def fill_entrants(apps, schema_editor):
    """Until now a game's entrants were its seats, and only a forfeit parted one from its cards."""
    members = apps.get_model("games", "Member").objects.using(schema_editor.connection.alias)
    seated = members.filter(seat__isnull=False, table__turn__gt=0)
    seated.update(entrant=models.F("seat"))
    held = apps.get_model("games", "Occupancy").objects.filter(until=None)
    seated.exclude(pk__in=held.values("member")).update(forfeited=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_skipping_and_sides"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="buying",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="member",
            name="entrant",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="forfeited",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="straddles",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="waits_for_blind",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="resultline",
            name="bought",
            field=models.PositiveBigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="asides",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="handed_to",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="playing_since",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="seconds_played",
            field=models.FloatField(default=0),
        ),
        migrations.AlterField(
            model_name="member",
            name="state",
            field=models.CharField(choices=[("expected", "Expected"), ("active", "Active"), ("missing", "Missing"), ("stood_in", "Stood In"), ("sitting_out", "Sitting Out"), ("left", "Left"), ("removed", "Removed")], default="active", max_length=12),
        ),
        migrations.AlterField(
            model_name="resultline",
            name="score",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="table",
            name="end_reason",
            field=models.CharField(choices=[("played_out", "Played Out"), ("only_bots", "Only Bots"), ("ended", "Ended"), ("lesson_over", "Lesson Over"), ("abandoned", "Abandoned"), ("no_show", "No Show"), ("staff", "Staff"), ("expired", "Expired")], default="", max_length=20),
        ),
        migrations.RunPython(fill_entrants, migrations.RunPython.noop),
    ]
