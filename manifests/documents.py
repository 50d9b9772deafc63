"""What a drawn picture must show."""

from haywright.manifests.records import Record


class DocumentField(Record):
    name: str
    label: str
    text: str  # as printed; on a clock `HH:MM`, on a calendar `YYYY-MM-DD`


class DocumentSpec(Record):
    """What a document must show. The renderer chooses how it looks."""

    template: str  # receipt, ticket, clock, calendar, app_screen, chat_screen, a dense kind, or one from a domain pack
    title: str
    fields: list[DocumentField]
    design: str = ""  # set on a dense picture (`questions.pictures`), and the same on all of one shop, app or shelf
    topic: str = ""  # a dense picture's variety, such as `plane` for a seat map
