import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0009_name_keys'),
    ]

    operations = [
        migrations.AddField(
            model_name='report',
            name='sanction',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='accounts.sanction'),
        ),
        migrations.AddField(
            model_name='sanction',
            name='former_name',
            field=models.TextField(default=''),
        ),
    ]
