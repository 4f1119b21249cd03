from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0006_fill_occupancies")]

    operations = [
        migrations.RemoveField("member", "forfeited"),
        migrations.RemoveField("member", "idle"),
        migrations.RemoveField("member", "standing"),
    ]
