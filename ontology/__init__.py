"""Topics, entities, anaphors, personas, prompts and document templates, as data files with their loader."""

from haywright.ontology.names import name_key
from haywright.ontology.pack import Pack, load_pack
from haywright.ontology.records import Category, Profile, Subject, Template, Topic

__all__ = ["Category", "Pack", "Profile", "Subject", "Template", "Topic", "load_pack", "name_key"]
