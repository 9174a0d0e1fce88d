import django.core.validators
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Draft",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("format_data", models.JSONField()),
                ("label", models.CharField(max_length=20)),
                ("number", models.PositiveSmallIntegerField()),
                ("boxes", models.PositiveSmallIntegerField(null=True)),
                ("build_time", models.DurationField(null=True)),
                ("build_ends_at", models.DateTimeField(db_index=True, null=True)),
                ("is_build_paused", models.BooleanField(default=False)),
                ("ready_at", models.DateTimeField(null=True)),
                ("decks_stay_open", models.BooleanField(default=False)),
                ("closed_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Lobby",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("format_data", models.JSONField()),
                ("card_set_name", models.CharField(max_length=80)),
                (
                    "boxes",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(999),
                        ],
                    ),
                ),
                (
                    "pick_seconds",
                    models.PositiveIntegerField(
                        blank=True,
                        default=60,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(3600),
                        ],
                    ),
                ),
                (
                    "build_minutes",
                    models.PositiveIntegerField(
                        blank=True,
                        default=10,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1440),
                        ],
                    ),
                ),
                ("code", models.CharField(max_length=24, unique=True)),
                ("seats", models.PositiveSmallIntegerField()),
                ("seed", models.CharField(max_length=64)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("closed_at", models.DateTimeField(null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="LobbyMember",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Pool",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("cards", models.JSONField()),
                ("work", models.JSONField(null=True)),
                ("deck", models.JSONField(null=True)),
                (
                    "submitted_by",
                    models.CharField(
                        blank=True,
                        choices=[("player", "Player"), ("clock", "Clock"), ("bot", "Bot"), ("rule", "Rule")],
                        max_length=10,
                    ),
                ),
            ],
        ),
    ]
