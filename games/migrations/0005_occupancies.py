import django.db.models.deletion
import django.utils.timezone
import games.models
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0004_study'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Occupancy',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat', models.PositiveSmallIntegerField()),
                ('since', models.PositiveIntegerField()),
                ('until', models.PositiveIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name='ResultLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game', models.CharField(max_length=20)),
                ('mode', models.CharField(choices=[('practice', 'Practice'), ('friends', 'Friends'), ('ranked', 'Ranked')], max_length=10)),
                ('bots', models.CharField(max_length=10)),
                ('seats', models.PositiveSmallIntegerField()),
                ('place', models.PositiveSmallIntegerField(null=True)),
                ('score', models.IntegerField(null=True)),
                ('forfeited', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name='chatline',
            name='key',
            field=models.CharField(default='', max_length=40),
        ),
        migrations.AddField(
            model_name='member',
            name='claim',
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='member',
            name='state',
            field=models.CharField(choices=[('expected', 'Expected'), ('active', 'Active'), ('missing', 'Missing'), ('stood_in', 'Stood In'), ('left', 'Left'), ('removed', 'Removed')], default='active', max_length=10),
        ),
        migrations.AddField(
            model_name='member',
            name='wants_seat',
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name='table',
            name='end_reason',
            field=models.CharField(choices=[('played_out', 'Played Out'), ('only_bots', 'Only Bots'), ('lesson_over', 'Lesson Over'), ('abandoned', 'Abandoned'), ('no_show', 'No Show'), ('staff', 'Staff'), ('expired', 'Expired')], default='', max_length=20),
        ),
        migrations.AddField(
            model_name='table',
            name='group',
            field=models.CharField(db_index=True, default=games.models.new_table_id, editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name='table',
            name='rules',
            field=models.JSONField(default=dict),
        ),
        migrations.AddConstraint(
            model_name='chatline',
            constraint=models.UniqueConstraint(condition=models.Q(('key', ''), _negated=True), fields=('member', 'key'), name='said_once'),
        ),
        migrations.AddField(
            model_name='occupancy',
            name='member',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='occupancies', to='games.member'),
        ),
        migrations.AddField(
            model_name='occupancy',
            name='table',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='occupancies', to='games.table'),
        ),
        migrations.AddField(
            model_name='resultline',
            name='member',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='line', to='games.member'),
        ),
        migrations.AddField(
            model_name='resultline',
            name='user',
            field=models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='result_lines', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddConstraint(
            model_name='occupancy',
            constraint=models.UniqueConstraint(condition=models.Q(('until', None)), fields=('table', 'seat'), name='one_holder_a_seat'),
        ),
        migrations.AddIndex(
            model_name='resultline',
            index=models.Index(fields=['user', 'at'], name='lines_by_time'),
        ),
    ]
