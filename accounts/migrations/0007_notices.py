import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def keep_unseen_sanctions(apps, schema_editor):
    database = schema_editor.connection.alias
    sanctions = apps.get_model('accounts', 'Sanction').objects.using(database)
    notices = apps.get_model('accounts', 'Notice').objects.using(database)
    for each in sanctions.filter(seen=False, lifted_at=None).exclude(measure='suspension').order_by('id'):
        term = {'key': 'sanction.for_good'}
        if each.ends_at:
            term = {'key': 'sanction.until', 'at': each.ends_at.isoformat()}
        said = {'key': f'sanction.{each.measure}', 'term': term, 'reason': each.reason}
        notices.create(user_id=each.user_id, said=said)


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0006_device_links'),
    ]

    operations = [
        migrations.CreateModel(
            name='Notice',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('said', models.JSONField()),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('shown_at', models.DateTimeField(null=True)),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='notices', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.RunPython(keep_unseen_sanctions, migrations.RunPython.noop),
        migrations.RemoveField(
            model_name='sanction',
            name='seen',
        ),
    ]
