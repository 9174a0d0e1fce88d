import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("cards", "0001_initial"),
        ("drafting", "0001_initial"),
        ("rooms", "0001_initial"),
        ("stores", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="room",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="draft", to="rooms.room"
            ),
        ),
        migrations.AddField(
            model_name="lobby",
            name="cards",
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cards.cardlist"),
        ),
        migrations.AddField(
            model_name="lobby",
            name="draft",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="lobby", to="drafting.draft"
            ),
        ),
        migrations.AddField(
            model_name="lobby",
            name="host",
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="stores.player"),
        ),
        migrations.AddField(
            model_name="lobbymember",
            name="lobby",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="members", to="drafting.lobby"
            ),
        ),
        migrations.AddField(
            model_name="lobbymember",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="lobby_memberships", to="stores.player"
            ),
        ),
        migrations.AddField(
            model_name="pool",
            name="draft",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="pools", to="drafting.draft"
            ),
        ),
        migrations.AddField(
            model_name="pool",
            name="seat",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="pool", to="rooms.seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="lobbymember",
            constraint=models.UniqueConstraint(fields=("lobby", "player"), name="join_a_lobby_once"),
        ),
    ]
