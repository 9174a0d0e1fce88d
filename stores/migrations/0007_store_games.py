from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("stores", "0006_player_details")]

    operations = [migrations.AddField("store", "games", models.JSONField(default=list))]
