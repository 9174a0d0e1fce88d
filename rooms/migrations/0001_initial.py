import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("cards", "0001_initial"),
        ("stores", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("swept_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("kind", models.CharField(max_length=40)),
                ("scope", models.CharField(db_index=True, max_length=60)),
                ("setup", models.TextField()),
                ("seed", models.CharField(max_length=64)),
                ("state", models.TextField()),
                ("state_version", models.PositiveSmallIntegerField()),
                ("revision", models.PositiveIntegerField(default=0)),
                ("move_seconds", models.PositiveIntegerField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("paused_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                ("wrap_up_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "cards",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cards.cardlist"
                    ),
                ),
                (
                    "store",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="rooms", to="stores.store"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LoggedHappening",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("revision", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=40)),
                ("audience", models.JSONField(null=True)),
                ("zones", models.JSONField()),
                ("facts", models.JSONField()),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="happenings", to="rooms.room"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("bot_plays", models.BooleanField(default=False)),
                ("move_count", models.PositiveIntegerField(default=0)),
                ("deadline", models.DateTimeField(db_index=True, null=True)),
                ("time_left", models.DurationField(null=True)),
                ("timeouts_in_a_row", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="seats", to="stores.player"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="rooms.room"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LoggedMove",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.PositiveIntegerField()),
                ("revision", models.PositiveIntegerField()),
                ("move", models.JSONField()),
                (
                    "by",
                    models.CharField(
                        choices=[("player", "Player"), ("staff", "Staff"), ("timer", "Timer"), ("bot", "Bot")],
                        max_length=10,
                    ),
                ),
                ("at", models.DateTimeField()),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="moves", to="rooms.seat"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("room", "number"), name="one_seat_per_number"),
        ),
        migrations.AddConstraint(
            model_name="loggedmove",
            constraint=models.UniqueConstraint(fields=("seat", "count"), name="each_move_acts_once"),
        ),
    ]
