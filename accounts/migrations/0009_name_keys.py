from collections import Counter

from django.db import migrations, models

# Today's function on purpose: a stored key is of use only if a look-up makes the same one.
from accounts.spelling import name_key


def make_keys(apps, schema_editor):
    """Nobody is renamed. Those who now share a key are numbered, as namesakes."""
    alias = schema_editor.connection.alias
    users = apps.get_model('accounts', 'User').objects.using(alias)
    seen = Counter()
    for pk, name, stored in list(users.order_by('pk').values_list('pk', 'username', 'name_key')):
        key = name_key(name)
        if key != stored or seen[key]:
            users.filter(pk=pk).update(name_key=key, namesake=seen[key])
        seen[key] += 1
    resets = apps.get_model('accounts', 'Sanction').objects.using(alias).exclude(barred_name='')
    for pk, barred in list(resets.values_list('pk', 'barred_name')):
        resets.filter(pk=pk).update(barred_name=name_key(barred))


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0008_outbox'),
    ]

    operations = [
        migrations.AddField(
            model_name='user',
            name='namesake',
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AlterField(
            model_name='user',
            name='name_key',
            field=models.TextField(editable=False),
        ),
        migrations.RunPython(make_keys, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name='user',
            constraint=models.UniqueConstraint(fields=('name_key', 'namesake'), name='one_player_a_name'),
        ),
    ]
