"""The tables that stages hand to each other, in the order they are made."""

from haywright.manifests.images import Entity, Image, ReleasedImage, Rendering, Sighting, Tombstone
from haywright.manifests.journals import BlindAnswer, ExportNote, Review
from haywright.manifests.plans import Fact, Persona, Question, Quota, SessionPlan, Slot
from haywright.manifests.records import Table
from haywright.manifests.sessions import History, Session

# topics, crawl, dedup (manifests/measurements.py has those of score and screen)
ENTITIES = Table("entities", Entity)
SIGHTINGS = Table("sightings", Sighting)
FORMER_SIGHTINGS = Table("former_sightings", Sighting)  # of stored pictures that no source lists any more
IMAGES = Table("images", Image)
# plan
PERSONAS = Table("personas", Persona)
SLOTS = Table("slots", Slot)
FACTS = Table("facts", Fact)
OUTLINES = Table("outlines", SessionPlan)
PLANNED_QUESTIONS = Table("planned_questions", Question)
QUOTAS = Table("quotas", Quota)
# render
RENDERINGS = Table("renderings", Rendering)
# abstract
SCRIPTS = Table("scripts", SessionPlan)
WORDED_QUESTIONS = Table("worded_questions", Question)
# dialogue
SESSIONS = Table("sessions", Session)
# vet
VETTED_QUESTIONS = Table("vetted_questions", Question)
# assemble
QUESTIONS = Table("questions", Question)
HISTORIES = Table("histories", History)
# export
RELEASED_IMAGES = Table("released_images", ReleasedImage)

TOMBSTONES = Table("tombstones", Tombstone, journal=True)
REVIEWS = Table("reviews", Review, journal=True)
BLIND_ANSWERS = Table("blind_answers", BlindAnswer, journal=True)
EXPORTS = Table("exports", ExportNote, journal=True)
