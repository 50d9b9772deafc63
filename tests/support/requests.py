from haywright.models.chat import Message, Request


def ask(text="Hello.", **options):
    return Request((Message("user", text),), "echo", **options)
