from django.db import migrations

SILVER, GOLD, PLATINUM, MASTER = 1, 2, 3, 4

# Slot, look, name, coins, gems and the tier needed.
STOCK = [
    ("back", "navy", "Navy Lattice", 400, 0, None),
    ("back", "tartan", "Tartan", 900, 0, None),
    ("back", "tide", "High Tide", 1800, 0, None),
    ("back", "iznik", "İznik Tile", 3500, 0, None),
    ("back", "stars", "Night Sky", 0, 12, None),
    ("back", "deco", "Gilded Age", 0, 20, GOLD),
    ("felt", "slate", "Slate", 400, 0, None),
    ("felt", "midnight", "Midnight", 800, 0, None),
    ("felt", "claret", "Claret", 1500, 0, None),
    ("felt", "lagoon", "Lagoon", 2500, 0, None),
    ("felt", "damask", "Plum Damask", 0, 15, None),
    ("felt", "onyx", "Onyx and Gold", 0, 25, PLATINUM),
    ("avatar", "notionists", "Pen and Ink", 500, 0, None),
    ("avatar", "pixel-art", "Arcade", 1000, 0, None),
    ("avatar", "open-peeps", "Characters", 1600, 0, None),
    ("avatar", "sprouts", "House Plants", 3000, 0, None),
    ("avatar", "critters", "Critters", 0, 8, None),
    ("avatar", "cutouts", "Collage", 0, 14, None),
    ("frame", "rope", "Brass Rope", 450, 0, None),
    ("frame", "chip", "Poker Chip", 1200, 0, None),
    ("frame", "pearls", "Pearls", 2000, 0, SILVER),
    ("frame", "sunburst", "Sunburst", 0, 10, None),
    ("frame", "laurel", "Laurel", 0, 15, GOLD),
    ("frame", "crown", "Crown", 0, 30, MASTER),
    ("title", "Night Owl", "Night Owl", 400, 0, None),
    ("title", "Wild Card", "Wild Card", 800, 0, None),
    ("title", "Old Hand", "Old Hand", 2200, 0, None),
    ("title", "High Roller", "High Roller", 6000, 0, None),
    ("title", "Poker Face", "Poker Face", 0, 6, None),
    ("title", "Card Sharp", "Card Sharp", 0, 18, PLATINUM),
]


def stock(apps, schema_editor):
    item = apps.get_model("accounts", "Item")
    fields = ("slot", "look", "name", "coins", "gems", "tier")
    item.objects.using(schema_editor.connection.alias).bulk_create(
        item(**dict(zip(fields, row, strict=True))) for row in STOCK
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [migrations.RunPython(stock, migrations.RunPython.noop)]
