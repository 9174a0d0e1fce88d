"""Gives each store the games of its events. It is here because this app's migrations gave events their games."""

from typing import Any

from django.db import migrations


def fill(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    events = apps.get_model("tournaments", "Event")._base_manager.using(database).exclude(status="cancelled")
    for store in apps.get_model("stores", "Store").objects.using(database).filter(is_house=False):
        store.games = sorted(set(events.filter(store=store).values_list("game_id", flat=True)))
        store.save(update_fields=["games"])


class Migration(migrations.Migration):
    dependencies = [("records", "0008_divisions_apart"), ("stores", "0007_store_games")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
