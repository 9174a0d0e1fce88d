import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("cards", "0001_initial"),
        ("drafting", "0002_initial"),
        ("rooms", "0001_initial"),
        ("stores", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=30)),
                ("published_at", models.DateTimeField(null=True)),
                ("ends_at", models.DateTimeField(null=True)),
                ("call_time_at", models.DateTimeField(db_index=True, null=True)),
                ("time_was_called", models.BooleanField(default=False)),
                ("settle_at", models.DateTimeField(db_index=True, null=True)),
                ("needs_review", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(max_length=12, unique=True)),
                ("name", models.CharField(max_length=80)),
                ("starts_at", models.DateTimeField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("signup", "Open for sign-up"),
                            ("drafting", "Drafting"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="signup",
                        max_length=12,
                    ),
                ),
                ("stage_number", models.PositiveSmallIntegerField(default=1)),
                ("seed", models.CharField(max_length=64)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("check_in_required", models.BooleanField(default=False)),
                ("deck_required", models.BooleanField(default=False)),
                ("deck_deadline", models.DateTimeField(blank=True, null=True)),
                ("lists_are_open", models.BooleanField(default=False)),
                ("auto_start", models.BooleanField(default=True)),
                ("auto_pair", models.BooleanField(default=True)),
                ("auto_clock", models.BooleanField(default=True)),
                ("preview_pairings", models.BooleanField(default=False)),
                (
                    "pause_seconds",
                    models.PositiveIntegerField(
                        default=60,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(3600),
                        ],
                    ),
                ),
                ("next_step_at", models.DateTimeField(db_index=True, null=True)),
                ("break_minutes", models.PositiveIntegerField(null=True)),
                ("is_held", models.BooleanField(default=False)),
                ("failure", models.TextField(blank=True)),
                ("discard_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "store",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="events", to="stores.store"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("dropped", "Dropped"),
                            ("absent", "Absent"),
                            ("disqualified", "Disqualified"),
                        ],
                        default="active",
                        max_length=12,
                    ),
                ),
                ("is_checked_in", models.BooleanField(default=False)),
                ("took_part", models.BooleanField(default=False)),
                (
                    "awarded_byes",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10),
                        ],
                    ),
                ),
                (
                    "fixed_table",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                    ),
                ),
                ("lot", models.PositiveBigIntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="tournaments.event"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[("played", "Played"), ("bye", "Bye"), ("missed", "Missed")],
                        default="played",
                        max_length=10,
                    ),
                ),
                ("table", models.PositiveSmallIntegerField(null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("reported", "Reported"),
                            ("disputed", "Disputed"),
                            ("confirmed", "Confirmed"),
                            ("final", "Final"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("draws", models.PositiveSmallIntegerField(default=0)),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("points", "Points"),
                            ("rank", "Rank"),
                            ("seats", "Seats"),
                            ("schedule", "Schedule"),
                            ("bracket", "Bracket"),
                            ("awarded", "Awarded"),
                            ("late", "Late"),
                            ("by_hand", "By Hand"),
                            ("repair", "Repair"),
                        ],
                        max_length=10,
                    ),
                ),
                ("slot", models.CharField(blank=True, max_length=20)),
                (
                    "ruling",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("short_deck", "Too few cards"),
                            ("no_show", "No-show"),
                            ("penalty", "Penalty"),
                            ("deadline", "Deadline"),
                        ],
                        max_length=10,
                    ),
                ),
                ("extra_minutes", models.PositiveSmallIntegerField(default=0)),
                ("deck_checked_at", models.DateTimeField(null=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "draft",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="match",
                        to="drafting.draft",
                    ),
                ),
                (
                    "reported_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tournaments.entry",
                    ),
                ),
            ],
            options={
                "ordering": [models.OrderBy(models.F("table"), nulls_last=True), "pk"],
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "room",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="game", to="rooms.room"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="played_games", to="tournaments.match"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="tournaments.entry"
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="tournaments.event"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="memberships", to="stores.player"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Penalty",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("warning", "Warning"),
                            ("game_loss", "Game loss"),
                            ("match_loss", "Match loss"),
                            ("disqualification", "Disqualification"),
                        ],
                        max_length=20,
                    ),
                ),
                ("reason", models.CharField(max_length=300)),
                ("round_number", models.PositiveSmallIntegerField()),
                ("given_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="penalties", to="tournaments.entry"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Pod",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("is_done", models.BooleanField(default=False)),
                (
                    "draft",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="pod", to="drafting.draft"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="match",
            name="pod",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="tournaments.pod"
            ),
        ),
        migrations.CreateModel(
            name="PodSeat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pod_seats", to="tournaments.entry"
                    ),
                ),
                (
                    "pod",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="tournaments.pod"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="match",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="tournaments.round"
            ),
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("games_won", models.PositiveSmallIntegerField(default=0)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("points", models.SmallIntegerField(null=True)),
                ("points_before", models.IntegerField(default=0)),
                ("was_moved", models.BooleanField(default=False)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="tournaments.entry"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="tournaments.match"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="tournaments.round"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Stage",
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
                ("number", models.PositiveSmallIntegerField(default=1)),
                (
                    "structure",
                    models.CharField(
                        choices=[
                            ("swiss", "Swiss"),
                            ("round_robin", "Round robin"),
                            ("single_elimination", "Single elimination"),
                            ("double_elimination", "Double elimination"),
                        ],
                        default="swiss",
                        max_length=20,
                    ),
                ),
                (
                    "cut",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(2048),
                        ],
                    ),
                ),
                ("keeps_decks", models.BooleanField(default=False)),
                ("keeps_points", models.BooleanField(default=True)),
                ("not_before", models.DateTimeField(blank=True, null=True)),
                ("first_round", models.PositiveSmallIntegerField(null=True)),
                ("was_cut", models.BooleanField(default=False)),
                ("table", models.CharField(default="duel", max_length=30)),
                ("scoring_data", models.JSONField()),
                (
                    "best_of",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Best of 1"), (3, "Best of 3"), (5, "Best of 5")], default=3
                    ),
                ),
                ("is_constructed", models.BooleanField(default=False)),
                ("fill_with_bots", models.BooleanField(default=True)),
                ("on_paper", models.BooleanField(default=False)),
                (
                    "paper_minutes",
                    models.PositiveIntegerField(
                        blank=True,
                        default=45,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1440),
                        ],
                    ),
                ),
                ("paper_ends_at", models.DateTimeField(null=True)),
                (
                    "rounds_wanted",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                    ),
                ),
                ("rounds_planned", models.PositiveSmallIntegerField(null=True)),
                (
                    "round_minutes",
                    models.PositiveIntegerField(
                        blank=True,
                        default=50,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1440),
                        ],
                    ),
                ),
                (
                    "round_days",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(90),
                        ],
                    ),
                ),
                (
                    "late_policy",
                    models.CharField(
                        choices=[
                            ("wait", "Wait for the staff"),
                            ("draw", "Count it as a draw"),
                            ("double_loss", "Both players lose"),
                        ],
                        default="wait",
                        max_length=12,
                    ),
                ),
                (
                    "grace_minutes",
                    models.PositiveIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10080),
                        ],
                    ),
                ),
                (
                    "break_after",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "break_minutes",
                    models.PositiveIntegerField(
                        default=30,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10080),
                        ],
                    ),
                ),
                ("play_in_pods", models.BooleanField(default=True)),
                ("last_round_by_rank", models.BooleanField(default=False)),
                (
                    "card_set",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="cards.cardset"
                    ),
                ),
                (
                    "cards",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cards.cardlist"
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stages", to="tournaments.event"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seeds", to="tournaments.entry"
                    ),
                ),
                (
                    "stage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seeds", to="tournaments.stage"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="round",
            name="stage",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="rounds", to="tournaments.stage"
            ),
        ),
        migrations.CreateModel(
            name="RegisteredDeck",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("main", models.JSONField()),
                ("sideboard", models.JSONField(default=list)),
                ("faults", models.JSONField(default=list)),
                ("accepted_because", models.CharField(blank=True, max_length=300)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "cards",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cards.cardlist"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decks",
                        to="tournaments.match",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="decks", to="tournaments.member"
                    ),
                ),
                (
                    "stage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="decks", to="tournaments.stage"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="pod",
            name="stage",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="pods", to="tournaments.stage"
            ),
        ),
        migrations.CreateModel(
            name="StoreScoring",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("data", models.JSONField()),
                (
                    "store",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="scorings", to="stores.store"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("event", "number"), name="one_entry_per_number"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="one_game_per_number"),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("event", "player"), name="enter_an_event_once"),
        ),
        migrations.AddConstraint(
            model_name="podseat",
            constraint=models.UniqueConstraint(fields=("pod", "number"), name="one_entry_per_seat"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("round", "table"), name="one_match_per_table"),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(fields=("round", "entry"), name="one_match_per_round"),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(fields=("event", "number"), name="one_stage_per_number"),
        ),
        migrations.AddConstraint(
            model_name="seed",
            constraint=models.UniqueConstraint(fields=("stage", "entry"), name="one_seed_per_stage"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("stage", "number"), name="one_round_per_number"),
        ),
        migrations.AddConstraint(
            model_name="registereddeck",
            constraint=models.UniqueConstraint(
                condition=models.Q(("match", None)), fields=("member", "stage"), name="one_stage_deck"
            ),
        ),
        migrations.AddConstraint(
            model_name="registereddeck",
            constraint=models.UniqueConstraint(fields=("member", "match"), name="one_match_deck"),
        ),
        migrations.AddConstraint(
            model_name="pod",
            constraint=models.UniqueConstraint(fields=("stage", "number"), name="one_pod_per_number"),
        ),
    ]
