from django.db import migrations, models


def fill_rivals(apps, schema_editor):
    """Only Pishti for four had partners, who sat opposite each other."""
    every = apps.get_model("games", "ResultLine").objects.using(schema_editor.connection.alias)
    lines = every.filter(game="pishti", seats=4, place__isnull=False, member__isnull=False)
    for line in lines.select_related("member").iterator():
        seats = (0, 2) if line.member.seat % 2 else (1, 3)
        rivals = lines.filter(member__table=line.member.table_id, member__seat__in=seats)
        if best := rivals.order_by("place").first():
            every.filter(pk=line.pk).update(rival_place=best.place, rival_score=best.score)


class Migration(migrations.Migration):
    dependencies = [("games", "0008_first_id")]

    operations = [
        migrations.AddField("table", "skipping", models.BooleanField(default=False)),
        migrations.AddField("resultline", "rival_place", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("resultline", "rival_score", models.IntegerField(null=True)),
        migrations.RunPython(fill_rivals, migrations.RunPython.noop),
    ]
