"""Runs the picture stages, without Ray, on files given as {name: (entity, picture or bytes)}."""

from haywright.manifests.images import Entity, Sighting
from haywright.manifests.tables import ENTITIES, IMAGES, SIGHTINGS
from haywright.models.decode import encode_jpeg
from haywright.models.encoders import SiglipSettings
from haywright.stages.dedup import Dedup, DedupSettings
from haywright.stages.score import Score
from haywright.stages.screen import Screen, ScreenSettings

COLOUR = SiglipSettings(backend="tests.doubles.encoder:ColourEncoder")
NO_OCR = {"watermark": None, "name_printed": False}


def stock(context, files, **columns):
    """`columns` gives more of a sighting's fields, as {column: {name: value}}."""
    context.write(ENTITIES, [Entity(name=name) for name in sorted({entity for entity, _ in files.values() if entity})])
    context.write(
        SIGHTINGS,
        [
            Sighting(
                id=name,
                entity=entity,
                source="folder",
                sha256=context.blobs.put(data if isinstance(data, bytes) else encode_jpeg(data)),
                **{column: values[name] for column, values in columns.items() if name in values},
            )
            for name, (entity, data) in files.items()
        ],
    )
    return context


def curate(context, siglip=COLOUR, dedup=None, models=None, **screen):
    """The images table by sighting id. `models` are further fields of the screen stage."""
    dedup, models = dedup or DedupSettings(), models or {}
    context.run(Score(siglip=siglip, clip=models.get("clip")))
    context.run(Screen(ScreenSettings(**screen), dedup, **models))
    return {row.id: row for row in context.run(Dedup(dedup)).read(IMAGES)}


def reasons(images):
    return {name: row.reasons for name, row in images.items()}
