from django.db import migrations, models
from django.db.models.functions import Cast, JSONObject


def keep_notes(apps, schema_editor):
    entries = apps.get_model("accounts", "Entry").objects.using(schema_editor.connection.alias)
    key = Cast(models.Value("ledger.as_written"), models.TextField())
    entries.update(phrase=JSONObject(key=key, text="note"))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_barred_name")]

    operations = [
        migrations.AddField("entry", "phrase", models.JSONField(default=dict), preserve_default=False),
        migrations.RunPython(keep_notes),
        migrations.RemoveField("entry", "note"),
    ]
