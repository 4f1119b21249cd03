from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0012_reports_about_things'),
    ]

    operations = [
        migrations.AddField(
            model_name='user',
            name='chose_language',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='user',
            name='language',
            field=models.CharField(default='en-gb', max_length=15),
        ),
    ]
