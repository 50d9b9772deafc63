"""The model under test in the stored evaluation folder."""

from haywright.models.chat import Reply


class Reader:
    def __init__(self, settings):
        pass

    def generate(self, request):
        return Reply("That was not mentioned.", 100, 5)
